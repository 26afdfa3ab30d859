#include "core/formats/picture/Bitmap.h"

#include "core/formats/picture/ColourMarks.h"
#include "core/formats/picture/Tones.h"

#include <QtMath>

namespace mw {
namespace {

/// One way to tell ink from ground, with what came of it.
struct Reading {
    std::shared_ptr<const Tones> tones;
    bool isLight = false;
    int threshold = 0;
    Fit fit;
    double largestShare = 0; ///< Of its floor, in one piece.
    bool isWhole = false;    ///< Its floor is all of a piece, and it has walls inside.
    double ringShare = 0;    ///< How much of the way round it is one passage.

    /// As when its border was taken for floor.
    bool hasRing() const { return ringShare >= 0.93; }
};

double ringShareOf(const ReadMaze& maze)
{
    const Grid& grid = maze.grid;
    QRect floor;
    forEachCell(grid.rect(), [&](QPoint cell) { floor |= grid.tile(cell) == Tile::Wall ? QRect() : cellRect(cell); });
    int steps = 0;
    int open = 0;
    QPoint cell = floor.topLeft();
    for (const Direction way : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        for (; floor.contains(cell + offset(way)); cell += offset(way)) {
            ++steps;
            open += grid.tile(cell) != Tile::Wall && !grid.thinWall(cell, way) ? 1 : 0;
        }
    }
    // Along the edge of the picture, one wall that reaches it is enough to show that this is no border.
    return open < steps && floor == grid.rect() && !maze.gaps ? 0 : 1.0 * open / std::max(steps, 1);
}

bool hasInnerWalls(const Grid& grid)
{
    int walls = 0;
    forEachCell(grown(grid.rect(), -1), [&](QPoint cell) { walls += grid.tile(cell) == Tile::Wall ? 1 : 0; });
    return walls * 10 > (grid.width() - 2) * (grid.height() - 2) || grid.hasThinWalls();
}

/// Whether hardly any passage is one block wide, as when the cells of a maze were cut into smaller blocks.
bool isTooFine(const Grid& grid)
{
    const auto isWall = [&](QPoint cell) { return grid.tile(cell) == Tile::Wall; };
    int narrow = 0;
    forEachCell(grown(grid.rect(), -1), [&](QPoint cell) {
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)})
            narrow += !isWall(cell) && isWall(cell - step) && isWall(cell + step) ? 1 : 0;
    });
    return grid.cellCount() > 100 && narrow * 100 < grid.cellCount();
}

class PictureReader {
public:
    PictureReader(const Bitmap& bitmap, const ImportOptions& options)
        : m_bitmap(bitmap), m_options(options), m_isSettled(options.threshold || options.cells)
    {
    }

    Reading choose()
    {
        for (const Tones::Hues hues : Tones::likelyMazeHues(m_bitmap)) {
            std::shared_ptr<const Tones> tones;
            m_failure = failureOf([&] { tones = std::make_shared<Tones>(m_bitmap, hues); });
            for (const bool isLight : tones ? polarities() : QList<bool>()) {
                Reading& reading = m_readings.emplace_back(readWith(tones, isLight));
                // Where colour counts as wall, a filled cell among thin walls is more likely a mark.
                if (std::optional<Sample>& sample = reading.fit.sample;
                    hues.any() && sample && sample->maze.gaps && sample->maze.grid.find(Tile::Wall))
                    sample->doubt(sample->origin);
                // Narrow passages between broad walls are more often light lines on a dark ground.
                const bool waitsForLight =
                    !isLight && polarities().size() > 1 && reading.fit.sample && reading.fit.sample->hasThickWalls;
                if (isUsable(reading) && reading.isWhole && !reading.hasRing() && !waitsForLight)
                    return preferred(reading);
            }
        }
        if (m_readings.empty())
            throw Error(m_failure.value_or(QString()));

        // None is a sound maze. It may be a field of obstacles, or one that cannot be solved.
        const auto usable = std::ranges::find_if(m_readings, [this](const Reading& reading) {
            return isUsable(reading) && (!reading.isLight || polarities().size() == 1 || m_options.cells);
        });
        if (usable != m_readings.end() && (m_isSettled || !m_options.walls.isEmpty() || isBestThereIs(*usable)))
            return *usable;
        askAboutLattice();
    }

private:
    QList<bool> polarities() const
    {
        if (m_options.walls == ImportOptions::darkWalls || m_options.walls == ImportOptions::lightWalls)
            return {m_options.walls == ImportOptions::lightWalls};
        return m_options.threshold ? QList{false} : QList{false, true};
    }

    bool isUsable(const Reading& reading) const
    {
        return m_isSettled ? reading.fit.sample.has_value() : reading.fit.isSure();
    }

    Reading readAt(const std::shared_ptr<const Tones>& tones, bool isLight, int threshold) const
    {
        constexpr int mostCellsTried = 1 << 20;
        Reading reading{tones, isLight, threshold,
                        fitLattice(tones->ink(isLight, threshold), tones->isCrisp(), m_options.cells)};
        std::optional<Sample>& sample = reading.fit.sample;
        if (!sample || reading.fit.isMerelyPixels)
            return reading;
        if (sample->maze.gaps && !tones->overlay().isEmpty()) {
            doubtMarkedPosts(tones->overlay(), reading.fit.skew, *sample);
            // In finer cells, a route and a wall cannot be told apart.
            if (sample->pitch.width() >= 8)
                doubtColouredEdges(tones->overlay(), reading.fit.skew, *sample);
        }
        const bool isPixelExact = tones->isCrisp() && std::abs(std::remainder(sample->pitch.width(), 1)) < 0.02;
        if (!sample->maze.gaps && !isPixelExact && isTooFine(sample->maze.grid))
            sample->doubt(sample->origin);
        const Grid& grid = sample->maze.grid;
        const bool isLarge = grid.cellCount() > mostCellsTried;
        const bool isNearlySolid = (grid.cellCount() - grid.count(Tile::Wall)) * qint64{6} < grid.cellCount();
        reading.largestShare = isNearlySolid ? 0 : isLarge ? 1 : FloorParts(grid).largestShare();
        reading.isWhole = reading.largestShare > 0.9 && (isLarge || hasInnerWalls(grid));
        reading.ringShare = !isLarge && (!sample->maze.gaps || sample->hasThickWalls) ? ringShareOf(sample->maze) : 0;
        return reading;
    }

    /// Thin lines may be fainter than the rest of the ink, and smudges lighter than the lines. Grey blocks are another
    /// matter, which only the user can settle.
    Reading readWith(const std::shared_ptr<const Tones>& tones, bool isLight) const
    {
        Reading reading = readAt(tones, isLight, m_options.threshold.value_or(tones->greyAt(0.5)));
        for (const double share : {0.75, 0.3}) {
            if ((reading.fit.isSure() && reading.largestShare > 0.9) || m_options.threshold || tones->shades() <= 2)
                break;
            Reading other = readAt(tones, isLight, tones->greyAt(isLight ? 1 - share : share));
            if (other.fit.isSure() && other.fit.sample->isRuled && other.isWhole && other.largestShare > 0.99 &&
                !other.hasRing())
                return other;
        }
        return reading;
    }

    static bool isNear(const Reading& reading)
    {
        return reading.largestShare > 0 && reading.fit.sample->doubtShare() <= 0.05;
    }

    bool isBestThereIs(const Reading& reading) const
    {
        const Sample& sample = *reading.fit.sample;
        const bool hasRival = std::ranges::any_of(m_readings, [&](const Reading& other) {
            return &other != &reading && isNear(other) && other.largestShare > 0.9 &&
                   (reading.hasRing() || sample.hasThickWalls || (other.isWhole && other.ringShare < 1));
        });
        const bool holdsTogether = sample.hasThickWalls ? reading.isWhole && !reading.hasRing()
                                                        : !sample.maze.gaps || reading.largestShare > 0.3;
        return &reading == m_readings.data() && holdsTogether && !hasRival;
    }

    ImportOptions answerFor(const Reading& reading) const
    {
        ImportOptions answer = m_options;
        answer.walls = reading.isLight ? ImportOptions::lightWalls : ImportOptions::darkWalls;
        if (reading.largestShare > 0)
            answer.cells = reading.fit.sample->maze.grid.size();
        else
            answer.threshold = reading.threshold;
        return answer;
    }

    /// Dark walls are the custom, so light ones must be the only reading that makes sense.
    Reading preferred(const Reading& sound) const
    {
        const Reading& first = m_readings.front();
        const bool isFirstBlocks = isNear(first) && !first.fit.sample->hasThickWalls && !sound.fit.sample->maze.gaps;
        if (!m_isSettled && sound.isLight && !first.isLight && isFirstBlocks && first.isWhole &&
            first.fit.sample->pitch.width() * 1.5 > sound.fit.sample->pitch.width())
            throw Ambiguity(Text::tr("either the dark or the light parts of the picture could be the walls"),
                            Text::tr("say which with --wall dark or --wall light"),
                            {answerFor(first), answerFor(sound)});
        return sound;
    }

    [[noreturn]] void askAboutLattice()
    {
        const auto rank = [](const Reading& reading) {
            return std::tuple(!isNear(reading), !reading.isWhole || reading.hasRing());
        };
        std::ranges::stable_sort(m_readings, {}, rank);
        QList<ImportOptions> answers;
        for (const Reading& reading : m_readings)
            answers.append(answerFor(reading));
        const Reading& best = m_readings.front();
        if (std::get<0>(rank(best)))
            throw Ambiguity(Text::tr("no maze of squares was found in the picture"),
                            Text::tr("if it holds one, say where with --crop and how many cells it has with --grid"),
                            answers);

        const Sample& sample = *best.fit.sample;
        const QPoint place = leaning(sample.firstDoubt, m_bitmap.size, best.fit.skew).toPoint() +
                             m_options.crop.value_or(QRect()).topLeft();
        const QString question =
            sample.doubts > 0 ? Text::tr("%n place(s) in the picture could be wall or floor, the first at pixel %1",
                                         nullptr, static_cast<int>(sample.doubts))
                                    .arg(positionText(place))
                              : Text::tr("it is not clear which parts of the picture are walls");
        throw Ambiguity(
            question,
            Text::tr("to take the likeliest reading, give --wall %1 --grid %2x%3, or choose a grey with --threshold")
                .arg(answers.front().walls)
                .arg(sample.maze.grid.width())
                .arg(sample.maze.grid.height()),
            answers);
    }

    const Bitmap& m_bitmap;
    const ImportOptions& m_options;
    bool m_isSettled; ///< The user has taken on the doubts.
    std::vector<Reading> m_readings;
    std::optional<QString> m_failure;
};

Bitmap cropped(Bitmap bitmap, QRect kept)
{
    if (!QRect({}, bitmap.size).contains(kept))
        throw Error(Text::tr("--crop reaches outside the picture of %1×%2 pixels")
                        .arg(bitmap.size.width())
                        .arg(bitmap.size.height()));
    bitmap.pixels = bitmap.row(kept.top()) + kept.left() * (bitmap.isGrey ? 1 : 4);
    bitmap.size = kept.size();
    return bitmap;
}

QStringList notesOn(const Reading& reading)
{
    const Sample& sample = *reading.fit.sample;
    const Grid& grid = sample.maze.grid;
    QStringList notes;
    if (sample.maze.gaps)
        notes.append(
            Text::tr("Read the picture as thin walls around %1×%2 cells.").arg(grid.width()).arg(grid.height()));
    else
        notes.append(Text::tr("Read the picture as %1×%2 blocks, each %3 px wide.")
                         .arg(grid.width())
                         .arg(grid.height())
                         .arg(sample.pitch.width(), 0, 'g', 3));
    if (reading.isLight)
        notes.append(Text::tr("Its light parts were read as walls."));
    else if (!sample.maze.gaps && grid.count(Tile::Wall) > grid.cellCount() * 0.6)
        notes.append(Text::tr("The dark parts were read as walls, though they are most of the picture."));
    if (reading.fit.skew != 0)
        notes.append(
            Text::tr("It was straightened by %1°.").arg(qRadiansToDegrees(std::abs(reading.fit.skew)), 0, 'f', 1));
    if (reading.fit.area.leavesInkOut)
        notes.append(Text::tr("What stands outside the maze's outer wall was left out."));
    if (sample.doubts > 0)
        notes.append(Text::tr("At %n place(s), the picture was unclear.", nullptr, static_cast<int>(sample.doubts)));
    return notes;
}

} // namespace

ReadMaze readBitmap(Bitmap bitmap, const ImportOptions& options, QStringList& notes, Tracing& tracing)
{
    if (options.crop)
        bitmap = cropped(bitmap, *options.crop);
    Reading reading = PictureReader(bitmap, options).choose();
    Sample& sample = *reading.fit.sample;
    const QPoint corner = options.crop.value_or(QRect()).topLeft();
    if (reading.fit.area.hasRival && !options.crop) {
        ImportOptions answer = options;
        const QRect box = reading.fit.area.box;
        answer.crop =
            grown(box, qCeil(sample.pitch.width() / 2 +
                             std::abs(reading.fit.skew) * std::max(bitmap.size.width(), bitmap.size.height()) / 2)) &
            QRect({}, bitmap.size);
        throw Ambiguity(Text::tr("the picture seems to hold more than one maze"),
                        Text::tr("choose one with --crop, as in --crop %1,%2,%3,%4")
                            .arg(answer.crop->x())
                            .arg(answer.crop->y())
                            .arg(answer.crop->width())
                            .arg(answer.crop->height()),
                        {answer});
    }

    notes += notesOn(reading);
    if (!reading.tones->overlay().isEmpty() && takeColourMarks(reading.tones->overlay(), reading.fit.skew, sample))
        notes.append(Text::tr("Colour that lies over the maze was read as floor."));
    const auto inSource = [&](QPointF shift) {
        return leaning(sample.origin + shift, bitmap.size, reading.fit.skew) + corner;
    };
    tracing = {inSource({}), inSource({sample.pitch.width(), 0}) - inSource({}),
               inSource({0, sample.pitch.height()}) - inSource({}), reading.isLight};
    return std::move(sample.maze);
}

} // namespace mw
