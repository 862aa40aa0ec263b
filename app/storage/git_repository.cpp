#include "storage/git_repository.h"

#include "text/libgit2.h"
#include "text/paths.h"

#include <QFile>

#include <git2.h>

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
    git_repository_index(&index_, repository_);
    prefix_ = relativePath(QFile::decodeName(git_repository_workdir(repository_)), folder);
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

QString GitRepository::userName() const {
    git_config* config = nullptr;
    git_buf value{};
    QString name;
    if (repository_ && git_repository_config(&config, repository_) == 0 &&
        git_config_get_string_buf(&value, config, "user.name") == 0)
        name = QString::fromUtf8(value.ptr);
    git_buf_dispose(&value);
    git_config_free(config);
    return name;
}

} // namespace diglot
