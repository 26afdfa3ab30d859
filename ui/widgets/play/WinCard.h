#pragma once

#include "ui/model/profile/Verdict.h"
#include "ui/model/settings/Settings.h"
#include "ui/widgets/common/Banner.h"

#include <QFrame>
#include <QPaintEvent>
#include <QVariantAnimation>

class QHBoxLayout;
class QLabel;

namespace mw {

/// Tells of a win, with large stars, over the middle of its parent.
class WinCard : public QFrame {
    Q_OBJECT

public:
    WinCard(QWidget* parent, const Settings& settings);

    /// Any choice hides it first. `heading` is for a win that means more than usual.
    void celebrate(const Verdict& verdict, const QString& heading, const QList<Banner::Choice>& choices);

signals:
    void refused(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    int trophyHeight() const { return m_verdict.stars ? fontMetrics().height() * 5 : 0; }

    const Settings& m_settings;
    Verdict m_verdict;
    QLabel* m_heading;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
    QVariantAnimation m_growth;
};

} // namespace mw
