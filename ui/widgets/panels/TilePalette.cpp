#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/editor/Palette.h"
#include "ui/widgets/panels/Panels.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QFont>
#include <QHBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>
#include <QVBoxLayout>

namespace mw {

namespace {

constexpr int iconSide = 30;
constexpr int buttonSide = iconSide + 4;

class TilePalette : public Panel {
public:
    TilePalette(const Settings& settings, ToolState& toolState, Actions& actions)
        : Panel({226, 440}), m_settings(settings), m_toolState(toolState), m_actions(actions)
    {
        auto* content = new QWidget;
        auto* rows = new QVBoxLayout(content);
        rows->setContentsMargins({});
        rows->setSpacing(1);
        for (const PaletteGroup& group : paletteGroups())
            addGroup(*rows, group);
        rows->addSpacing(6);
        rows->addWidget(m_held);
        rows->addStretch();
        QWidget* scroller = addScrolling(content);
        scroller->setAccessibleName(Text::tr("Tiles"));
        constexpr int longestRow = 6;
        scroller->setMinimumWidth(longestRow * buttonSide + style()->pixelMetric(QStyle::PM_ScrollBarExtent));

        connect(&m_buttons, &QButtonGroup::idClicked, this, [this](int tile) {
            current()->settle();
            m_toolState.setTile(static_cast<Tile>(tile));
        });
        connect(&actions, &Actions::keysChanged, this, [this] {
            m_look.reset();
            if (current())
                refresh(*current());
        });
    }

private:
    void addGroup(QVBoxLayout& rows, const PaletteGroup& group)
    {
        QLabel* title = plainLabel(group.title, false);
        title->setForegroundRole(QPalette::PlaceholderText);
        auto* row = new QHBoxLayout;
        row->setSpacing(0);
        for (const Tile tile : group.tiles) {
            auto* button = new QToolButton;
            button->setObjectName("tile");
            button->setCheckable(true);
            button->setIconSize({iconSide, iconSide});
            button->setFixedSize(buttonSide, buttonSide);
            button->setFocusPolicy(Qt::TabFocus);
            button->setAccessibleName(capitalised(tileName(tile)));
            button->setAccessibleDescription(tileRule(tile));
            m_buttons.addButton(button, cellOf(tile));
            row->addWidget(button);
        }
        row->addStretch();
        rows.addWidget(title);
        rows.addLayout(row);
    }

    QString keysOf(Tile tile) const { return m_actions.entry(slotActionId(slotOf(tile))).keysText(); }

    /// The first of a family bears its key in a corner.
    QIcon iconOf(Tile tile) const
    {
        const int side = qRound(iconSide * devicePixelRatioF());
        QPixmap picture = QPixmap::fromImage(tileImage(tile, side, lookOf(m_settings)));
        if (const QString key = keysOf(tile); key.size() == 1 && familyOf(tile).front() == tile) {
            QPainter painter(&picture);
            const QRect corner(side - side / 3, side - side * 2 / 5, side / 3, side * 2 / 5);
            QFont small = font();
            small.setPixelSize(side / 3);
            painter.setFont(small);
            painter.fillRect(corner, palette().window());
            painter.setPen(palette().text().color());
            painter.drawText(corner, Qt::AlignCenter, key);
        }
        return picture;
    }

    QString explanationOf(Tile tile) const
    {
        const QString keys = keysOf(tile);
        return (capitalised(tileName(tile)) + (keys.isEmpty() ? QString() : " (" + keys + ')') + '\n' + tileRule(tile))
            .trimmed();
    }

    void refresh(Tab& tab) override
    {
        const Grid& grid = tab.document().grid();
        if (m_shape != grid.shape().kind())
            m_look.reset();
        m_shape = grid.shape().kind();
        QAbstractButton* held = m_buttons.button(cellOf(m_toolState.tile()));
        if (m_look == lookOf(m_settings) && m_shown == held)
            return;
        m_shown = held;
        held->setChecked(true);
        m_held->setText(explanationOf(m_toolState.tile()));
        if (m_look == lookOf(m_settings))
            return;
        m_look = lookOf(m_settings);
        for (const Tile tile : allTiles) {
            const QString lack =
                tilesOfAnyShape.has(tile) ? QString() : lackOfSquares(grid, Text::tr("The %1").arg(tileName(tile)));
            QAbstractButton* button = m_buttons.button(cellOf(tile));
            button->setIcon(iconOf(tile));
            button->setEnabled(lack.isEmpty());
            button->setToolTip(plainToolTip(lack.isEmpty() ? explanationOf(tile) : lack + '.'));
        }
    }

    const Settings& m_settings;
    ToolState& m_toolState;
    Actions& m_actions;
    QButtonGroup m_buttons;
    QLabel* m_held = plainLabel();
    const QAbstractButton* m_shown = nullptr;
    std::optional<Look> m_look;
    ShapeKind m_shape = ShapeKind::Square;
};

} // namespace

Panel* makeTilePalette(const Settings& settings, ToolState& toolState, Actions& actions)
{
    return new TilePalette(settings, toolState, actions);
}

} // namespace mw
