#pragma once

#include "python/library.h"

#include <QtConcurrentMap>

namespace diglot::python {

/// Calls `work(item, library)` on every core, and gives the results in order. Neighbours tend to use the same
/// modules, so each run of `itemsPerRun` shares one copy of `library`.
template <typename Item, typename Work>
auto mapInParallel(const Library& library, const QList<Item>& items, const Work& work,
                   Index itemsPerRun = 16) {
    QList<std::invoke_result_t<Work, const Item&, Library&>> results(items.size());
    QList<Index> starts;
    for (Index at = 0; at < items.size(); at += itemsPerRun)
        starts.append(at);
    QtConcurrent::blockingMap(starts, [&, result = results.data()](Index start) {
        Library own = library;
        for (Index at = start; at < std::min(start + itemsPerRun, items.size()); ++at)
            result[at] = work(items[at], own);
    });
    return results;
}

} // namespace diglot::python
