#include "core/formats/text/TokenGrid.h"

namespace mw {
namespace {

/// What a token means by custom. The evidence may overrule what is only usual.
enum class Custom : std::int8_t { AlwaysFloor = -2, UsuallyFloor, None, UsuallyWall, AlwaysWall };

Custom customOf(const QString& token)
{
    static const QList<std::pair<Custom, QStringList>> customs{
        {Custom::AlwaysWall, QString("# █ ▓ ■ x wall 🧱 +").split(' ')},
        {Custom::UsuallyWall, QString("1 % * @ w ⬛ ▒ true -1 | =").split(' ')},
        {Custom::UsuallyFloor, QString("0 o - _ c ⬜ □ ░ false").split(' ')},
        {Custom::AlwaysFloor, QString(". · floor path open empty free").split(' ') << " "}};
    for (const auto& [custom, tokens] : customs) {
        if (tokens.contains(token, Qt::CaseInsensitive))
            return custom;
    }
    return Custom::None;
}

/// All that is known of one token.
struct Usage {
    unsigned char byte = 0;
    QString name;
    Custom custom = Custom::None;
    qint64 count = 0;
    qint64 onBorder = 0;
};

using Usages = QList<Usage>;

class TokenJudge {
public:
    TokenJudge(Source& source, const TokenGrid& tokens) : m_source(source), m_tokens(tokens) { takeCensus(); }

    std::optional<ReadMaze> read()
    {
        const bool isChosen = !m_source.options().walls.isEmpty();
        Usages walls = isChosen ? chosenWalls() : Usages();
        setMarksAside(walls);
        if (!isChosen && !couldBeMaze())
            return std::nullopt;
        if (!isChosen)
            walls = judgeWalls();

        ReadMaze maze(gridWith(walls));
        maze.marks = m_marks;
        Usages floors = m_common;
        floors.removeIf([&](const Usage& usage) { return holds(walls, usage) || usage.custom < Custom::None; });
        const bool isObvious =
            std::ranges::all_of(walls, [](const Usage& wall) { return wall.custom == Custom::AlwaysWall; });
        if (!isChosen && !isObvious)
            m_source.note(Text::tr("Read as wall: %1.").arg(namesOf(walls).join(' ')));
        if (!floors.isEmpty())
            m_source.note(Text::tr("Read as floor: %1.").arg(namesOf(floors).join(' ')));
        return maze;
    }

private:
    static bool holds(const Usages& usages, const Usage& usage)
    {
        return std::ranges::count(usages, usage.byte, &Usage::byte) > 0;
    }

    static QStringList namesOf(const Usages& usages)
    {
        QStringList names;
        for (const Usage& usage : usages)
            names.append(usage.name);
        return names;
    }

    void takeCensus()
    {
        std::array<qint64, 256> counts{};
        std::array<qint64, 256> onBorder{};
        const QRect all({}, m_tokens.size());
        for (int y = 0; y < all.height(); ++y) {
            const std::string_view row = m_tokens.rows[y].text;
            for (const unsigned char token : row)
                ++counts[token];
            counts[' '] += all.width() - std::ssize(row);
            const int stride = y == 0 || y == all.bottom() ? 1 : std::max(all.right(), 1);
            for (int x = 0; x < all.width(); x += stride)
                ++onBorder[m_tokens.at({x, y})];
        }
        for (int byte = 0; byte < 256; ++byte) {
            if (counts[byte] == 0)
                continue;
            const QString name = m_source.token(static_cast<char>(byte));
            const Custom custom = m_tokens.followsCustom ? customOf(name)
                                  : byte == ' '          ? Custom::UsuallyFloor
                                                         : Custom::None;
            m_common.append({static_cast<unsigned char>(byte), name, custom, counts[byte], onBorder[byte]});
        }
        std::ranges::stable_sort(m_common, std::greater(), &Usage::count);
    }

    Usages chosenWalls() const
    {
        const QString& choice = m_source.options().walls;
        const bool hasWords =
            std::ranges::any_of(m_common, [](const Usage& usage) { return usage.name.toUcs4().size() > 1; });
        Usages walls = m_common;
        walls.removeIf([&](const Usage& usage) {
            return hasWords ? !choice.split(',').contains(usage.name) : !choice.contains(usage.name);
        });
        if (walls.isEmpty())
            throw Error(Text::tr("none of the wall characters %1 is in the maze").arg(quoted(choice)));
        return walls;
    }

    QList<QPoint> placesOf(const Usage& usage, qsizetype most) const
    {
        QList<QPoint> places;
        for (int y = 0; y < m_tokens.size().height() && places.size() < most; ++y) {
            const std::string_view row = m_tokens.rows[y].text;
            for (std::size_t x = row.find(static_cast<char>(usage.byte));
                 x != std::string_view::npos && places.size() < most;
                 x = row.find(static_cast<char>(usage.byte), x + 1))
                places.append({static_cast<int>(x), y});
        }
        return places;
    }

    /// A token that stands once marks an end, and so does a usual sign of the goal that stands a few times.
    void setMarksAside(const Usages& chosenWalls)
    {
        const qint64 cells = qint64{m_tokens.width} * std::ssize(m_tokens.rows);
        const bool hasOtherWall = std::ranges::any_of(
            m_common, [](const Usage& usage) { return usage.count > 2 && usage.custom > Custom::None; });
        for (const Usage& usage : Usages(m_common)) {
            const EndMark::Role role = m_tokens.followsCustom ? usualRoleOf(usage.name) : EndMark::Role::Unknown;
            const bool isUsualGoal = QStringList{"G", "E", "F", "B", "3"}.contains(usage.name, Qt::CaseInsensitive) &&
                                     m_tokens.followsCustom;
            const bool isGround = usage.custom == Custom::AlwaysFloor ||
                                  QStringList{"0", "1", "#"}.contains(usage.name) ||
                                  (usage.custom > Custom::None && !hasOtherWall && chosenWalls.isEmpty()) ||
                                  (usage.custom < Custom::None && cells < 25);
            const bool isRare = usage.count == 1 || (isUsualGoal && (usage.count <= 4 || usage.count * 10 <= cells));
            if (!isRare || (isGround && m_tokens.followsCustom) || usage.byte == ' ' || holds(chosenWalls, usage))
                continue;
            for (const QPoint cell : placesOf(usage, usage.count))
                m_marks.append({cell, role, quoted(usage.name)});
            m_rare.append(usage);
            m_common.removeIf([&](const Usage& other) { return other.byte == usage.byte; });
        }
    }

    Grid gridWith(const Usages& walls) const
    {
        TokenGrid::Meaning meaning{};
        for (const Usage& wall : walls)
            meaning[wall.byte] = cellOf(Tile::Wall);
        return m_tokens.toGrid(meaning);
    }

    [[noreturn]] void ask(const QString& question, const QList<Usages>& readings) const
    {
        QList<ImportOptions> answers;
        for (const Usages& walls : readings) {
            const bool hasWords = std::ranges::any_of(
                m_common + m_rare, [](const Usage& usage) { return usage.name.toUcs4().size() > 1; });
            if (!walls.isEmpty())
                answers.emplaceBack(m_source.options()).walls = namesOf(walls).join(hasWords ? "," : "");
        }
        throw Ambiguity(question,
                        Text::tr("say what is wall with --wall, as in --wall %1").arg(quoted(answers.value(0).walls)),
                        answers);
    }

    [[noreturn]] void askAbout(const Usage& stranger, const Usages& walls) const
    {
        const QPoint cell = placesOf(stranger, 1).value(0);
        const QString question = Text::tr("it is not clear what %1 stands for").arg(quoted(stranger.name));
        ask(Text::tr("line %1, cell %2: %3")
                .arg(QString::number(m_tokens.rows[cell.y()].number), QString::number(cell.x() + 1), question),
            {walls, walls + Usages{stranger}});
    }

    /// Apart from a few gaps and the marks.
    bool closesBorder(const Usages& walls) const
    {
        qint64 closed = 0;
        qint64 open = 0;
        for (const Usage& usage : m_common)
            (holds(walls, usage) ? closed : open) += usage.onBorder;
        return std::min(m_tokens.width, m_tokens.size().height()) >= 3 && open * 6 <= closed;
    }

    QList<QPoint> markedCells() const
    {
        QList<QPoint> cells;
        for (const EndMark& mark : m_marks)
            cells.append(mark.cell);
        return cells;
    }

    bool couldBeMaze() const
    {
        constexpr int mostKinds = 10;
        if (m_common.size() <= 1)
            return !m_common.isEmpty() && m_common.front().custom != Custom::None && m_rare.size() <= 4;
        // Most of a maze is wall and floor, and no two letters of a text are that common.
        const bool hasTwoMain =
            (m_common[0].count + m_common[1].count) * 2 > qint64{m_tokens.width} * std::ssize(m_tokens.rows);
        return !m_tokens.followsCustom || (m_common.size() <= mostKinds && m_rare.size() <= mostKinds && hasTwoMain);
    }

    Usages judgeWalls() const
    {
        Usages walls = m_common.size() == 2 ? wallOfTwo() : wallsOfSeveral();
        // Beside a start and a goal, another rare token could as well be a slip in a wall.
        const auto isKnown = [&](const Usage& usage) {
            return m_tokens.followsCustom && usualRoleOf(usage.name) != EndMark::Role::Unknown;
        };
        for (const Usage& usage : m_rare) {
            const bool isSpare = std::ranges::count_if(m_rare, isKnown) >= 2 && !isKnown(usage);
            if (isSpare || (usage.name.size() > 2 && !isKnown(usage) && m_tokens.followsCustom))
                askAbout(usage, walls);
        }
        return walls;
    }

    Usages wallOfTwo() const
    {
        const bool isFirstLikelier =
            std::pair(m_common[0].custom, m_common[0].onBorder) >= std::pair(m_common[1].custom, m_common[1].onBorder);
        const Usage& wall = m_common[isFirstLikelier ? 0 : 1];
        const Usage& floor = m_common[isFirstLikelier ? 1 : 0];
        if (floor.custom == Custom::AlwaysWall)
            return m_common;
        if (wall.custom == Custom::AlwaysFloor)
            return {};

        constexpr qint64 mostCellsTried = 1 << 20;
        const bool hasCustom = wall.custom != floor.custom;
        const bool isLarge = wall.count + floor.count > mostCellsTried && !closesBorder({floor});
        if (wall.custom == Custom::AlwaysWall || floor.custom == Custom::AlwaysFloor || closesBorder({wall}) ||
            (hasCustom && isLarge))
            return {wall};
        const std::optional<bool> isUsual = isUsualReadingRight(wall, floor);
        if (!isUsual || (*isUsual && !hasCustom && FloorParts(gridWith({floor})).largestShare() > 0.9))
            ask(Text::tr("either %1 or %2 could be the wall").arg(quoted(wall.name), quoted(floor.name)),
                {{wall}, {floor}});
        return {*isUsual ? wall : floor};
    }

    /// Nothing where both could be.
    std::optional<bool> isUsualReadingRight(const Usage& wall, const Usage& floor) const
    {
        const FloorParts usual(gridWith({wall}));
        const FloorParts flipped(gridWith({floor}));
        const bool isMarked = m_marks.size() >= 2;
        const bool isFlippedWhole = flipped.largestShare() > 0.9 && flipped.joins(markedCells());

        if (closesBorder({floor})) {
            // Floor all around walls that are scattered, or that are a closed maze themselves, is a field or a margin.
            const QRect inner = grown({{}, m_tokens.size()}, -1);
            int ring = 0;
            int gaps = 0;
            forEachCell(inner, [&](QPoint cell) {
                const bool isOnRing = !grown(inner, -1).contains(cell);
                ring += isOnRing ? 1 : 0;
                gaps += isOnRing && m_tokens.at(cell) != wall.byte ? 1 : 0;
            });
            if (!isFlippedWhole || gaps == 0 || wall.count * 4 < inner.width() * inner.height())
                return true;
            const bool hasManyGaps = gaps > 4 || gaps * 4 > ring;
            return hasManyGaps && std::min(inner.width(), inner.height()) > 1 ? std::optional(false) : std::nullopt;
        }
        if (isMarked && usual.joins(markedCells()) != flipped.joins(markedCells()))
            return usual.joins(markedCells());
        if (usual.largestShare() > 0.95)
            return true;
        // In exercises on searching, 1 is often floor, and the way goes from corner to corner.
        const bool joinsCorners = flipped.joins({{0, 0}, QRect({}, m_tokens.size()).bottomRight()});
        return isFlippedWhole || (!isMarked && joinsCorners) ? std::nullopt : std::optional(true);
    }

    Usages wallsOfSeveral() const
    {
        Usages walls = m_common;
        walls.removeIf([](const Usage& usage) { return usage.custom != Custom::AlwaysWall; });
        if (m_common.size() == 1)
            return m_common.front().custom > Custom::None ? m_common : Usages();

        // A closed border shows what the walls are made of.
        Usages border = m_common;
        border.removeIf([](const Usage& usage) { return usage.onBorder <= 2 || usage.custom == Custom::AlwaysFloor; });
        if (!closesBorder(walls) && closesBorder(border) && border.size() < m_common.size())
            walls = border;
        if (walls.isEmpty()) {
            walls = m_common;
            walls.removeIf([](const Usage& usage) { return usage.custom != Custom::UsuallyWall || usage.name == "*"; });
        }

        Usages strangers = m_common;
        strangers.removeIf([&](const Usage& usage) { return holds(walls, usage); });
        if (strangers.isEmpty())
            askAbout(m_common.front(), m_common.mid(1));
        // Where the border is no 1, a 1 need be no wall. The commonest of the rest is floor in any case.
        const bool hasFloor =
            std::ranges::any_of(strangers, [](const Usage& usage) { return usage.custom < Custom::None; });
        strangers.removeIf([&, commonest = strangers.front().byte](const Usage& usage) {
            return usage.custom < Custom::None || (!hasFloor && usage.byte == commonest);
        });
        if (walls.isEmpty() && !strangers.isEmpty())
            askAbout(strangers.front(), {});
        for (const Usage& stranger : std::as_const(strangers)) {
            if (!isTrail(stranger, walls))
                askAbout(stranger, walls);
        }
        return walls;
    }

    /// A solution that is drawn into the maze, or things that lie about in its passages, would cut it up as walls.
    bool isTrail(const Usage& stranger, const Usages& walls) const
    {
        const FloorParts asFloor(gridWith(walls));
        const FloorParts asWall(gridWith(walls + Usages{stranger}));
        const bool cuts = m_marks.size() >= 2 ? !asWall.joins(markedCells()) : asWall.largestShare() < 0.7;
        return stranger.count > 2 && asFloor.largestShare() > 0.95 && asFloor.joins(markedCells()) && cuts;
    }

    Source& m_source;
    const TokenGrid& m_tokens;
    Usages m_common; ///< The commonest comes first.
    Usages m_rare;
    QList<EndMark> m_marks;
};

} // namespace

std::optional<ReadMaze> weighTokens(Source& source, const TokenGrid& tokens)
{
    return TokenJudge(source, tokens).read();
}

} // namespace mw
