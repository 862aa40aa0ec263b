#include "features/git/git_commands.h"

#include "features/problems/conflict_commands.h"
#include "page/progress_dialog.h"
#include "storage/git_repository.h"
#include "versioning/branches.h"
#include "workbench/form_dialog.h"
#include "workbench/workbench.h"

#include <QLineEdit>
#include <QListWidget>

namespace diglot {
namespace {

QString rootOf(Workbench& window) {
    return window.workspace()->project().files.root();
}

// For a question to git that changes nothing.
template <typename Answer>
std::optional<Answer> askGit(Workbench& window, Result<Answer> (*ask)(const GitCommand&)) {
    Result<Answer> answer;
    if (!runWithProgress(window.widget(), Tr::tr("Asking git…"),
                         [&, root = rootOf(window)](const Progress& progress) {
                             answer = ask(GitCommand(root, progress));
                         }))
        return {};
    if (!answer)
        showFailure(window.widget(), Tr::tr("Git cannot be used here."), answer.failure());
    return answer ? std::optional(*answer) : std::nullopt;
}

bool saveForGit(Workbench& window) {
    return confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                              Tr::tr("A commit is of the saved files. Save your changes first?"));
}

bool confirmLoss(Workbench& window, const QString& action, const QString& question) {
    return FormDialog(window.widget(), action, question).run([] { return true; });
}

Result<bool> knowsAuthor(const GitCommand& git) {
    return bool(git.local({"var", "GIT_AUTHOR_IDENT"}));
}

bool askForAuthorIfUnknown(Workbench& window) {
    if (askGit(window, knowsAuthor).value_or(true))
        return true;
    FormDialog dialog(
        window.widget(), Tr::tr("Continue"),
        Tr::tr("Git signs each commit with a name and an address. They are kept for this repository."));
    const QLineEdit* name = dialog.addLine(Tr::tr("Your name"), GitRepository(rootOf(window)).userName());
    const QLineEdit* address = dialog.addLine(Tr::tr("Your e-mail address"));
    return dialog.run([&] {
        return !name->text().trimmed().isEmpty() && address->text().contains(u'@');
    }) && runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not commit."),
                 [name = name->text().trimmed(), address = address->text().trimmed()](const GitCommand& git) {
                     const auto named = git.local({"config", "--", "user.name", name});
                     return named ? git.local({"config", "--", "user.email", address}) : named;
                 });
}

bool askForRemoteIfNone(Workbench& window) {
    if (const auto has = askGit(window, hasRemote); !has || *has)
        return has.has_value();
    FormDialog dialog(window.widget(), Tr::tr("Add Remote"),
                      Tr::tr("This repository has no remote yet. It will be called origin."));
    const QLineEdit* address = dialog.addLine(Tr::tr("Its address, or its folder"));
    return dialog.run([&] { return !address->text().trimmed().isEmpty(); }) &&
           runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not add the remote."),
                  [address = address->text().trimmed()](const GitCommand& git) {
                      return addRemote(git, address);
                  });
}

} // namespace

bool runGit(Workbench& window, const QString& doing, const QString& failed, const GitStep& step) {
    Result<QString> outcome;
    PendingFiles conflicts;
    runWithProgress(window.widget(), doing, [&, root = rootOf(window)](const Progress& progress) {
        outcome = step(GitCommand(root, progress));
        if (const auto tree = outcome ? Failure() : WorkingTree::read(GitCommand(root)))
            conflicts = tree->in(PendingFile::Conflicted);
    });
    window.workspace()->refresh();
    if (outcome)
        return true;
    showFailure(window.widget(), failed, outcome.failure());
    if (!conflicts.isEmpty()) {
        window.showPanel("changes");
        showConflictIn(window, conflicts.first().path);
    }
    return false;
}

void stageChosen(Workbench& window, const PendingFiles& files) {
    if (saveForGit(window))
        runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not stage."),
               [files](const GitCommand& git) { return stageFiles(git, files); });
}

void unstageChosen(Workbench& window, const PendingFiles& files) {
    runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not unstage."),
           [files](const GitCommand& git) { return unstageFiles(git, files); });
}

void discardChosen(Workbench& window, const PendingFiles& files) {
    constexpr Index mostNamed = 12;
    QStringList names;
    for (const PendingFile& file : files.mid(0, mostNamed))
        names.append(file.change == PendingFile::Added
                         ? Tr::tr("%1 (new, and will be deleted)").arg(file.path)
                         : file.path);
    if (confirmLoss(window, Tr::tr("Discard"),
                    Tr::tr("Files whose saved changes will be lost for good: %1.").arg(files.size()) +
                        "\n\n" + names.join(u'\n') + (files.size() > mostNamed ? "\n…" : "")))
        runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not discard."),
               [files](const GitCommand& git) { return discardFiles(git, files); });
}

bool commitPending(Workbench& window, const QString& message) {
    const auto tree = saveForGit(window) ? askGit(window, WorkingTree::read) : std::nullopt;
    if (!tree || !askForAuthorIfUnknown(window))
        return false;
    const bool isCommitted =
        runGit(window, Tr::tr("Committing…"), Tr::tr("Could not commit."),
               [tree = *tree, message](const GitCommand& git) {
                   // What else was edited meanwhile does not belong in a merge.
                   const bool takesAll = tree.unfinished.isEmpty() && tree.in(PendingFile::Staged).isEmpty();
                   const auto staged =
                       stageFiles(git, tree.in(PendingFile::Conflicted) +
                                           (takesAll ? tree.in(PendingFile::Unstaged) : PendingFiles()));
                   return !staged                     ? staged
                          : tree.unfinished.isEmpty() ? commitStaged(git, message)
                                                      : continueUnfinished(git, tree.unfinished);
               });
    if (isCommitted)
        window.say(Tr::tr("Committed."));
    return isCommitted;
}

void abortUnfinished(Workbench& window, const QString& command) {
    if (confirmLoss(
            window, Tr::tr("Give Up"),
            Tr::tr(
                "The files go back to how they were before “git %1”. Conflicts that you have resolved are lost.")
                .arg(command)))
        runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not give it up."),
               [command](const GitCommand& git) { return git.local({command, "--abort"}); });
}

void askForNewBranch(Workbench& window) {
    FormDialog dialog(window.widget(), Tr::tr("Create Branch"),
                      Tr::tr("It starts from the current commit, and your changes come along."));
    const QLineEdit* field = dialog.addLine(Tr::tr("Name"));
    if (!dialog.run([field] { return !field->text().trimmed().isEmpty(); }))
        return;
    const QString name = field->text().simplified().replace(u' ', u'-');
    if (runGit(window, Tr::tr("Asking git…"), Tr::tr("Could not create the branch."),
               [name](const GitCommand& git) { return createBranch(git, name); }))
        window.say(Tr::tr("You are now on the branch %1.").arg(name));
}

void askForBranch(Workbench& window) {
    auto branches = askGit(window, listBranches);
    if (!branches)
        return;
    branches->removeIf([current = GitRepository(rootOf(window)).branch()](const Branch& each) {
        return each.name == current;
    });
    if (branches->isEmpty())
        return askForNewBranch(window);
    constexpr int wantsNew = 2;
    FormDialog dialog(window.widget(), Tr::tr("Switch Branch"),
                      Tr::tr("Text that you have not saved stays in its editor."));
    QLineEdit* filter = dialog.addLine(Tr::tr("Name"));
    auto* list = dialog.add(new QListWidget);
    list->setAccessibleName(Tr::tr("Branches"));
    for (const Branch& branch : std::as_const(*branches))
        list->addItem(branch.name);
    list->setCurrentRow(0);
    QObject::connect(filter, &QLineEdit::textChanged, list, [&](const QString& typed) {
        list->setCurrentRow(-1);
        for (int row = list->count() - 1; row >= 0; --row) {
            list->setRowHidden(row, !list->item(row)->text().contains(typed, Qt::CaseInsensitive));
            if (!list->isRowHidden(row) && (!list->currentItem() || list->currentItem()->text() != typed))
                list->setCurrentRow(row);
        }
        dialog.validate();
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    dialog.addChoice(Tr::tr("New Branch…"), wantsNew);
    if (!dialog.run([list] { return list->currentRow() >= 0; }))
        return dialog.result() == wantsNew ? askForNewBranch(window) : void();
    const Branch branch = branches->value(list->currentRow());
    if (runGit(window, Tr::tr("Switching…"), Tr::tr("Could not switch."),
               [branch](const GitCommand& git) { return switchToBranch(git, branch); }))
        window.say(Tr::tr("You are now on the branch %1.")
                       .arg(branch.isRemote ? branch.name.section(u'/', 1) : branch.name));
}

void pullFromRemote(Workbench& window) {
    if (askForRemoteIfNone(window) &&
        runGit(window, Tr::tr("Pulling…"), Tr::tr("Could not pull."), pullBranch))
        window.say(Tr::tr("The branch has all that its remote has."));
}

void pushToRemote(Workbench& window) {
    if (askForRemoteIfNone(window) &&
        runGit(window, Tr::tr("Pushing…"), Tr::tr("Could not push."), pushBranch))
        window.say(Tr::tr("The remote has all of this branch's commits."));
}

} // namespace diglot
