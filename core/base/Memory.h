#pragma once

#include "core/base/Error.h"

#include <QException>
#include <system_error>

namespace mw {

/// Does the work, and turns a lack of memory or threads into an Error, on whichever worker it arose.
template <class Work>
void withinMemory(const Work& work)
{
    try {
        try {
            work();
        } catch (const QUnhandledException& carrier) {
            std::rethrow_exception(carrier.exception());
        }
    } catch (const std::bad_alloc&) {
        throw Error(Text::tr("there is not enough memory"));
    } catch (const std::system_error& error) {
        throw Error(Text::tr("a worker cannot start: %1").arg(error.what()));
    }
}

} // namespace mw
