#pragma once

#include <QThreadPool>
#include <QtConcurrentMap>

/// Work on every core, in a pool of its own. Qt paints with the global pool, so work that filled it would freeze the
/// window; and work in it that waited for more work in it would never end. `work` must throw no Error.
namespace mw {

template <class Item, class Work>
auto mapInParallel(const QList<Item>& items, const Work& work)
{
    QThreadPool pool;
    return QtConcurrent::blockingMapped<QList<std::invoke_result_t<Work, const Item&>>>(&pool, items, work);
}

template <class Iterator, class Work>
void forEachInParallel(Iterator first, Iterator last, const Work& work)
{
    if (last - first == 1)
        return work(*first);
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, first, last, work);
}

} // namespace mw
