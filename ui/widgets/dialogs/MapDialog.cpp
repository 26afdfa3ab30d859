#include "ui/drawing/Trophies.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QEnterEvent>
#include <QFrame>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTextLayout>
#include <QTimer>
#include <QVBoxLayout>
#include <Qt>

namespace mw {

namespace {

using Wins = QList<std::optional<Achievement>>;

/// What is too long for them ends in an ellipsis.
QString inTwoLines(const QString& text, const QFont& font, int width)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    layout.endLayout();
    const auto fitted = [&](const QString& line) {
        return QFontMetrics(font).elidedText(line.trimmed(), Qt::ElideRight, width);
    };
    return fitted(text.left(first.textLength())) + '\n' + fitted(text.mid(first.textLength()));
}

/// One level on the path through its chapter.
class Stop : public QAbstractButton {
public:
    Stop(const Level& level, int number, bool isCurrent) : m_level(level), m_isCurrent(isCurrent)
    {
        setText(QString::number(number));
        setCursor(Qt::PointingHandCursor);
        setFixedSize(sizeFor(fontMetrics()));
        setWin({});
    }

    static QSize sizeFor(const QFontMetrics& metrics) { return {metrics.height() * 7, metrics.height() * 13 / 2}; }

    void setWin(const std::optional<Achievement>& win)
    {
        m_win = win;
        QStringList words{text() + ". " + m_level.caption().simplified(),
                          win ? Text::tr("%n star(s)", nullptr, win->stars) : Text::tr("not won yet")};
        if (hasMedal())
            words.append(Text::tr("a medal"));
        if (win && win->assisted)
            words.append(Text::tr("with help"));
        setAccessibleName(words.join(", "));
        setToolTip(plainToolTip(accessibleName()));
        update();
    }

    bool hasPathLeft = false;
    bool hasPathRight = false;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal radius = unit() * 1.3;
        const QPointF centre(width() / 2.0, radius + 5);
        painter.setPen(QPen(palette().midlight(), unit() / 3.0));
        painter.drawLine(
            QLineF(hasPathLeft ? 0 : centre.x(), centre.y(), hasPathRight ? width() : centre.x(), centre.y()));

        const bool isLit = hasFocus() || underMouse();
        painter.setPen(isLit || m_isCurrent ? QPen(m_isCurrent ? botColour : palette().text().color(), isLit ? 5 : 3)
                                            : QPen(Qt::NoPen));
        painter.setBrush(m_win ? QColor(0x1B7A43) : palette().midlight().color());
        const QRectF disc(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
        // A worked example is square, and a task is round.
        const qreal rounding = m_level.teaching.task == TaskKind::Example ? radius / 3 : radius;
        painter.drawRoundedRect(disc, rounding, rounding);
        painter.setPen(m_win ? QColor(Qt::white) : palette().text().color());
        painter.setFont(scaledFont(1.3, QFont::Bold));
        painter.drawText(disc, Qt::AlignCenter, text());

        const QRectF stars(0, disc.bottom() + 3, width(), unit() * 1.1);
        painter.setFont(font());
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(stars.bottomLeft(), QPointF(width(), height())), Qt::AlignHCenter,
                         inTwoLines(m_level.caption().simplified(), font(), width()));
        paintStars(painter, stars, m_win ? m_win->stars : 0, palette().mid().color());
        if (hasMedal())
            paintMedal(painter, QRectF(disc.right() - radius / 3, disc.top() - 2, radius * 1.2, radius * 1.2));
    }

    void enterEvent(QEnterEvent*) override { update(); }
    void leaveEvent(QEvent*) override { update(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    int unit() const { return fontMetrics().height(); }
    bool hasMedal() const { return m_win && m_level.earnsMedal(m_win->blocks); }

    const Level& m_level;
    bool m_isCurrent;
    std::optional<Achievement> m_win;
};

class MapDialog : public FormDialog {
public:
    MapDialog(QWidget* parent, const LevelSet& levelSet, int current, Profile& profile)
        : FormDialog(parent, Text::tr("Map")), m_levelSet(levelSet), m_chapters(chaptersOf(levelSet.levels)),
          m_current(current), m_profile(profile)
    {
        resize(parent->size() * 0.94);
        m_total = add({}, plainLabel({}, false));
        m_total->setFont(scaledFont(1.4, QFont::Bold));
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        for (const Chapter& chapter : m_chapters)
            column->addWidget(makeCard(chapter));
        column->addStretch();
        m_scroller = add({}, new QScrollArea);
        m_scroller->setWidget(content);
        m_scroller->setWidgetResizable(true);
        m_scroller->setFrameShape(QFrame::NoFrame);
        m_scroller->setFocusPolicy(Qt::NoFocus);
        addMoreStops();
    }

    std::optional<int> chosen;

private:
    struct Place {
        QGridLayout* path;
        int row;
        int column;
        bool hasPathLeft;
        bool hasPathRight;
    };

    /// The thousand stops of the largest pack would hold up the window if they were made at once.
    void addMoreStops()
    {
        constexpr int stopsAtOnce = 150;
        for (int made = 0; made < stopsAtOnce && m_stops.size() < m_places.size(); ++made)
            addStop();
        if (m_stops.size() < m_places.size())
            return QTimer::singleShot(1, this, &MapDialog::addMoreStops);
        connect(&m_profile, &Profile::progressChanged, this, &MapDialog::fetchWins);
        fetchWins();
    }

    void addStop()
    {
        const auto index = static_cast<int>(m_stops.size());
        const Place& place = m_places[index];
        Stop* stop = m_stops.emplaceBack(new Stop(m_levelSet.levels[index], index + 1, index == m_current));
        stop->hasPathLeft = place.hasPathLeft;
        stop->hasPathRight = place.hasPathRight;
        place.path->addWidget(stop, place.row, place.column);
        if (index > 0)
            setTabOrder(m_stops[index - 1], stop);
        connect(stop, &Stop::clicked, this, [this, index] {
            chosen = index;
            accept();
        });
        if (index != m_current)
            return;
        stop->setFocus();
        QTimer::singleShot(0, this, [=, this] {
            QCoreApplication::sendPostedEvents(); // A stop that is added late has no place until then.
            m_scroller->ensureWidgetVisible(stop, 0, m_scroller->height() / 3);
        });
    }

    QWidget* makeCard(const Chapter& chapter)
    {
        auto* card = new QFrame;
        card->setObjectName("chapter");
        const int headWidth = fontMetrics().height() * 11;
        QLabel* title = plainLabel(chapter.title.isEmpty() ? Text::tr("Levels") : chapter.title.simplified().left(100));
        title->setFont(scaledFont(1.3, QFont::Bold));
        title->setFixedWidth(headWidth);
        auto* head = new QVBoxLayout;
        head->addWidget(title);
        head->addWidget(m_tallies.emplaceBack(plainLabel({}, false)));
        head->addStretch();

        // Every stop has its room before it is made, so that nothing moves when it comes.
        const QSize room = Stop::sizeFor(fontMetrics());
        const int columns = std::max((width() - headWidth - 100) / room.width(), 1);
        auto* path = new QGridLayout;
        path->setSpacing(0);
        for (int step = 0; step < chapter.end - chapter.first; ++step) {
            path->setRowMinimumHeight(step / columns, room.height());
            path->setColumnMinimumWidth(step % columns, room.width());
            m_places.append({path, step / columns, step % columns, step > 0, chapter.first + step + 1 < chapter.end});
        }
        auto* row = new QHBoxLayout(card);
        row->setContentsMargins(12, 8, 8, 0);
        row->addLayout(head);
        row->addLayout(path);
        row->addStretch();
        return card;
    }

    void fetchWins()
    {
        const auto read = [levels = m_levelSet.levels](const Progress& progress) {
            Wins wins;
            for (const Level& level : levels)
                wins.append(progress.best(contentId(level)));
            return wins;
        };
        m_profile.withProgress(this, read, [this](const Wins& wins) { showWins(wins); });
    }

    void showWins(const Wins& wins)
    {
        int stars = 0;
        for (qsizetype number = 0; number < m_chapters.size(); ++number) {
            const Chapter& chapter = m_chapters[number];
            int won = 0;
            for (int index = chapter.first; index < chapter.end; ++index) {
                m_stops[index]->setWin(wins[index]);
                won += wins[index] ? 1 : 0;
                stars += wins[index] ? wins[index]->stars : 0;
            }
            const int size = chapter.end - chapter.first;
            m_tallies[number]->setText(won == size ? Text::tr("✓ All won")
                                                   : Text::tr("%1 of %2 won").arg(won).arg(size));
        }
        m_total->setText(Text::tr("%1 has %2 of %3 stars")
                             .arg(m_profile.shownName(), QString::number(stars), QString::number(3 * wins.size())));
    }

    const LevelSet& m_levelSet;
    const QList<Chapter> m_chapters;
    int m_current;
    Profile& m_profile;
    QLabel* m_total;
    QScrollArea* m_scroller;
    QList<Place> m_places; ///< One for each level.
    QList<QLabel*> m_tallies;
    QList<Stop*> m_stops;
};

} // namespace

std::optional<int> mapDialog(QWidget* parent, const LevelSet& levelSet, int current, Profile& profile,
                             QAction* changePlayer)
{
    MapDialog dialog(parent, levelSet, current, profile);
    dialog.addButton(Text::tr("Change &Player…"), [changePlayer] { changePlayer->trigger(); });
    dialog.exec();
    return dialog.chosen;
}

} // namespace mw
