#include "storage/folder_walk.h"

#include "storage/git_repository.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDirListing>
#include <QFileInfo>

#include <future>

namespace diglot {
namespace {

bool holdsInstalledPackages(const QString& folder) {
    const QString name = fileNameOf(folder);
    return name == u"node_modules" || name == u"__pycache__" || QFileInfo::exists(folder + "/pyvenv.cfg");
}

QStringList withoutIgnored(const GitRepository& git, QStringList files) {
    files.removeIf([&git](const QString& path) { return git.ignores(path, false); });
    return files;
}

// libgit2 looks at the ignore files again for each untracked path, so a long list is shared with a second
// core.
void dropIgnored(const QString& root, const GitRepository& git, QStringList& files) {
    constexpr Index manyFiles = 500;
    if (files.size() < manyFiles) {
        files = withoutIgnored(git, files);
        return;
    }
    const Index half = files.size() / 2;
    auto later = std::async(std::launch::async, [&root, rest = files.sliced(half)] {
        return withoutIgnored(GitRepository(root), rest);
    });
    files = withoutIgnored(git, files.first(half));
    files += later.get();
}

} // namespace

FolderListing walkFolder(const QString& root, const std::function<bool(const QString&)>& wanted) {
    const GitRepository git(root);
    FolderListing listing;
    listing.folders.append(QString());
    for (Index next = 0; next < listing.folders.size(); ++next) {
        const QString folder = listing.folders[next];
        const QString location = joinPath(root, folder);
        if (!QFileInfo(location).isReadable())
            listing.failures.append({folder.isEmpty() ? root : folder, Tr::tr("The folder cannot be read.")});
        for (const auto& entry : QDirListing(location)) {
            const QString name = entry.fileName();
            const QString path = folder.isEmpty() ? name : folder + u'/' + name;
            if (!entry.isDir()) {
                if (wanted(name))
                    listing.files.append(path);
            } else if (!entry.isSymLink() && !holdsInstalledPackages(entry.filePath()) &&
                       !git.ignores(path, true)) {
                listing.folders.append(path);
            }
        }
    }
    dropIgnored(root, git, listing.files);
    listing.files.sort();
    return listing;
}

} // namespace diglot
