#pragma once

#include <QFrame>

class QGridLayout;
class QLabel;
class QScrollArea;

namespace mw {

/// A message with buttons that lies over the foot of its parent, and is in nobody's way.
class Banner : public QFrame {
    Q_OBJECT
public:
    struct Choice {
        QString text;
        std::function<void()> run;
        bool standsOut = false;
    };

    explicit Banner(QWidget* parent);
    /// Any choice hides it first.
    void say(const QString& text, const QList<Choice>& choices = {});
    bool offersChoices() const { return !isHidden() && m_buttons.size() > 1; }

signals:
    /// How much of its parent's height it hides.
    void coverChanged(int pixels);

protected:
    void hideEvent(QHideEvent*) override { emit coverChanged(isHidden() ? 0 : height() + gap); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int gap = 4;

    void arrange(int width);
    void place();

    QLabel* m_label;
    QScrollArea* m_message;
    QGridLayout* m_layout;
    QList<QWidget*> m_buttons;
};

} // namespace mw
