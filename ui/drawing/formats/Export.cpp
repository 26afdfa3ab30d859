#include "ui/drawing/formats/Export.h"

#include "core/base/Files.h"
#include "core/formats/Losses.h"
#include "core/language/Trail.h"
#include "core/solver/Solver.h"
#include "ui/drawing/formats/TiledMap.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QFileInfo>

namespace mw {

namespace {

QList<QPoint> routeToDraw(const Level& level, const Task& task)
{
    const Solution solution = solve(level, limitedTo(limits::searchTime, task));
    if (!solution.hasRoute())
        throw Error(Text::tr("there is no solution to draw: no winning route was found"));
    return traceCommands(World(level), solution.commands).cells;
}

} // namespace

QStringList exportEndings()
{
    return mazeEndings() + QStringList{"png", "svg", "pdf", "tmx"};
}

bool isPictureEnding(const QString& ending)
{
    return ending == "png" || ending == "svg" || ending == "pdf";
}

Export::Export(Level level, QString path, PictureOptions options)
    : m_level(std::move(level)), m_path(std::move(path)), m_ending(QFileInfo(m_path).suffix().toLower()),
      m_options(options)
{
    within(QDir::toNativeSeparators(m_path), [&] {
        if (!exportEndings().contains(m_ending))
            throw Error(Text::tr("its ending names no format; use one of .%1").arg(exportEndings().join(", .")));
        const Level shown = m_ending == "mwlevel" ? m_level : m_level.withMazeFirst(m_options.maze);
        if (mazeEndings().contains(m_ending)) {
            m_bytes = exportLevel(shown, m_ending);
            if (!surelyHolds(m_ending, shown))
                m_losses = lossesOf(shown, m_bytes);
        } else if (m_ending == "png" || m_ending == "tmx") {
            m_losses = lossesBesideCells(shown, withoutSolution(shown));
        } else {
            m_losses = lossesBesideCells(shown, Level(shown.grid(), shown.facing()));
        }
    });
}

QString Export::fileBeside() const
{
    return m_ending == "tmx" ? tilesetPath(m_path) : QString();
}

bool Export::replacesAnotherFile() const
{
    return QFileInfo(fileBeside()).size() > 0 && !isTileset(fileBeside());
}

void Export::write(const Task& task) const
{
    if (!m_bytes.isEmpty())
        return writeFile(m_path, m_bytes);
    if (m_ending == "tmx")
        return writeTiledMap(m_level, m_options.maze, m_path);
    writeFile(m_path, [&](QIODevice& out) {
        const auto draw = m_ending == "png" ? writePng : m_ending == "svg" ? writeSvg : writePdf;
        draw(out, m_level, m_options,
             m_options.solution ? routeToDraw(m_level.withOnlyMaze(m_options.maze), task) : QList<QPoint>());
        if (task.stopped())
            throw Error(Text::tr("cancelled"));
    });
}

} // namespace mw
