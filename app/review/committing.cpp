#include "review/committing.h"

#include "project/settings/permissions.h"
#include "review/fingerprint.h"
#include "storage/git_repository.h"
#include "storage/process.h"
#include "text/document_id.h"
#include "text/tr.h"

namespace diglot {

namespace {

// Hooks are not the only programs that a repository's own settings can name. The writer's settings are the
// writer's, and so is Git LFS where it is called as it installs itself.
QStringList ownProgramSettings(const QString& listing) {
    static const QStringList lfs{"filter.lfs.clean\ngit-lfs clean -- %f",
                                 "filter.lfs.smudge\ngit-lfs smudge -- %f",
                                 "filter.lfs.process\ngit-lfs filter-process", "filter.lfs.required\ntrue"};
    const QStringList fields = listing.split(u'\0');
    QStringList names;
    for (Index at = 0; at + 1 < fields.size(); at += 2) {
        if (fields[at] != u"global" && fields[at] != u"system" && !lfs.contains(fields[at + 1]))
            names.append(fields[at + 1].section(u'\n', 0, 0));
    }
    return names;
}

} // namespace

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
    // Adding a file would mark its conflict as resolved, and git refuses the commit anyway.
    if (const QString command = GitRepository(root).unfinishedCommand(); !command.isEmpty())
        return Failure{
            {},
            Tr::tr(
                "Git is in the middle of “git %1”. Finish it with “git %1 --continue”, or give it up with “git %1 --abort”, before you commit a page.")
                .arg(command)};
    const auto settings = isTrusted ? Failure()
                                    : git({"config", "--show-scope", "--includes", "--null", "--get-regexp",
                                           R"(^filter\.|^gpg\..*(program|command)$)"});
    if (const QStringList named = settings ? ownProgramSettings(*settings) : QStringList(); !named.isEmpty())
        return Failure{
            {},
            Tr::tr(
                "The repository's git settings name a program to run (%1). Trust the project to commit from here.")
                .arg(named.join(u' '))};
    const auto added = git(QStringList{"add", "--all", "--"} + paths);
    return added ? git(QStringList{"commit", "--file=-", "--only", "--"} + paths, message.toUtf8()) : added;
}

} // namespace diglot
