#include "project/settings/permissions.h"
#include "support/folder.h"
#include "support/suite.h"
#include "versioning/branches.h"
#include "versioning/working_tree.h"

#include <QFile>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

QString listingOf(const GitCommand& git) {
    const auto tree = WorkingTree::read(git);
    QStringList rows;
    for (const PendingFile& file : tree ? tree->files : PendingFiles())
        rows.append(QString("CSU"[file.stage]) + "MADR"[file.change] + ' ' + file.path);
    return tree ? rows.join(", ") : tree.failure().message();
}

PendingFiles pending(const GitCommand& git, PendingFile::Stage stage) {
    return WorkingTree::read(git)->in(stage);
}

// It leaves the file `ran` in the folder.
QString writeProgram(const Folder& folder, const QString& name) {
    folder.write(name, "#!/bin/sh\ntouch '" + folder.path("ran").toUtf8() + "'\n");
    QFile::setPermissions(folder.path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return '\'' + folder.path(name) + '\'';
}

struct Team {
    Team() {
        ours.commitAll();
        remote.git({"init", "-q", "--bare"});
        if (!addRemote(git, remote.path()) || !pushBranch(git))
            qFatal("the first push failed");
        theirs.git({"clone", "-q", remote.path(), "."});
    }

    const Folder ours{"//- a.md\nOne.\n"}, remote, theirs;
    const GitCommand git{ours.path()};
};

} // namespace

class GitClientTest : public QObject {
    Q_OBJECT
private slots:
    void everyKindOfChangeIsListedStagedAndDiscarded() {
        const Folder folder(
            "//- docs/说 明.md\nA\n//- docs/gone.md\nB\n//- docs/old.md\nSome longer text.\n//- top.md\nC\n");
        folder.commitAll();
        folder.write("docs/说 明.md", "A2\n");
        folder.write("docs/*.md", "new\n");
        folder.write("top.md", "C2\n");
        QVERIFY(QFile::remove(folder.path("docs/gone.md")));
        folder.git({"mv", "docs/old.md", "docs/new.md"});
        const GitCommand git(folder.path("docs"));
        const QString all = "UA *.md, UM ../top.md, UD gone.md, SR new.md, UM 说 明.md";
        QCOMPARE(listingOf(git), all);
        QVERIFY(stageFiles(git, pending(git, PendingFile::Unstaged).first(1)));
        QCOMPARE(listingOf(git), QString(all).replace("UA", "SA"));
        QVERIFY(unstageFiles(git, {}) && discardFiles(git, {}));
        QCOMPARE(listingOf(git), QString(all).replace("UA", "SA"));
        QVERIFY(unstageFiles(git, pending(git, PendingFile::Staged)));
        QVERIFY(discardFiles(git, pending(git, PendingFile::Unstaged)));
        QCOMPARE(folder.git({"status", "--porcelain"}), "");
    }

    void filesAreUnstagedBeforeTheFirstCommit() {
        const Folder folder("//- a.md\nA\n");
        folder.git({"init", "-q"});
        const GitCommand git(folder.path());
        QVERIFY(stageFiles(git, pending(git, PendingFile::Unstaged)) &&
                unstageFiles(git, pending(git, PendingFile::Staged)));
        QCOMPARE(listingOf(git), "UA a.md");
    }

    void aNameIsNeverAnOption() {
        const Team team;
        const QString before = WorkingTree::read(team.git)->branch;
        QVERIFY(!createBranch(team.git, "--detach") && !switchToBranch(team.git, {"--detach"}));
        QCOMPARE(WorkingTree::read(team.git)->branch, before);
    }

    void aNewBranchIsPushedAndATeammateSwitchesToIt() {
        const Team team;
        QVERIFY(createBranch(team.git, "灯/draft") && pushBranch(team.git));
        QCOMPARE(WorkingTree::read(team.git)->upstream, "origin/灯/draft");
        const GitCommand theirs(team.theirs.path());
        QVERIFY(pullBranch(theirs));
        const QList<Branch> branches = *listBranches(theirs);
        QCOMPARE(branches.size(), 2);
        QVERIFY(switchToBranch(theirs, *std::ranges::find(branches, true, &Branch::isRemote)));
        QCOMPARE(WorkingTree::read(theirs)->branch, "灯/draft");
    }

    void aConflictIsNotStagedWithItsMarkers() {
        const Team team;
        for (const Folder* side : {&team.theirs, &team.ours}) {
            side->write("a.md", side == &team.ours ? "Ours.\n" : "Theirs.\n");
            side->commitAll();
        }
        team.theirs.git({"push", "-q"});
        QVERIFY(pushBranch(team.git).failure().cause.contains("rejected"));
        QVERIFY(pullBranch(team.git).failure().cause.contains("CONFLICT"));
        QCOMPARE(listingOf(team.git), "CM a.md");
        QVERIFY(!stageFiles(team.git, pending(team.git, PendingFile::Conflicted)));
        team.ours.write("a.md", "Both.\n");
        QVERIFY(stageFiles(team.git, pending(team.git, PendingFile::Conflicted)) &&
                continueUnfinished(team.git, "merge"));
        QCOMPARE(WorkingTree::read(team.git)->ahead, 2);
        QVERIFY(pushBranch(team.git));
    }

    void aLocalCommandReachesNoRemote() {
        const Team team;
        QVERIFY(team.git.remote({"ls-remote"}));
        QVERIFY(team.git.local({"ls-remote"}).failure().cause.contains("not allowed"));
    }

    void anUntrustedRepositoryRunsNoProgram_data() {
        QTest::addColumn<QString>("setting");
        for (const char* setting :
             {"core.fsmonitor", "filter.lamp.clean", "remote.origin.receivepack", "remote.origin.uploadpack"})
            QTest::newRow(setting) << QString(setting);
        QTest::newRow("a hook") << QString();
    }
    void anUntrustedRepositoryRunsNoProgram() {
        QFETCH(const QString, setting);
        const Team team;
        const QString program =
            writeProgram(team.ours, setting.isEmpty() ? ".git/hooks/pre-push" : ".git/program");
        team.ours.write(".git/info/attributes", "*.md filter=lamp\n");
        if (!setting.isEmpty())
            team.ours.git({"config", setting, program});
        team.ours.write("a.md", "Two.\n");
        const auto work = [&team] {
            const GitCommand git(team.ours.path());
            std::ignore = WorkingTree::read(git);
            std::ignore = stageFiles(git, {{"a.md"}});
            std::ignore = commitStaged(git, "Two");
            std::ignore = pullBranch(git);
            std::ignore = pushBranch(git);
        };
        work();
        QVERIFY(!team.ours.has("ran"));
        trustProject(team.ours.path(), "/usr/bin/python3");
        work();
        QVERIFY(team.ours.has("ran"));
    }

    void aRemoteThatCameWithTheRepositoryIsRefused() {
        const Folder folder("//- a.md\nA\n");
        folder.commitAll();
        folder.git({"init", "-q", "--bare", "inner.git"});
        writeProgram(folder, "inner.git/hooks/pre-receive");
        const GitCommand git(folder.path());
        QVERIFY(addRemote(git, "./inner"));
        QVERIFY(pushBranch(git).failure().cause.contains("inside the repository"));
        QVERIFY(!folder.has("ran"));
    }
};

DIGLOT_SUITE(GitClientTest)
#include "git_client_test.moc"
