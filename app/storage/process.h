#pragma once

#include "text/progress.h"
#include "text/result.h"

#include <QProcessEnvironment>

namespace diglot {

/// From now on, what this program changes in its environment does not reach the programs that it starts.
void keepEnvironmentForOthers();
QProcessEnvironment environmentForOthers();

struct ProcessCall {
    QString program;
    QStringList arguments;
    QString folder;
    QByteArray input;
    QProcessEnvironment environment = environmentForOthers();
    int seconds = 600;
    /// Told what the program prints, as it comes.
    std::function<void(const QString&)> listener;
    /// Whether it is killed when this program dies, and whatever it started is killed when it ends.
    bool leavesNothing = false;
    /// For output that is to be parsed, which a warning must not get into.
    bool keepsErrorsApart = false;
};

struct ProcessOutcome {
    int status = 0;
    QString output; ///< Standard output and standard error together, unless they are kept apart.
    QString errors;
};

/// Runs a program with no shell, and waits. At the time limit, or when `progress` cancels, it is killed with
/// all that it started.
Result<ProcessOutcome> runProcess(const ProcessCall& call, const Progress& progress = {});

} // namespace diglot
