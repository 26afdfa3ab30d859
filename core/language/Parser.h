#pragma once

#include "core/language/Lexer.h"
#include "core/language/Program.h"

namespace mw {

struct ParsedLines {
    Program lines;
    std::vector<Place> places; ///< Where each line stood in the text.
};

/// Reads statements without asking that blocks be closed or names defined, as for one line of the command list.
/// With `bracesOptional`, a control at the end of the text opens its block without a `{`.
ParsedLines parseLines(QStringView text, bool bracesOptional = false);

/// Reads a whole program, and checks it against what the level allows. Errors name the line and column.
Program parseProgram(QStringView text, const Properties& rules);
Program readProgram(const QByteArray& bytes, const Properties& rules);
ParsedLines readPlacedProgram(const QByteArray& bytes, const Properties& rules);

/// What the level's queue holds at first. It is empty where the starter code has an error, which the check reports.
Program starterOf(const Properties& level);

/// Rules that allow every command, control and condition.
Properties anyRules();

/// The words that a `def` may not take as its name: those of version 1. Its name hides any newer word.
const QStringList& reservedWords();

} // namespace mw
