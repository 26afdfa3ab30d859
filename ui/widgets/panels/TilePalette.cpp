#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/editor/Palette.h"
#include "ui/widgets/panels/Panels.h"

#include <QListWidget>

namespace mw {
namespace {

class TilePalette : public Panel {
public:
    TilePalette(const Settings& settings, const ToolState& toolState, Actions& actions)
        : Panel({180, 360}), m_settings(settings), m_toolState(toolState), m_actions(actions)
    {
        addList(m_list, Text::tr("Tiles"));
        m_list->setIconSize({30, 30});
        m_list->setSpacing(1);
        constexpr int rowsInView = 10;
        m_list->setMinimumHeight(rowsInView * 34 + 2);
        for (int index = 0; index < paletteSlots().size(); ++index)
            m_list->addItem(QString());
        const auto choose = [this](const QModelIndex& index) {
            m_actions["tile." + QString::number(index.row())]->trigger();
        };
        connect(m_list, &QListWidget::pressed, this, choose);
        connect(m_list, &QListWidget::activated, this, [this, choose](const QModelIndex& index) {
            if (m_list->hasFocus())
                choose(index);
        });
    }

private:
    void refresh(Tab&) override
    {
        const Tile held = m_toolState.tile();

        const auto state = std::tuple(held, m_settings.has(Option::Dark));
        if (m_shown == state)
            return;
        m_shown = state;
        for (int index = 0; index < paletteSlots().size(); ++index) {
            const Tile tile = tileInSlot(index, held);
            const QPixmap picture = QPixmap::fromImage(tileImage(tile, 90, lookOf(m_settings)));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);

            m_list->item(index)->setIcon(icon);
            const QString keys = m_actions.entry("tile." + QString::number(index)).keysText();
            const QChar asWideAsADigit(0x2007);
            m_list->item(index)->setText(keys.leftJustified(1, asWideAsADigit) + "  " + capitalised(tileName(tile)));
            m_list->item(index)->setToolTip(
                paletteSlots()[index].size() > 1 ? Text::tr("Choose it again for the next colour") : QString());
        }
        m_list->setCurrentRow(slotOf(held));
    }

    const Settings& m_settings;
    const ToolState& m_toolState;
    Actions& m_actions;
    QListWidget* m_list = new QListWidget;
    std::optional<std::tuple<Tile, bool>> m_shown;
};

} // namespace

Panel* makeTilePalette(const Settings& settings, const ToolState& toolState, Actions& actions)
{
    return new TilePalette(settings, toolState, actions);
}

} // namespace mw
