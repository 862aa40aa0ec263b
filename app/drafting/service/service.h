#pragma once

#include "text/progress.h"
#include "text/result.h"

#include <QUrl>

#include <chrono>

namespace diglot {

/// Whatever answers `POST address/chat/completions` as OpenAI's protocol says. Only the writer names one:
/// nothing here is read from a project.
struct Service {
    /// The address and model in the writer's own settings, with the key in `DIGLOT_API_KEY`.
    static Service saved();
    /// Keeps the address and the model, and never the key.
    void save() const;

    /// Where requests go. It fails if there is no address, or the address or the key cannot be used.
    Result<QUrl> endpoint() const;
    /// Whether the address is of this computer.
    bool isLocal() const;

    QString address;
    /// May be empty for a server that has only one.
    QString model;
    QString key;
    int requestsAtOnce = 4;
    std::chrono::milliseconds timeout = std::chrono::seconds(120);
    /// Before the first repeat of a request that failed. Each further one waits twice as long.
    std::chrono::milliseconds pause = std::chrono::seconds(1);
};

/// How much is about to be sent.
struct Estimate {
    /// A sentence that says what goes where.
    QString describe(const Service& service) const;

    Index requests = 0;
    /// Of all their messages.
    Index characters = 0;
};

/// Sends one short request that holds nothing of any project, and waits for the answer.
Result<> testService(const Service& service, const Progress& progress = {});

} // namespace diglot
