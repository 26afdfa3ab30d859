#include "core/rules/CellEdit.h"

#include <algorithm>

namespace mw {

CellEdits reversed(const CellEdits& edits)
{
    CellEdits undoing;
    undoing.reserve(edits.size());
    for (const CellEdit& edit : edits)
        undoing.append({edit.cell, edit.after, edit.before, edit.flipsMark});
    std::ranges::reverse(undoing);
    return undoing;
}

CellEdits netEdits(CellEdits edits)
{
    std::ranges::stable_sort(edits, {}, [](const CellEdit& edit) { return std::pair(edit.cell.y(), edit.cell.x()); });
    CellEdits net;
    for (const CellEdit& edit : std::as_const(edits)) {
        if (!net.isEmpty() && net.back().cell == edit.cell) {
            net.back().after = edit.after;
            net.back().flipsMark = net.back().flipsMark != edit.flipsMark;
        } else {
            net.append(edit);
        }
    }
    net.removeIf([](const CellEdit& edit) { return edit.before == edit.after && !edit.flipsMark; });
    return net;
}

} // namespace mw
