#pragma once

#include "text/range.h"

struct git_index;
struct git_repository;

namespace diglot {

/// What git knows about a folder. A folder outside any repository still has its `.gitignore` files read.
class GitRepository {
public:
    explicit GitRepository(const QString& folder);
    ~GitRepository();
    Q_DISABLE_COPY_MOVE(GitRepository)

    /// `path` is relative to the folder. As in git, what is tracked is never ignored.
    bool ignores(const QString& path, bool isFolder) const;
    /// `user.name`, or empty.
    QString userName() const;

private:
    bool openEnclosing(const QString& folder);
    void close();

    git_repository* repository_ = nullptr;
    git_index* index_ = nullptr;
    QString prefix_; ///< The folder's path within the repository.
};

} // namespace diglot
