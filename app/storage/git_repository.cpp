#include "storage/git_repository.h"

#include "text/libgit2.h"
#include "text/paths.h"

#include <QDir>

#include <git2.h>
#include <git2/sys/repository.h>

namespace diglot {

GitRepository::GitRepository(const QString& folder) {
    initializeLibgit2();
    if (openEnclosing(folder))
        return;
    close();
    // A repository held only in memory reads the folder's ignore files and the user's settings.
    git_odb* objects = nullptr;
    if (git_odb_new(&objects) == 0 && git_repository_wrap_odb(&repository_, objects) == 0)
        git_repository_set_workdir(repository_, QFile::encodeName(folder).constData(), 0);
    git_odb_free(objects);
}

GitRepository::~GitRepository() {
    close();
}

bool GitRepository::openEnclosing(const QString& folder) {
    if (git_repository_open_ext(&repository_, QFile::encodeName(folder).constData(), 0, nullptr) != 0 ||
        git_repository_is_bare(repository_) != 0)
        return false;
    const QString top = QFile::decodeName(git_repository_workdir(repository_));
    // For "commit -a" and "commit FILE", git gives its hooks the index of the commit in another file.
    if (const QByteArray other = qgetenv("GIT_INDEX_FILE"); !other.isEmpty() &&
                                                            isWithin(top, QDir::currentPath() + u'/') &&
                                                            git_index_open(&index_, other.constData()) == 0)
        git_repository_set_index(repository_, index_);
    else
        git_repository_index(&index_, repository_);
    prefix_ = relativePath(top, folder);
    // A folder that was opened on purpose has pages, even if a repository above ignores all of it.
    return prefix_.isEmpty() || !ignores({}, true);
}

void GitRepository::close() {
    git_index_free(std::exchange(index_, nullptr));
    git_repository_free(std::exchange(repository_, nullptr));
    prefix_.clear();
}

bool GitRepository::ignores(const QString& path, bool isFolder) const {
    const QByteArray name = QFile::encodeName(joinPath(prefix_, path) + (isFolder ? "/" : ""));
    if (index_ && (isFolder ? git_index_find_prefix(nullptr, index_, name.constData()) == 0
                            : git_index_get_bypath(index_, name.constData(), 0) != nullptr))
        return false;
    int ignored = 0;
    return repository_ && git_ignore_path_is_ignored(&ignored, repository_, name.constData()) == 0 &&
           ignored != 0;
}

bool GitRepository::isUnmerged(const QString& path) const {
    const git_index_entry *base = nullptr, *ours = nullptr, *theirs = nullptr;
    return index_ && git_index_conflict_get(&base, &ours, &theirs, index_,
                                            QFile::encodeName(joinPath(prefix_, path)).constData()) == 0;
}

bool GitRepository::isLeftOut(const QString& path) const {
    const git_index_entry* entry =
        index_ ? git_index_get_bypath(index_, QFile::encodeName(joinPath(prefix_, path)).constData(), 0)
               : nullptr;
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
}

bool GitRepository::isPartial() const {
    return setting("remote.origin.promisor") == u"true" || !setting("extensions.partialclone").isEmpty();
}

QString GitRepository::unfinishedCommand() const {
    switch (index_ ? git_repository_state(repository_) : GIT_REPOSITORY_STATE_NONE) {
    case GIT_REPOSITORY_STATE_NONE:
    case GIT_REPOSITORY_STATE_BISECT:
        return {};
    case GIT_REPOSITORY_STATE_MERGE:
        return u"merge"_s;
    case GIT_REPOSITORY_STATE_REVERT:
    case GIT_REPOSITORY_STATE_REVERT_SEQUENCE:
        return u"revert"_s;
    case GIT_REPOSITORY_STATE_CHERRYPICK:
    case GIT_REPOSITORY_STATE_CHERRYPICK_SEQUENCE:
        return u"cherry-pick"_s;
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX:
        return u"am"_s;
    default:
        return u"rebase"_s;
    }
}

QString GitRepository::userName() const {
    return setting("user.name");
}

QString GitRepository::originUrl() const {
    return setting("remote.origin.url");
}

QString GitRepository::setting(const char* key) const {
    git_config* config = nullptr;
    git_buf value{};
    QString name;
    if (repository_ && git_repository_config(&config, repository_) == 0 &&
        git_config_get_string_buf(&value, config, key) == 0)
        name = QString::fromUtf8(value.ptr);
    git_buf_dispose(&value);
    git_config_free(config);
    return name;
}

} // namespace diglot
