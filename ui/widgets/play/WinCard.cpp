#include "ui/widgets/play/WinCard.h"

#include "ui/drawing/Trophies.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QAbstractAnimation>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayoutItem>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace mw {

WinCard::WinCard(QWidget* parent, const Settings& settings)
    : QFrame(parent), m_settings(settings), m_heading(plainLabel()), m_text(plainLabel()), m_buttons(new QHBoxLayout)
{
    setObjectName("win");
    setAttribute(Qt::WA_NoMousePropagation);
    m_text->setObjectName("verdict");
    auto* column = new QVBoxLayout(this);
    for (QLabel* label : {m_heading, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(4);
    column->addLayout(m_buttons);
    m_growth.setStartValue(0.0);
    m_growth.setEndValue(1.0);
    m_growth.setDuration(900);
    connect(&m_growth, &QVariantAnimation::valueChanged, this, [this] { update(); });
    parent->installEventFilter(this);
    hide();
}

void WinCard::celebrate(const Verdict& verdict, const QString& heading, const QList<Banner::Choice>& choices)
{
    m_verdict = verdict;
    m_heading->setFont(scaledFont(1.6, QFont::Bold));
    m_heading->setText(heading);
    m_text->setFont(scaledFont(1.15));
    m_text->setText(verdict.text);
    while (const QLayoutItem* item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Banner::Choice& choice : choices + QList<Banner::Choice>{{tr("Close"), [] {}}}) {
        auto* button = new QToolButton;
        button->setText(choice.text);
        button->setObjectName(choice.standsOut ? "main" : "");
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(button, &QToolButton::clicked, this, [this, run = choice.run] {
            hide();
            if (const auto failure = failureOf(run))
                emit refused(*failure);
        });
        m_buttons->addWidget(button);
        button->show();
    }
    const QString stars = verdict.stars ? tr("%n star(s).", nullptr, *verdict.stars) : QString();
    setAccessibleName(QStringList{heading, stars, verdict.text}.join(' '));
    show();
    place();
    raise();
    m_growth.stop();
    if (!m_settings.has(Option::ReducedMotion))
        m_growth.start();
    announce(parentWidget(), accessibleName());
}

void WinCard::place()
{
    if (isHidden())
        return;
    layout()->setContentsMargins(14, 12 + trophyHeight(), 14, 12);
    const int width =
        std::min(std::max(fontMetrics().height() * 26, layout()->totalMinimumSize().width()), parentWidget()->width());
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, std::max((parentWidget()->height() - height) / 3, 0), width,
                height);
}

void WinCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    if (!m_verdict.stars)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal side = trophyHeight();
    const QRectF stars((width() - side * (m_verdict.hasMedal ? 4 : 3)) / 2, 10, side * 3, side);
    const qreal share = m_growth.state() == QAbstractAnimation::Running ? m_growth.currentValue().toReal() : 1;
    paintStars(painter, stars, *m_verdict.stars * share, palette().mid().color());
    if (m_verdict.hasMedal && share == 1)
        paintMedal(painter, QRectF(stars.topRight(), QSizeF(side, side)).adjusted(4, 4, -4, -4));
}

bool WinCard::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace mw
