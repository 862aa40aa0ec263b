// Commits, trees and blobs.
#include "storage/cache/file_uses.h"
#include "storage/disk.h"
#include "storage/git_repository.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFile>

#include <git2.h>
#include <memory>

namespace diglot {
namespace {

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};
using TreePointer = std::unique_ptr<git_tree, Releaser<git_tree_free>>;
using CommitPointer = std::unique_ptr<git_commit, Releaser<git_commit_free>>;
using DiffPointer = std::unique_ptr<git_diff, Releaser<git_diff_free>>;
using ObjectPointer = std::unique_ptr<git_object, Releaser<git_object_free>>;

constexpr int maxFolderDepth = 64;

QByteArray bytesOf(const git_oid* id) {
    return {reinterpret_cast<const char*>(id->id), GIT_OID_SHA1_SIZE};
}

TreePointer treeWithId(git_repository* repository, const git_oid* id) {
    git_tree* tree = nullptr;
    // A partial clone may get later what it lacks now.
    if (git_tree_lookup(&tree, repository, id) != 0)
        FileUses::noteUnrepeatable();
    return TreePointer(tree);
}

// The commit's tree of one folder, or null if it has no such folder.
TreePointer folderIn(git_repository* repository, const git_commit* commit, const QString& folder) {
    TreePointer root = commit ? treeWithId(repository, git_commit_tree_id(commit)) : nullptr;
    git_tree_entry* entry = nullptr;
    if (!root || folder.isEmpty())
        return root;
    if (git_tree_entry_bypath(&entry, root.get(), QFile::encodeName(folder).constData()) != 0)
        return nullptr;
    root = treeWithId(repository, git_tree_entry_id(entry));
    git_tree_entry_free(entry);
    return root;
}

/// Compares two trees, and never enters a folder that is the same in both, as libgit2's own diff would.
struct TreeComparison {
    void compare(const git_tree* before, const git_tree* after, const QString& folder, int depth) {
        size_t old = 0;
        size_t now = 0;
        while (depth < maxFolderDepth) {
            const git_tree_entry* first = before ? git_tree_entry_byindex(before, old) : nullptr;
            const git_tree_entry* second = after ? git_tree_entry_byindex(after, now) : nullptr;
            if (!first && !second)
                return;
            const int order = !first ? 1 : !second ? -1 : git_tree_entry_cmp(first, second);
            old += order <= 0 ? 1 : 0;
            now += order >= 0 ? 1 : 0;
            if (order != 0 || git_oid_equal(git_tree_entry_id(first), git_tree_entry_id(second)) == 0)
                note(order <= 0 ? first : nullptr, order >= 0 ? second : nullptr, folder, depth);
        }
    }

    void note(const git_tree_entry* before, const git_tree_entry* after, const QString& folder, int depth) {
        const git_tree_entry* either = before ? before : after;
        const char* name = git_tree_entry_name(either);
        const auto path = [&] {
            return (folder.isEmpty() ? folder : folder + u'/') + QFile::decodeName(name);
        };
        const auto treeOf = [this](const git_tree_entry* entry) {
            return entry ? treeWithId(repository, git_tree_entry_id(entry)) : nullptr;
        };
        const auto blobOf = [](const git_tree_entry* entry) {
            return entry ? bytesOf(git_tree_entry_id(entry)) : QByteArray();
        };
        if (git_tree_entry_type(either) == GIT_OBJECT_TREE)
            compare(treeOf(before).get(), treeOf(after).get(), path(), depth + 1);
        else if (wanted(name))
            changes.append({path(), blobOf(before), blobOf(after)});
    }

    git_repository* repository;
    const std::function<bool(QByteArrayView)>& wanted;
    QList<ChangedFile> changes;
};

CommitPointer commitNamed(git_repository* repository, const QString& revision) {
    git_object* object = nullptr;
    if (repository)
        git_revparse_single(&object, repository, (revision + "^{commit}").toUtf8().constData());
    return CommitPointer(reinterpret_cast<git_commit*>(object));
}

// From a revision, or else from the index, to the files in one folder of the disk.
Result<DiffPointer> diffToDisk(git_repository* repository, const std::optional<QString>& revision,
                               const QString& folder) {
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS |
                    GIT_DIFF_IGNORE_SUBMODULES | GIT_DIFF_DISABLE_PATHSPEC_MATCH;
    QByteArray name = QFile::encodeName(folder);
    char* names[] = {name.data()};
    options.pathspec = {names, folder.isEmpty() ? 0U : 1U};
    git_diff* diff = nullptr;
    const int status =
        revision ? git_diff_tree_to_workdir_with_index(
                       &diff, repository,
                       folderIn(repository, commitNamed(repository, *revision).get(), {}).get(), &options)
                 : git_diff_index_to_workdir(&diff, repository, nullptr, &options);
    if (status != 0)
        return Failure{{}, QString::fromUtf8(git_error_last()->message)};
    return DiffPointer(diff);
}

QList<const git_diff_delta*> deltasOf(const git_diff& diff) {
    QList<const git_diff_delta*> deltas;
    for (size_t at = 0; at < git_diff_num_deltas(&diff); ++at)
        deltas.append(git_diff_get_delta(&diff, at));
    return deltas;
}

Commit describe(git_commit* commit) {
    const git_signature* author = git_commit_author(commit);
    return {bytesOf(git_commit_id(commit)).toHex(), QString::fromUtf8(author->name),
            QString::fromUtf8(git_commit_summary(commit)), QDateTime::fromSecsSinceEpoch(author->when.time)};
}

} // namespace

QByteArray GitRepository::head() const {
    const auto commit = commitOf("HEAD");
    return commit ? commit->id : QByteArray();
}

bool GitRepository::isShallow() const {
    return index_ && git_repository_is_shallow(repository_) == 1;
}

bool GitRepository::isGrafted() const {
    return isShallow() || (index_ && QFile::exists(QFile::decodeName(git_repository_commondir(repository_)) +
                                                   "info/grafts"));
}

QString GitRepository::branch() const {
    git_reference* reference = nullptr;
    if (!index_ || git_reference_lookup(&reference, repository_, "HEAD") != 0)
        return {};
    const QString name = QString::fromUtf8(git_reference_symbolic_target(reference)).section(u'/', 2);
    git_reference_free(reference);
    return name.isEmpty() ? QString::fromLatin1(head().left(8)) : name;
}

Result<Commit> GitRepository::commitOf(const QString& revision) const {
    const CommitPointer commit = commitNamed(index_ ? repository_ : nullptr, revision);
    if (!commit)
        return Failure{{},
                       index_ ? Tr::tr("Git has no revision “%1”.").arg(revision)
                              : Tr::tr("The project is not in a git repository.")};
    return describe(commit.get());
}

Result<QByteArray> GitRepository::blob(const QByteArray& id, const QString& name) const {
    git_oid oid;
    git_blob* found = nullptr;
    if (!index_ || id.size() != GIT_OID_SHA1_SIZE ||
        git_oid_fromraw(&oid, reinterpret_cast<const uchar*>(id.constData())) != 0 ||
        git_blob_lookup(&found, repository_, &oid) != 0) {
        FileUses::noteUnrepeatable();
        return Failure{name, Tr::tr("Git does not have this version of the file.")};
    }
    const ObjectPointer owner(reinterpret_cast<git_object*>(found));
    if (qint64(git_blob_rawsize(found)) > sizeLimitOf(name))
        return Failure{name,
                       Tr::tr("This version of the file is larger than %1 MB.").arg(sizeLimitOf(name) >> 20)};
    return QByteArray(static_cast<const char*>(git_blob_rawcontent(found)), Index(git_blob_rawsize(found)));
}

Result<QByteArray> GitRepository::fileAt(const QString& revision, const QString& path) const {
    const TreePointer folder =
        folderIn(repository_, commitNamed(index_ ? repository_ : nullptr, revision).get(),
                 folderOf(joinPath(prefix_, path)));
    const git_tree_entry* entry =
        folder ? git_tree_entry_byname(folder.get(), QFile::encodeName(fileNameOf(path)).constData())
               : nullptr;
    return blob(entry ? bytesOf(git_tree_entry_id(entry)) : QByteArray(), path);
}

Result<QStringList> GitRepository::changedSince(const QString& revision) const {
    // Before the first commit, every file is new.
    if (const auto commit = commitOf(revision); !commit && !(index_ && revision == u"HEAD"))
        return commit.failure();
    const auto diff = diffToDisk(repository_, revision, prefix_);
    if (!diff)
        return diff.failure();
    QStringList paths;
    for (const git_diff_delta* delta : deltasOf(**diff))
        paths.append(relativePath(prefix_, QFile::decodeName(delta->new_file.path)));
    return paths;
}

Result<QString> GitRepository::mergeBaseWith(const QString& revision) const {
    // Before the first commit, everything is new.
    if (index_ && revision == u"HEAD")
        return revision;
    if (const auto commit = commitOf(revision); !commit) {
        const QString help =
            isShallow() ? u' ' + Tr::tr("This clone is shallow: “git fetch --unshallow” gets the history.")
                        : QString();
        return Failure{{}, commit.failure().cause + help};
    }
    const CommitPointer ours = commitNamed(repository_, "HEAD");
    const CommitPointer theirs = commitNamed(repository_, revision);
    git_oid base = *git_commit_id(theirs.get());
    // Histories that share nothing are compared as they stand, unless it is the clone that lacks the link.
    if (ours &&
        git_merge_base(&base, repository_, git_commit_id(ours.get()), git_commit_id(theirs.get())) != 0 &&
        isShallow())
        return Failure{{},
                       Tr::tr("Git cannot tell where this branch left “%1”.").arg(revision) + u' ' +
                           Tr::tr("This clone is shallow: “git fetch --unshallow” gets the history.")};
    return QString::fromLatin1(bytesOf(&base).toHex());
}

Result<Snapshot> GitRepository::snapshotOf(const std::optional<QString>& revision) const {
    if (!index_)
        return commitOf("HEAD").failure();
    const auto diff = diffToDisk(repository_, revision, prefix_);
    return diff ? withOldSidesOf(**diff, {}) : diff.failure();
}

Result<Snapshot> GitRepository::snapshotOf(const QString& revision, const Snapshot& ofIndex) const {
    git_diff* diff = nullptr;
    const TreePointer tree = folderIn(repository_, commitNamed(repository_, revision).get(), {});
    if (git_diff_tree_to_index(&diff, repository_, tree.get(), index_, nullptr) != 0)
        return Failure{{}, QString::fromUtf8(git_error_last()->message)};
    return withOldSidesOf(*DiffPointer(diff), ofIndex);
}

Result<Snapshot> GitRepository::withOldSidesOf(const git_diff& diff, Snapshot snapshot) const {
    for (const git_diff_delta* delta : deltasOf(diff)) {
        const git_diff_file& old = delta->old_file;
        const QString path = relativePath(prefix_, QFile::decodeName(old.path));
        if (delta->status == GIT_DELTA_CONFLICTED || old.mode == GIT_FILEMODE_LINK ||
            old.mode == GIT_FILEMODE_COMMIT || path.startsWith(u"../") || isLeftOut(path))
            continue;
        if (git_oid_is_zero(&old.id) != 0) {
            snapshot.insert(path, std::nullopt);
            continue;
        }
        const auto bytes = blob(bytesOf(&old.id), path);
        if (!bytes && isPartial())
            return Failure{
                path,
                Tr::tr(
                    "This clone is partial, and lacks the earlier text. “git fetch --refetch --no-filter” gets it.")};
        // Of a file that is too large to read, it only matters that it is there.
        snapshot.insert(path, bytes ? *bytes : QByteArray());
    }
    return snapshot;
}

QHash<QString, QString> GitRepository::renamesSince(const QString& revision) const {
    const auto diff = diffToDisk(repository_, revision, prefix_);
    git_diff_find_options options;
    git_diff_find_options_init(&options, GIT_DIFF_FIND_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_FOR_UNTRACKED;
    QHash<QString, QString> renames;
    if (!diff || git_diff_find_similar(diff->get(), &options) != 0)
        return renames;
    for (const git_diff_delta* delta : deltasOf(**diff)) {
        if (delta->status == GIT_DELTA_RENAMED)
            renames.insert(relativePath(prefix_, QFile::decodeName(delta->old_file.path)),
                           relativePath(prefix_, QFile::decodeName(delta->new_file.path)));
    }
    return renames;
}

Step GitRepository::stepOf(const QByteArray& commitId,
                           const std::function<bool(QByteArrayView)>& wanted) const {
    git_oid id;
    git_commit* found = nullptr;
    if (!index_ || git_oid_fromstr(&id, commitId.constData()) != 0 ||
        git_commit_lookup(&found, repository_, &id) != 0) {
        FileUses::noteUnrepeatable();
        return {};
    }
    const CommitPointer commit(std::exchange(found, nullptr));
    if (git_commit_parentcount(commit.get()) > 0 && git_commit_parent(&found, commit.get(), 0) != 0)
        FileUses::noteUnrepeatable();
    const CommitPointer parent(found);
    TreeComparison comparison{repository_, wanted};
    comparison.compare(folderIn(repository_, parent.get(), prefix_).get(),
                       folderIn(repository_, commit.get(), prefix_).get(), {}, 0);
    return {describe(commit.get()), parent ? bytesOf(git_commit_id(parent.get())).toHex() : QByteArray(),
            comparison.changes};
}

} // namespace diglot
