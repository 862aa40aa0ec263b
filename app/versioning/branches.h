#pragma once

#include "versioning/git_command.h"

namespace diglot {

struct Branch {
    QString name;
    /// Whether only a remote has it, under a name such as `origin/draft`.
    bool isRemote = false;
};

/// The most recently changed first. It asks no remote.
Result<QList<Branch>> listBranches(const GitCommand& git);
Result<QString> createBranch(const GitCommand& git, const QString& name);
/// A remote's branch gets a local one that follows it. A partial clone fetches the files that it lacks.
Result<QString> switchToBranch(const GitCommand& git, const Branch& branch);

Result<bool> hasRemote(const GitCommand& git);
Result<QString> addRemote(const GitCommand& git, const QString& address);
/// It merges, unless the writer's settings say otherwise.
Result<QString> pullBranch(const GitCommand& git);
/// A new branch is created on the remote, and followed from then on.
Result<QString> pushBranch(const GitCommand& git);

} // namespace diglot
