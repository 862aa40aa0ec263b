#pragma once

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QTimer>

namespace diglot::test {

/// Runs the event loop until `condition` holds, looking again after each event. False after 30 seconds.
template <typename Condition>
[[nodiscard]] bool waitUntil(const Condition& condition) {
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(30'000);
    while (!condition()) {
        if (!limit.isActive())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

} // namespace diglot::test
