#pragma once

#include "ui/widgets/common/Prompts.h"

namespace mw {

/// So many cells, or bytes of a program, take about a frame to go through.
inline constexpr qint64 largeWorkSize = 1 << 20;

/// Gives `work()`. Large work runs on a worker while the window stays alive, so it must own all that it reads.
/// Either way, its Error is thrown from here, and so is one for Cancel.
template <class Work>
auto workOut(QWidget* parent, qint64 size, const Work& work)
{
    if (size < largeWorkSize)
        return work();
    struct Outcome {
        std::optional<std::invoke_result_t<Work>> result;
        std::optional<QString> failure;
    };
    std::optional<Outcome> outcome = await(parent, Text::tr("Working…"), [work](const Task&) {
        Outcome made;
        made.failure = failureOf([&] { made.result = work(); });
        return made;
    });
    if (!outcome || outcome->failure)
        throw Error(outcome ? *outcome->failure : Text::tr("That was cancelled."));
    return std::move(*outcome->result);
}

} // namespace mw
