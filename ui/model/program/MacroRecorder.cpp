#include "ui/model/program/MacroRecorder.h"

namespace mw {

MacroRecorder::MacroRecorder(ProgramEditor& editor) : m_editor(editor)
{
    PlaySession* session = &editor.player().session();
    connect(session, &PlaySession::wasReset, this, [this] { m_start.reset(); });
    connect(session, &PlaySession::changed, this, [this, session] {
        if (m_start)
            m_start->historyIndex = std::min(m_start->historyIndex, session->history().index());
    });
}

void MacroRecorder::begin()
{
    m_start = {m_editor.player().session().history().index(), m_editor.insertionRow()};
}

Program MacroRecorder::end()
{
    Player& player = m_editor.player();
    // A walk is in the history only once it has ended.
    if (player.session().isRunning() && player.session().run()->direct) {
        player.playback().seek(player.playback().length());
        player.playback().stop();
    }
    const Start start = m_start.value_or(Start());
    m_start.reset();
    return player.session().linesEnteredSince(start.historyIndex, start.row);
}

} // namespace mw
