#include "core/level/Teaching.h"

#include "core/base/Error.h"

namespace mw {

QString wordsOf(TaskKind kind)
{
    switch (kind) {
    case TaskKind::Write: return Text::tr("Write it");
    case TaskKind::Example: return Text::tr("Watch it");
    case TaskKind::Finish: return Text::tr("Finish it");
    case TaskKind::Fix: return Text::tr("Fix the bug");
    case TaskKind::Shorten: return Text::tr("Make it shorter");
    case TaskKind::Predict: return Text::tr("Guess where it stops");
    }
    return {};
}

} // namespace mw
