#include "core/generate/Carving.h"

namespace mw {

void Carving::report()
{
    if (m_task.stopped())
        throw Stopped{};
    m_task.progress(static_cast<int>(std::min<qint64>(99, m_done * 100 / roomSlots())));
    m_nextReport = m_done + (1 << 16);
}

} // namespace mw
