#include "ui/drawing/formats/Export.h"

#include "core/base/Files.h"
#include "core/formats/Losses.h"
#include "core/solver/Walkways.h"
#include "ui/drawing/formats/Import.h"

#include <QFileInfo>

namespace mw {

namespace {

Grid drawnPartOf(Grid grid, const PictureOptions& options)
{
    for (const Tile tile : allTiles) {
        if (options.style().isPlain && !hasOnlyWalls({tile}))
            grid.replace(tile, Tile::Floor);
    }
    return grid;
}

} // namespace

Export::Export(Level level, QString path, PictureOptions options, const Format* format)
    : m_request{std::move(level), std::move(path), options}
{
    within(QDir::toNativeSeparators(m_request.path), [&] {
        Level shownFirst = m_request.level.withMazeFirst(options.maze);
        // The formats of other programs have no paper. To a bot, a wall is the same.
        Grid walledIn = shownFirst.grid();
        walledIn.replace(Tile::Paper, Tile::Wall);
        m_format = format ? format : &formatToWrite(QFileInfo(m_request.path).suffix().toLower(), walledIn);
        if (!m_format->holdsAnyShape)
            requireSquares(walledIn, Text::tr("a .%1 file").arg(m_format->ending));
        if (m_format->holds == Format::Holds::SomeCells)
            shownFirst.grid() = walledIn;
        const bool holdsCells = m_format->surelyHolds && m_format->surelyHolds(shownFirst.grid());
        if (holdsCells && m_format->stream)
            m_streamed = shownFirst.grid();
        else if (m_format->encode)
            m_bytes = m_format->encode(m_format->holds == Format::Holds::Everything ? m_request.level : shownFirst);
        m_losses = findLosses(shownFirst, holdsCells);
    });
}

QStringList Export::findLosses(const Level& level, bool holdsCells) const
{
    switch (m_format->holds) {
    case Format::Holds::Everything: return {};
    case Format::Holds::AllButSolution: return lossesBesideCells(level, withoutSolution(level));
    case Format::Holds::Drawing:
        return lossesOf(level, Level(drawnPartOf(level.grid(), m_request.options), level.facing()));
    case Format::Holds::SomeCells: break;
    }
    if (holdsCells)
        return lossesBesideCells(level, Level(level.grid()));
    Level back;
    if (const auto failure = failureOf([&] { back = importContent(m_bytes).level(); }))
        return {Text::tr("the means to open it again (%1)").arg(*failure)};
    return lossesOf(level, back);
}

QString Export::fileBeside() const
{
    return m_format->companion ? m_format->companion->pathFor(m_request.path) : QString();
}

bool Export::replacesAnotherFile() const
{
    return m_format->companion && QFileInfo(fileBeside()).size() > 0 && !m_format->companion->isOne(fileBeside());
}

void Export::write(const Task& task) const
{
    if (m_format->companion)
        writeFile(fileBeside(), m_format->companion->write);
    if (m_streamed)
        return writeFile(m_request.path, [this](QIODevice& out) {
            m_format->stream(*m_streamed, [&out](const QByteArray& piece) { out.write(piece); });
        });
    if (m_format->encode)
        return writeFile(m_request.path, m_bytes);
    writeFile(m_request.path, [&](QIODevice& out) {
        m_format->draw(out, m_request, task);
        if (task.stopped())
            throw Error(Text::tr("cancelled"));
    });
}

} // namespace mw
