#include "ui/dialogs/Preview.h"

#include "ui/render/GridRenderer.h"

namespace mw {

Preview::Preview(const Look& look) : m_look(look)
{
    setFixedSize(440, 300);
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAccessibleName(tr("Preview"));
    connect(&m_job, &Job::failed, this, &QLabel::setText);
    connect(&m_job, &Job::progressed, this, [this](int percent) {
        if (percent > 0 && m_job.isBusy())
            setText(QString("%1 %").arg(percent));
    });
}

void Preview::remake(const std::function<std::optional<Level>(const Task&)>& make)
{
    m_level.reset();
    emit readyChanged(false);
    m_job.start(
        [make, look = m_look, room = size() * devicePixelRatioF()](const Task& task) {
            const auto level = make(task);
            return std::pair(level, level ? thumbnail(level->grid(), room, look) : QImage());
        },
        [this](std::pair<std::optional<Level>, QImage> made) {
            m_level = made.first;
            made.second.setDevicePixelRatio(devicePixelRatioF());
            setPixmap(QPixmap::fromImage(made.second));
            emit readyChanged(m_level.has_value());
        });
}

} // namespace mw
