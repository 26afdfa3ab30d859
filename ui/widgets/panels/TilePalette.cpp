#include "ui/drawing/TileArt.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/panels/Panels.h"

#include <QListWidget>

namespace mw {
namespace {

class TilePalette : public Panel {
public:
    TilePalette(Preferences& preferences, Actions& actions)
        : Panel({180, 360}), m_preferences(preferences), m_actions(actions)
    {
        addList(m_list, Text::tr("Tiles"));
        m_list->setIconSize({30, 30});
        m_list->setSpacing(1);
        m_list->setMinimumHeight(paletteSize * 34 + 2);
        for (int index = 0; index < paletteSize; ++index)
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
        const Tile held = m_preferences.tile();
        const int colour = held >= Tile::RedKey ? colourOf(held) : 0;
        const auto state = std::tuple(held, m_preferences.has(Option::Dark));
        if (std::exchange(m_shown, state) == state)
            return;
        for (int index = 0; index < paletteSize; ++index) {
            const Tile tile = paletteTile(index, colour);
            const QPixmap picture = QPixmap::fromImage(tileImage(tile, 90, m_preferences.look()));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);

            m_list->item(index)->setIcon(icon);
            m_list->item(index)->setText(m_actions.entry("tile." + QString::number(index)).keysText() + "  " +
                                         capitalised(tileName(tile)));
            m_list->item(index)->setToolTip(tile >= Tile::RedKey ? Text::tr("Choose it again for the next colour")
                                                                 : QString());
        }
        m_list->setCurrentRow(paletteIndexOf(held));
    }

    Preferences& m_preferences;
    Actions& m_actions;
    QListWidget* m_list = new QListWidget;
    std::optional<std::tuple<Tile, bool>> m_shown;
};

} // namespace

QString paletteName(int index)
{
    return capitalised(index == 9 ? Text::tr("door") : index == 8 ? Text::tr("key") : tileName(paletteTile(index, 0)));
}

Panel* makeTilePalette(Preferences& preferences, Actions& actions)
{
    return new TilePalette(preferences, actions);
}

} // namespace mw
