#include "ui/model/document/PackEditing.h"

#include "core/base/Files.h"

#include <Qt>

namespace mw {

namespace {

/// A level that has been in a pack may have been handed out under its name.
void giveFreeName(Level& level, const Pack& pack)
{
    const QString wish = level.name.isEmpty() ? level.title : level.name;
    const bool isNew = level.name.isEmpty() || pack.freeName(wish) != Pack().freeName(wish);
    level.name = pack.freeName(wish);
    level.nameFollowsTitle = level.nameFollowsTitle || isNew;
    if (isNew)
        level.earlierIds.clear();
}

void requireRoom(qsizetype levels)
{
    if (levels > limits::levelsInPack)
        throw Error(Text::tr("A pack holds at most %1 levels.").arg(limits::levelsInPack));
}

} // namespace

Level blankLevel()
{
    Level level(Grid({15, 11}), Direction::Right);
    level.grid().setTile({1, 1}, Tile::Start);
    level.grid().setTile({13, 9}, Tile::Goal);
    return level;
}

Pack packOf(const QList<Level>& levels)
{
    requireRoom(levels.size());
    Pack pack;
    for (Level level : levels) {
        giveFreeName(level, pack);
        pack.levels.append(level);
    }
    return pack;
}

void insertLevels(Document& document, const QList<Level>& levels, const QString& step)
{
    Pack pack = document.pack();
    requireRoom(pack.levels.size() + levels.size());
    int at = document.position().level;
    for (Level level : levels) {
        giveFreeName(level, pack);
        if (level.teaching.chapter.isEmpty())
            level.teaching.chapter = pack.levels[at].teaching.chapter;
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
    // At the edge of its chapter, a level first crosses into the next one.
    const QString chapter = pack.levels[from + places].teaching.chapter;
    const int to = chapter == pack.levels[from].teaching.chapter ? from + places : from;
    pack.levels[from].teaching.chapter = chapter;
    pack.levels.move(from, to);
    document.changePack(pack, {to}, Text::tr("Move a level"));
}

void retitlePack(Document& document, const QString& title, const QString& author)
{
    Pack pack = document.pack();
    pack.title = title;
    pack.author = author;
    document.changePack(pack, document.position(), Text::tr("Retitle the pack"));
}

void nameChapter(Document& document, const QString& title, bool splits)
{
    Pack pack = document.pack();
    const Chapter chapter = chapterAround(pack.levels, document.position().level);
    for (int index = splits ? document.position().level : chapter.first; index < chapter.end; ++index)
        pack.levels[index].teaching.chapter = title;
    document.changePack(pack, document.position(), Text::tr("Name a chapter"));
}

void fixNames(Document& document)
{
    Pack pack = document.pack();
    for (Level& level : pack.levels)
        level.nameFollowsTitle = false;
    document.changePack(pack, document.position(), Text::tr("Freeze the names of the levels"));
}

void changeLevelProperties(Document& document, Properties properties, const QString& step)
{
    const Level& level = document.level();
    Pack others = document.pack();
    others.levels.removeAt(document.position().level);
    const auto isNamesake = [&](const Level& other) {
        return other.name.compare(properties.name, Qt::CaseInsensitive) == 0;
    };
    if (document.isPack() && properties.name != level.name) {
        if (!isPlainName(properties.name) || std::ranges::any_of(others.levels, isNamesake))
            throw Error(Text::tr("A level's name must be fit for a file, and unlike the others in the pack."));
        properties.nameFollowsTitle = false;
    } else if (document.isPack() && level.nameFollowsTitle && properties.title != level.title) {
        properties.name = others.freeName(properties.title);
    }
    document.changeProperties(properties, step);
}

} // namespace mw
