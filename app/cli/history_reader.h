#pragma once

#include "project/project.h"

#include <future>

namespace diglot::cli {

/// Reads git's history, which takes one core, while the pages are read on the other.
class HistoryReader {
public:
    explicit HistoryReader(const QString& root);
    ~HistoryReader();
    Q_DISABLE_COPY_MOVE(HistoryReader)

    /// Waits for it. If it is never taken, the reading stops.
    std::shared_ptr<const GitHistory> take();

private:
    std::atomic<bool> isWanted_ = true;
    std::future<std::shared_ptr<const GitHistory>> history_;
};

} // namespace diglot::cli
