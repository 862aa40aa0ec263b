#include "versioning/working_tree.h"

#include "storage/disk.h"
#include "storage/git_repository.h"
#include "text/paths.h"
#include "text/tr.h"

namespace diglot {
namespace {

PendingFile::Change changeOf(QChar letter) {
    return letter == u'A' || letter == u'C' ? PendingFile::Added
           : letter == u'D'                 ? PendingFile::Deleted
           : letter == u'R'                 ? PendingFile::Renamed
                                            : PendingFile::Modified;
}

void readHeader(const QStringList& words, WorkingTree& tree) {
    if (words.value(1) == u"branch.head" && words.value(2) != u"(detached)") {
        tree.branch = words.value(2);
    } else if (words.value(1) == u"branch.upstream") {
        tree.upstream = words.value(2);
    } else if (words.value(1) == u"branch.ab") {
        tree.ahead = words.value(2).toInt();
        tree.behind = -words.value(3).toInt();
    }
}

// On standard input, since a command line holds only so many.
Result<QString> runOnFiles(const GitCommand& git, const QStringList& arguments, const PendingFiles& files) {
    QByteArray paths;
    for (const PendingFile& file : files) {
        paths += file.path.toUtf8() + '\0';
        if (file.change == PendingFile::Renamed)
            paths += file.formerPath.toUtf8() + '\0';
    }
    // With no path, git would act on all files.
    return files.isEmpty()
               ? QString()
               : git.local(arguments + QStringList{"--pathspec-from-file=-", "--pathspec-file-nul"}, paths);
}

} // namespace

Result<WorkingTree> WorkingTree::read(const GitCommand& git) {
    const auto listing = git.local({"--no-optional-locks", "status", "--porcelain=v2", "-z", "--branch",
                                    "--untracked-files=all", "--ignore-submodules=all"});
    if (!listing)
        return listing.failure();
    const GitRepository repository(git.root);
    const auto inProject = [folder = joinPath({}, repository.prefix())](const QString& path) {
        return relativePath(folder, path);
    };
    WorkingTree tree;
    tree.unfinished = repository.unfinishedCommand();
    const QStringList records = listing->split(u'\0', Qt::SkipEmptyParts);
    for (Index at = 0; at < records.size(); ++at) {
        const QString& record = records[at];
        // The path is the last field, and each kind of record has its own number of them.
        const auto pathAfter = [&](int fields) { return inProject(record.section(u' ', fields)); };
        if (record[0] == u'#') {
            readHeader(record.split(u' '), tree);
        } else if (record[0] == u'?') {
            tree.files.append({pathAfter(1), PendingFile::Unstaged, PendingFile::Added});
        } else if (record[0] == u'u') {
            tree.files.append({pathAfter(10), PendingFile::Conflicted});
        } else {
            const bool hasFormer = record[0] == u'2';
            const QString path = pathAfter(hasFormer ? 9 : 8);
            const QString former = hasFormer ? inProject(records.value(++at)) : QString();
            if (record[2] != u'.')
                tree.files.append({path, PendingFile::Staged, changeOf(record[2]), former});
            if (record[3] != u'.')
                tree.files.append({path, PendingFile::Unstaged, changeOf(record[3]), former});
        }
    }
    std::ranges::stable_sort(tree.files, {}, &PendingFile::path);
    return tree;
}

PendingFiles WorkingTree::in(PendingFile::Stage stage) const {
    PendingFiles found = files;
    found.removeIf([stage](const PendingFile& file) { return file.stage != stage; });
    return found;
}

Result<QString> stageFiles(const GitCommand& git, const PendingFiles& files) {
    for (const PendingFile& file : files) {
        const auto text =
            file.stage == PendingFile::Conflicted ? ProjectFiles(git.root).text(file.path) : Failure();
        if (text && QString(u'\n' + *text).contains(u"\n<<<<<<< ") && text->contains(u"\n>>>>>>> "))
            return Failure{
                file.path,
                Tr::tr("It still has conflict markers. Choose a version of each conflict, and save.")};
    }
    return runOnFiles(git, {"add", "--all"}, files);
}

Result<QString> unstageFiles(const GitCommand& git, const PendingFiles& files) {
    // Unlike restore, this also works before the first commit.
    return runOnFiles(git, {"reset", "--quiet"}, files);
}

Result<QString> discardFiles(const GitCommand& git, const PendingFiles& files) {
    constexpr Index mostPerCall = 200;
    PendingFiles tracked;
    QStringList untracked;
    for (const PendingFile& file : files) {
        if (file.change == PendingFile::Added)
            untracked.append(file.path);
        else
            tracked.append(file);
    }
    Result<QString> outcome = runOnFiles(git, {"restore", "--worktree"}, tracked);
    for (Index at = 0; outcome && at < untracked.size(); at += mostPerCall)
        outcome = git.local(QStringList{"clean", "--force", "--"} + untracked.mid(at, mostPerCall));
    return outcome;
}

Result<QString> commitStaged(const GitCommand& git, const QString& message) {
    return git.local({"commit", "--file=-"}, message.toUtf8());
}

Result<QString> continueUnfinished(const GitCommand& git, const QString& command) {
    static const QRegularExpression runsProgram(R"(^\s*(?:x|exec)\s)", QRegularExpression::MultilineOption);
    const auto plan =
        git.isTrusted ? Failure() : git.local({"rev-parse", "--git-path", "rebase-merge/git-rebase-todo"});
    const auto steps =
        plan ? readBytes(QDir(git.root).filePath(plan->trimmed()), {}, maxTextBytes) : Failure();
    if (steps && runsProgram.match(QString::fromUtf8(*steps)).hasMatch())
        return Failure{
            {}, Tr::tr("This rebase has a step that runs a program. Trust the project to go on from here.")};
    return git.local({command, "--continue"});
}

} // namespace diglot
