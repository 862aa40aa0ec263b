#include "review/committing.h"

#include "project/settings/permissions.h"
#include "review/fingerprint.h"
#include "storage/git_repository.h"
#include "storage/process.h"
#include "text/document_id.h"
#include "text/tr.h"

namespace diglot {

Result<QStringList> uncommittedFilesOf(const Project& project, const QList<Page>& pages) {
    auto changed = GitRepository(project.files.root()).changedSince("HEAD");
    if (!changed)
        return changed;
    QSet<QString> own;
    for (const Page& page : pages) {
        QStringList paths = QStringList{page.files.chinese, page.files.english} +
                            ReviewLog::read(project, page).files +
                            project.pages.formerPaths.values(page.key());
        for (const Entry& entry : page.entries)
            paths.append(entry.docstring.path);
        if (const auto content = fingerprintOf(project, page))
            paths += content->chinese.keys() + content->english.keys();
        own += QSet<QString>(paths.begin(), paths.end());
    }
    changed->removeIf([&own](const QString& path) { return !own.contains(path); });
    return changed;
}

Result<QString> commitFiles(const QString& root, const QStringList& paths, const QString& message,
                            const Progress& progress) {
    const bool isTrusted = !trustedInterpreter(root).isEmpty();
    const auto git = [&](const QStringList& arguments, const QByteArray& input = {}) -> Result<QString> {
        const QStringList guards{"-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"};
        const auto outcome = runProcess(
            {"git", (isTrusted ? QStringList() : guards) + QStringList{"--literal-pathspecs"} + arguments,
             root, input},
            progress);
        if (!outcome || outcome->status != 0)
            return outcome ? Failure{{}, outcome->output.trimmed()} : outcome.failure();
        return outcome->output;
    };
    // Hooks are not the only programs that a repository's own settings can name.
    if (const auto named =
            isTrusted ? Failure()
                      : git({"config", "--local", "--includes", "--name-only", "--get-regexp",
                             R"(^filter\.|^gpg\..*(program|command)$|^extensions\.worktreeconfig$)"}))
        return Failure{
            {},
            Tr::tr(
                "The repository's git settings name a program to run (%1). Trust the project to commit from here.")
                .arg(named->simplified())};
    const auto added = git(QStringList{"add", "--all", "--"} + paths);
    return added ? git(QStringList{"commit", "--file=-", "--only", "--"} + paths, message.toUtf8()) : added;
}

} // namespace diglot
