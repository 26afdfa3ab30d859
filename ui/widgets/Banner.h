#pragma once

#include <QFrame>

class QGridLayout;
class QLabel;

namespace mw {

/// A message with buttons that lies over the foot of its parent, and is in nobody's way.
class Banner : public QFrame {
    Q_OBJECT
public:
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    explicit Banner(QWidget* parent);
    /// Any choice hides it first.
    void say(const QString& text, const QList<Choice>& choices = {});
    bool offersChoices() const { return !isHidden() && m_buttons.size() > 1; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QGridLayout* m_layout;
    QList<QWidget*> m_buttons;
};

} // namespace mw
