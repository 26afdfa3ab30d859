#include "ui/drawing/formats/Export.h"

#include "core/base/Files.h"
#include "core/formats/Losses.h"
#include "ui/drawing/formats/Import.h"

#include <QFileInfo>

namespace mw {

Export::Export(Level level, QString path, PictureOptions options, const Format* format)
    : m_request{std::move(level), std::move(path), options}
{
    within(QDir::toNativeSeparators(m_request.path), [&] {
        const Level shownFirst = m_request.level.withMazeFirst(options.maze);
        m_format = format ? format : &formatToWrite(QFileInfo(m_request.path).suffix().toLower(), shownFirst.grid());
        if (m_format->encode)
            m_bytes = m_format->encode(m_format->holds == Format::Holds::Everything ? m_request.level : shownFirst);
        m_losses = findLosses(shownFirst);
    });
}

QStringList Export::findLosses(const Level& level) const
{
    switch (m_format->holds) {
    case Format::Holds::Everything: return {};
    case Format::Holds::AllButSolution: return lossesBesideCells(level, withoutSolution(level));
    case Format::Holds::Drawing: return lossesBesideCells(level, Level(level.grid(), level.facing()));
    case Format::Holds::SomeCells: break;
    }
    if (m_format->surelyHolds && m_format->surelyHolds(level.grid()))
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
    if (m_format->encode)
        return writeFile(m_request.path, m_bytes);
    writeFile(m_request.path, [&](QIODevice& out) {
        m_format->draw(out, m_request, task);
        if (task.stopped())
            throw Error(Text::tr("cancelled"));
    });
}

} // namespace mw
