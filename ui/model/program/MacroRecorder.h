#pragma once

#include "ui/model/program/ProgramEditor.h"

namespace mw {

/// Notes where a macro begins, and reads it out of the history when it ends, so that what was undone is no part of it.
class MacroRecorder : public QObject {
public:
    explicit MacroRecorder(ProgramEditor& editor);

    bool isRecording() const { return m_start.has_value(); }
    void begin();
    /// Gives the macro's body.
    Program end();

private:
    struct Start {
        int historyIndex = 0;
        int row = 0;
    };

    ProgramEditor& m_editor;
    std::optional<Start> m_start;
};

} // namespace mw
