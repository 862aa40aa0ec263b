#include "review/committing.h"
#include "review/fingerprint.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"
#include "text/hash.h"

#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

const char* const manual = R"(
//- docs/a.md
# Lamps

![Bulb](bulb.svg) and [wires](b.md).
//- docs/b.md
# Wires

A long enough page on wires, their colours, and how they are joined.

See [the old page](old.md).
//- docs/bulb.svg
<svg/>
)";

/// The places of what `check` reports.
QString reported(const QString& path, const QStringList& options) {
    const test::Outcome outcome = cli(QStringList{"check", path} + options);
    QStringList places;
    for (const QString& line : outcome.output.split(u'\n', Qt::SkipEmptyParts))
        places.append(line.section(u':', 0, 1));
    return outcome.status == 2 ? outcome.errors : places.join(u' ');
}

QString rootOf(const Folder& folder) {
    return ProjectFiles(folder.path()).root();
}

} // namespace

class GitTest : public QObject {
    Q_OBJECT
private slots:
    void onlyWhatAChangeBreaksIsNew() {
        const Folder folder(manual);
        folder.commitAll();
        const QStringList since{"--since", "HEAD"};
        QCOMPARE(reported(folder.path(), {}), "docs/b.md:5");
        folder.git({"rm", "docs/bulb.svg"});
        QCOMPARE(reported(folder.path(), since), "docs/a.md:3");
        folder.git({"reset", "--hard"});
        QVERIFY(QFile::rename(folder.path("docs/b.md"), folder.path("docs/c.md")));
        QCOMPARE(reported(folder.path(), since), "docs/a.md:3");
        QVERIFY(QFile::rename(folder.path("docs/c.md"), folder.path("docs/b.md")));
        folder.write("docs/a.md", folder.read("docs/a.md") + "\nSee [the old page](old.md).\n");
        QCOMPARE(reported(folder.path(), since), "docs/a.md:5");
        folder.write("docs/b.md", "# Wires\n");
        QCOMPARE(reported(folder.path(), since), "");
    }

    void aBranchIsComparedWithWhereItLeft() {
        const Folder folder(manual);
        folder.commitAll();
        folder.git({"branch", "work"});
        folder.git({"branch", "-m", "trunk"});
        folder.write("docs/b.md", "# Wires\n");
        folder.commitAll();
        folder.git({"checkout", "work"});
        QCOMPARE(reported(folder.path(), {"--since", "trunk"}), "");
    }

    void theIndexIsCheckedAndNotTheDisk() {
        const Folder folder(manual);
        folder.commitAll();
        const QStringList hook{"--staged", "--since", "HEAD"};
        const QByteArray sound = folder.read("docs/a.md");
        folder.write("docs/a.md", sound + "\n![New](new.svg)\n");
        folder.write("docs/new.svg", "<svg/>");
        folder.write("docs/draft.md", "[Gone](gone.md)\n");
        QCOMPARE(reported(folder.path(), hook), "");
        folder.git({"add", "docs/a.md"});
        folder.write("docs/a.md", sound);
        QCOMPARE(reported(folder.path(), hook), "docs/a.md:5");
        QVERIFY(reported(folder.path(), {"--staged", "--fix"}).contains("only reads"));
    }

    void theHookWorksBeforeTheFirstCommit() {
        const Folder folder(manual);
        folder.git({"init"});
        folder.git({"add", "docs"});
        QCOMPARE(reported(folder.path(), {"--staged", "--since", "HEAD"}), "docs/b.md:5");
    }

    void aProjectMayLieInAWorktreeBelowItsRoot() {
        const Folder folder(manual);
        folder.write("docs/diglot.toml", "");
        folder.commitAll();
        folder.git({"worktree", "add", "other"});
        QVERIFY(QFile::remove(folder.path("other/docs/bulb.svg")));
        QCOMPARE(reported(folder.path("other/docs"), {"--since", "HEAD"}), "a.md:3");
        QVERIFY(cli({"check", folder.path("other/docs"), "--format", "github"})
                    .output.contains("file=docs/a.md,"));
    }

    void aCloneThatLacksHistorySaysWhatHelps_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QStringList>("help");
        QTest::newRow("shallow") << "--depth=1" << QStringList{"fetch", "--unshallow"};
        QTest::newRow("partial") << "--filter=blob:none" << QStringList{"fetch", "--refetch", "--no-filter"};
    }
    void aCloneThatLacksHistorySaysWhatHelps() {
        QFETCH(const QString, option);
        QFETCH(const QStringList, help);
        const Folder folder(manual);
        folder.commitAll();
        folder.write("docs/a.md", "[Gone](gone.md)\n");
        folder.commitAll();
        folder.git({"config", "uploadpack.allowFilter", "true"});
        folder.git({"clone", "--no-local", option, ".", "clone"});
        const QString command = "git " + help.join(u' ');
        QVERIFY(cli({"status", folder.path("clone")}).errors.contains(command));
        QVERIFY(reported(folder.path("clone"), {"--since", "HEAD~1"}).contains(command));
        folder.git(QStringList{"-C", "clone"} + help);
        QCOMPARE(reported(folder.path("clone"), {"--since", "HEAD~1"}), "docs/a.md:1");
    }

    void aPointerOfLfsCountsAsItsFile() {
        const Folder folder("//- a.md\n![Bulb](bulb.png)\n");
        const auto fingerprint = [&folder](const QByteArray& image) {
            folder.write("bulb.png", image);
            const Project project = Project::open(folder.path()).scanned();
            return fingerprintOf(project, project.pageFor("a.md"))->english;
        };
        const QByteArray image = "\x89PNG\r\n\xff";
        const auto real = fingerprint(image);
        QCOMPARE(fingerprint("version https://git-lfs.github.com/spec/v1\noid sha256:" +
                             hashOf(image).toLatin1() + "\nsize 7\n"),
                 real);
        QVERIFY(fingerprint(image + '!') != real);
    }

    void lineEndsThatGitConvertsAreNoChange() {
        const Folder folder(manual);
        folder.commitAll();
        const auto fingerprint = [&folder] {
            const Project project = Project::open(folder.path()).scanned();
            return fingerprintOf(project, project.pageFor("docs/a.md"))->english;
        };
        const auto clean = fingerprint();
        folder.git({"config", "core.autocrlf", "true"});
        folder.git({"rm", "-rq", "docs"});
        folder.git({"reset", "-q", "--hard"});
        QVERIFY(folder.read("docs/bulb.svg").contains("\r\n"));
        QCOMPARE(fingerprint(), clean);
        QCOMPARE(reported(folder.path(), {}), "docs/b.md:5");
        QCOMPARE(reported(folder.path(), {"--since", "HEAD"}), "");
    }

    void aPageIsCommittedBesideLfsButNotInAMerge() {
        const Folder folder(manual);
        folder.commitAll();
        folder.git({"config", "user.name", "Writer"});
        folder.git({"config", "user.email", "writer@example.org"});
        folder.git({"config", "filter.lfs.clean", "git-lfs clean -- %f"});
        folder.git({"branch", "work"});
        folder.write("docs/a.md", "# Bulbs\n");
        QVERIFY(commitFiles(rootOf(folder), {"docs/a.md"}, "Change"));
        folder.git({"checkout", "work"});
        folder.git({"merge", "--no-ff", "--no-commit", "-"});
        folder.write("docs/b.md", "# Cords\n");
        QVERIFY(commitFiles(rootOf(folder), {"docs/b.md"}, "Change")
                    .failure()
                    .cause.contains("git merge --continue"));
        QCOMPARE(folder.git({"diff", "--name-only"}).trimmed(), "docs/b.md");
    }
};

DIGLOT_SUITE(GitTest)
#include "git_test.moc"
