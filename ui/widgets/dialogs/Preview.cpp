#include "ui/widgets/dialogs/Preview.h"

#include "ui/drawing/GridRenderer.h"
#include "ui/widgets/common/Prompts.h"

#include <QPainter>

namespace mw {

namespace {

QImage framedThumbnail(const Grid& grid, QSize room, const Look& look)
{
    if (!isRectangleOfSquares(grid))
        return thumbnail(grid, room, look);
    const QPoint frame(3, 3);
    const QSize extra(2 * frame.x(), 2 * frame.y());
    const QImage maze = thumbnail(grid, room - extra, look);
    QImage framed(maze.size() + extra, maze.format());
    framed.fill(look.wall);
    QPainter(&framed).drawImage(frame, maze);
    return framed;
}

} // namespace

Preview::Preview(const Look& look) : m_look(look)
{
    setFixedSize(440, 400);
    m_look.paper = palette().window().color();
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAccessibleName(tr("Preview"));
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        setText(message);
        emit usableChanged(false);
    });
    connect(&m_job, &Job::progressed, this, [this](int percent) {
        if (percent > 0 && m_job.isBusy())
            setText(QString("%1 %").arg(percent));
    });
}

void Preview::remake(const std::function<std::optional<Level>(const Task&)>& make)
{
    m_level.reset();
    emit usableChanged(true);
    m_job.start(
        [make, look = m_look, room = size() * devicePixelRatioF()](const Task& task) {
            const auto level = make(task);
            return std::pair(level, level ? framedThumbnail(level->grid(), room, look) : QImage());
        },
        [this](std::pair<std::optional<Level>, QImage> made) {
            m_level = made.first;
            made.second.setDevicePixelRatio(devicePixelRatioF());
            setPixmap(QPixmap::fromImage(made.second));
            emit usableChanged(m_level.has_value());
        });
}

std::optional<Level> Preview::awaitLevel(QWidget* parent)
{
    if (m_job.isBusy())
        awaitJob(parent, tr("Making the maze…"), m_job);
    return m_level;
}

} // namespace mw
