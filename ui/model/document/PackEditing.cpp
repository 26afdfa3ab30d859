#include "ui/model/document/PackEditing.h"

#include "core/base/Files.h"

namespace mw {

Level blankLevel()
{
    Level level(Grid({15, 11}), Direction::Right);
    level.grid().setTile({1, 1}, Tile::Start);
    level.grid().setTile({13, 9}, Tile::Goal);
    return level;
}

Pack packOf(Level level)
{
    level.name = Pack().freeName(level.caption());
    return {.levels = {level}};
}

void insertLevels(Document& document, const QList<Level>& levels, const QString& step)
{
    Pack pack = document.pack();
    if (pack.levels.size() + levels.size() > limits::levelsInPack)
        throw Error(Text::tr("A pack holds at most %1 levels.").arg(limits::levelsInPack));
    int at = document.position().level;
    for (Level level : levels) {
        level.name = pack.freeName(level.name.isEmpty() ? level.title : level.name);
        ++at;
        pack.levels.insert(at, level);
    }
    document.changePack(pack, {at}, step);
}

bool canRemoveLevel(const Document& document)
{
    return document.pack().levels.size() > 1;
}

void removeLevel(Document& document)
{
    Pack pack = document.pack();
    pack.levels.removeAt(document.position().level);
    document.changePack(pack, {std::max(document.position().level - 1, 0)}, Text::tr("Remove a level"));
}

bool canMoveLevel(const Document& document, int places)
{
    const int to = document.position().level + places;
    return to >= 0 && to < document.pack().levels.size();
}

void moveLevel(Document& document, int places)
{
    const int from = document.position().level;
    Pack pack = document.pack();
    pack.levels.move(from, from + places);
    document.changePack(pack, {from + places}, Text::tr("Move a level"));
}

void retitlePack(Document& document, const QString& title, const QString& author)
{
    Pack pack = document.pack();
    pack.title = title;
    pack.author = author;
    document.changePack(pack, document.position(), Text::tr("Retitle the pack"));
}

void checkLevelName(const Document& document, const QString& name)
{
    const auto isNamesake = [&](const Level& other) {
        return &other != &document.level() && other.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    if (document.isPack() && (name != safeFileName(name) || std::ranges::any_of(document.pack().levels, isNamesake)))
        throw Error(Text::tr("A level's name must be fit for a file, and unlike the others in the pack."));
}

} // namespace mw
