#pragma once

#include "text/progress.h"

#include <QString>

namespace diglot::cli {

using LongJob = std::function<void(const Progress&, const std::function<void(const QString& stage)>&)>;

/// Runs a job that must tidy up after itself. On a terminal, one line shows how far it is. Ctrl+C, or a
/// request to terminate, cancels the job and ends the program once the job has returned; a second one does
/// not wait.
void runInterruptibly(const LongJob& job);

} // namespace diglot::cli
