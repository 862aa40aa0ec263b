#include "versioning/branches.h"
#include "storage/git_repository.h"

#include <QSet>

namespace diglot {

Result<QList<Branch>> listBranches(const GitCommand& git) {
    const auto listing = git.local(
        {"for-each-ref", "--sort=-committerdate", "--format=%(refname)", "refs/heads", "refs/remotes"});
    if (!listing)
        return listing.failure();
    const QStringList references = listing->split(u'\n', Qt::SkipEmptyParts);
    const QSet<QString> known(references.begin(), references.end());
    QList<Branch> branches;
    for (const QString& reference : references) {
        const bool isRemote = reference.startsWith(u"refs/remotes/");
        const QString localName = reference.section(u'/', 3);
        if (!isRemote || (localName != u"HEAD" && !known.contains("refs/heads/" + localName)))
            branches.append({reference.section(u'/', 2), isRemote});
    }
    return branches;
}

Result<QString> createBranch(const GitCommand& git, const QString& name) {
    return git.local({"switch", "--quiet", "--create=" + name});
}

Result<QString> switchToBranch(const GitCommand& git, const Branch& branch) {
    const QStringList arguments{"switch", "--quiet", branch.isRemote ? "--track" : "--no-guess", "--",
                                branch.name};
    return GitRepository(git.root).isPartial() ? git.remote(arguments) : git.local(arguments);
}

Result<bool> hasRemote(const GitCommand& git) {
    const auto names = git.local({"remote"});
    return names ? Result(!names->trimmed().isEmpty()) : names.failure();
}

Result<QString> addRemote(const GitCommand& git, const QString& address) {
    return git.local({"remote", "add", "--", "origin", address});
}

Result<QString> pullBranch(const GitCommand& git) {
    // Without a setting, git refuses to choose once both sides have new commits.
    const QStringList way = git.setting("pull.rebase").isEmpty() && git.setting("pull.ff").isEmpty()
                                ? QStringList{"-c", "pull.rebase=false"}
                                : QStringList();
    return git.remote(way + QStringList{"pull", "--no-edit"});
}

Result<QString> pushBranch(const GitCommand& git) {
    return git.remote({"-c", "push.autoSetupRemote=true", "push"});
}

} // namespace diglot
