#include "core/protocol/BotRun.h"

#include "core/base/Limits.h"

namespace mw {

BotRun::BotRun(const Level& level) : m_level(level), m_latest(level), m_keyframes{{m_latest, 0}} {}

BotRun::BotRun(const Recording& recording) : BotRun(recording.level)
{
    for (const QByteArray& request : recording.botRequests.value_or(QByteArrayList())) {
        for (const QByteArray& line : request.split('\n'))
            add({line.constData(), static_cast<std::size_t>(line.size())});
    }
}

Protocol::Answer BotRun::add(std::string_view line)
{
    Protocol::Answer answer = m_latest.handle(line);
    if (answer.kind == Protocol::Kind::Action)
        m_actionOffsets.push_back(m_requests.size());
    if (answer.kind == Protocol::Kind::Action || answer.kind == Protocol::Kind::Drawing || answer.isNews)
        m_requests.append(QByteArrayView(line)).append('\n');
    // A keyframe copies the marks, and the cells once one changes, so larger mazes get fewer.
    const qsizetype spacing = (1 << 19) + m_latest.marks().size() * 100 + m_level.grid().cellCount();
    if (m_requests.size() - m_keyframes.back().offset > spacing)
        m_keyframes.push_back({m_latest, m_requests.size()});
    return answer;
}

bool BotRun::isFull() const
{
    return m_requests.size() > limits::botRunBytes || m_latest.marks().size() > limits::botMarks;
}

void BotRun::seek(int target)
{
    if (target >= length())
        return m_earlier.reset();
    const qsizetype end = m_actionOffsets[std::max(target, 0)];
    const Keyframe& keyframe = *std::prev(std::ranges::upper_bound(m_keyframes, end, {}, &Keyframe::offset));
    if (!m_earlier || m_earlierOffset > end || m_earlierOffset < keyframe.offset) {
        m_earlier = keyframe.protocol;
        m_earlierOffset = keyframe.offset;
    }
    while (m_earlierOffset < end) {
        const qsizetype length = m_requests.indexOf('\n', m_earlierOffset) - m_earlierOffset;
        m_earlier->handle({m_requests.constData() + m_earlierOffset, static_cast<std::size_t>(length)});
        m_earlierOffset += length + 1;
    }
}

Ending BotRun::ending() const
{
    const Outcome outcome = m_latest.statistics().hasReachedGoal() ? Outcome::Won
                            : m_latest.mouse().hasFallen()         ? Outcome::Fell
                                                                   : Outcome::Finished;
    return {outcome, length(), m_latest.mouse().world().bot().position};
}

Recording BotRun::recording() const
{
    QByteArrayList requests = m_requests.split('\n');
    requests.removeLast();
    return {.level = m_level, .botRequests = requests, .ending = ending()};
}

} // namespace mw
