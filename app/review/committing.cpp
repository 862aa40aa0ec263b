#include "review/committing.h"

#include "bilingual/drafts/records.h"
#include "review/fingerprint.h"
#include "storage/git_repository.h"
#include "text/document_id.h"
#include "text/paths.h"
#include "text/tr.h"
#include "versioning/git_command.h"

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
        // A mark that has been confirmed is a deleted file, so it is known by its folder.
        for (const QString& document : recordHoldersOf(project.pages, page))
            paths << draftFolderOf(document) << confirmationFolderOf(document);
        for (const Entry& entry : page.entries)
            paths.append(entry.docstring.path);
        if (const auto content = fingerprintOf(project, page))
            paths += content->chinese.keys() + content->english.keys();
        own += QSet<QString>(paths.begin(), paths.end());
    }
    changed->removeIf([&own](const QString& path) {
        return !own.contains(path) && (folderOf(path).isEmpty() || !own.contains(folderOf(path)));
    });
    return changed;
}

Result<QString> commitFiles(const QString& root, const QStringList& paths, const QString& message,
                            const Progress& progress) {
    // Adding a file would mark its conflict as resolved, and git refuses the commit anyway.
    if (const QString command = GitRepository(root).unfinishedCommand(); !command.isEmpty())
        return Failure{
            {},
            Tr::tr(
                "Git is in the middle of “git %1”. Finish it with “git %1 --continue”, or give it up with “git %1 --abort”, before you commit a page.")
                .arg(command)};
    const GitCommand git(root, progress);
    const auto added = git.local(QStringList{"add", "--all", "--"} + paths);
    return added ? git.local(QStringList{"commit", "--file=-", "--only", "--"} + paths, message.toUtf8())
                 : added;
}

} // namespace diglot
