#include "project/settings/permissions.h"
#include "project/workspace_edit.h"
#include "resolve/documents.h"
#include "review/committing.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"
#include "workspace/trusted_runs.h"

#include <QFile>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const char* const files = R"py(
//- diglot.toml
version = 1
//- pkg/__init__.py
def twice(x):
    """
    >>> twice(2)
    5
    """
    return 2 * x

def forever():
    """
    >>> while True: pass
    """
//- docs/conf.py
open("ran", "w").close()
//- docs/index.rst
Title
=====

See :ref:`nowhere`.
)py";

} // namespace

class TrustTest : public QObject {
    Q_OBJECT
private slots:
    void sphinxRunsOnlyOnceTrusted() {
        const Folder folder(files);
        const Project project = Project::open(folder.path()).scanned();
        QString log;
        const auto build = [&] {
            return SphinxBuild::run(project, "docs/index.rst", [&log](const QString& more) { log += more; });
        };
        QVERIFY(!build());
        QVERIFY(!folder.has("docs/ran"));
        trustProject(project.files.root(), test::python());
        const auto built = build();
        QVERIFY(built && built->hasSucceeded && QFile::exists(built->result));
        QVERIFY(log.contains("nowhere"));
        QCOMPARE(built->problems.size(), 1);
        QCOMPARE(built->problems[0].path, "docs/index.rst");
        QCOMPARE(built->problems[0].line, 4);
    }

    void anExampleIsRunAndItsOutputOffered() {
        const Folder folder(files);
        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(!ExampleRun::of(project, DocumentId("pkg/__init__.py", "twice")));
        trustProject(project.files.root(), test::python());
        const auto run = ExampleRun::of(project, DocumentId("pkg/__init__.py", "twice"));
        QVERIFY2(run, run ? "" : qPrintable(run.failure().message()));
        const QByteArray before = folder.read("pkg/__init__.py");
        QVERIFY(writeWorkspaceEdit(project.files, *workspaceEditOf(project, run->update)));
        QCOMPARE(folder.read("pkg/__init__.py"), QByteArray(before).replace("    5\n", "    4\n"));
        QVERIFY(!ExampleRun::of(project, DocumentId("pkg/__init__.py", "forever"), 1));
    }

    void aCommitTakesOnlyItsFilesAndHooksNeedTrust() {
        const Folder folder(files);
        folder.commitAll();
        folder.write(".git/hooks/pre-commit", "#!/bin/sh\necho refused by the hook\nexit 1\n");
        QFile::setPermissions(folder.path(".git/hooks/pre-commit"), QFile::ReadOwner | QFile::ExeOwner);
        folder.write("docs/index.rst", "New");
        folder.write("docs/other.rst", "Staged");
        folder.git({"add", "docs/other.rst"});
        const QString root = Project::open(folder.path()).files.root();
        QVERIFY(commitFiles(root, {"docs/index.rst"}, "--message"));
        QCOMPARE(folder.git({"show", "--name-only", "--format=%s"}).simplified(), "--message docs/index.rst");
        trustProject(root, test::python());
        QVERIFY(
            commitFiles(root, {"docs/other.rst"}, "More").failure().cause.contains("refused by the hook"));
    }
};

DIGLOT_SUITE(TrustTest)
#include "trust_test.moc"
