#pragma once

#include "text/progress.h"

#include <QString>

#include <optional>

namespace diglot::cli {

using LongJob = std::function<void(const Progress&, const std::function<void(const QString& stage)>&)>;

/// Runs a job that must tidy up after itself. On a terminal, one line shows how far it is. Ctrl+C, or a
/// request to terminate, cancels the job and ends the program once the job has returned; a second one does
/// not wait.
void runInterruptibly(const LongJob& job);

/// The same for a job of one stage. It does not return if the job was cancelled.
template <typename Job>
auto inStage(const QString& stage, const Job& job) {
    std::optional<std::invoke_result_t<Job, const Progress&>> result;
    runInterruptibly([&](const Progress& progress, const auto& setStage) {
        setStage(stage);
        result.emplace(job(progress));
    });
    return std::move(*result);
}

} // namespace diglot::cli
