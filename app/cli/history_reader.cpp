#include "cli/history_reader.h"

#include "cli/interruptible_job.h"
#include "storage/git_history.h"

namespace diglot::cli {

HistoryReader::HistoryReader(const QString& root)
    : history_(std::async(std::launch::async, [this, root] {
          return GitHistory::read(root, {}, [this](Index, Index) { return isWanted_.load(); });
      })) {}

HistoryReader::~HistoryReader() {
    isWanted_ = false;
}

std::shared_ptr<const GitHistory> HistoryReader::take() {
    return inStage(Tr::tr("Reading the history"), [this](const Progress& progress) {
        while (history_.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
            isWanted_ = progress(0, 0);
        return history_.get();
    });
}

} // namespace diglot::cli
