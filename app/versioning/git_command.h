#pragma once

#include "text/progress.h"
#include "text/result.h"

#include <QStringList>

namespace diglot {

/// Runs the system's git in a project, so that the writer's own settings and credentials apply. Unless the
/// writer trusts the project, no program runs that the repository names: hooks are off, and a command that
/// would run another such program is refused.
class GitCommand {
public:
    explicit GitCommand(QString root, Progress progress = {});

    /// Each gives what git printed, and fails with git's own words.
    /// This one cannot reach a remote, not even for what a partial clone lacks.
    Result<QString> local(const QStringList& arguments, const QByteArray& input = {}) const;
    Result<QString> remote(const QStringList& arguments) const;
    /// Its value as git sees it, or empty.
    QString setting(const QString& name) const;

    const QString root;
    const bool isTrusted;

private:
    Result<QString> run(const QStringList& arguments, const QByteArray& input, bool isRemote) const;
    Result<> requireNoOwnProgram(bool isRemote) const;

    const Progress progress_;
};

} // namespace diglot
