#include "storage/disk.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/suite.h"
#include "support/wait.h"
#include "workspace/workspace.h"

#include <QTest>

using namespace diglot;
using test::Folder;
using test::waitUntil;

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void followsFilesBeingAddedRenamedAndRemoved() {
        const Folder folder(test::apiProject);
        Workspace workspace(folder.path());
        const auto has = [&](const char* path) { return workspace.project().pages.of(path) != nullptr; };
        QVERIFY(waitUntil([&] { return has("docs/only_cn.rst"); }));
        folder.write("docs/new/a.md", "A");
        QVERIFY(waitUntil([&] { return has("docs/new/a.md"); }));
        QVERIFY(QFile::rename(folder.path("docs/new/a.md"), folder.path("docs/new/b.md")));
        QVERIFY(waitUntil([&] { return has("docs/new/b.md") && !has("docs/new/a.md"); }));
        QVERIFY(QDir(folder.path("docs/new")).removeRecursively());
        QVERIFY(waitUntil([&] { return !has("docs/new/b.md"); }));
        QVERIFY(!folder.has(".diglot"));
    }

    void aCleanFileReloadsEachTimeItIsReplaced() {
        const Folder folder("//- a.md\none");
        Workspace workspace(folder.path());
        const auto document = *workspace.open("a.md");
        for (const char* text : {"two", "three"}) {
            QVERIFY(writeBytes(folder.path("a.md"), {}, text));
            QVERIFY(waitUntil([&] { return document->text() == text; }));
        }
        folder.write("a.md", "in place");
        QVERIFY(waitUntil([&] { return document->text() == "in place"; }));
        QVERIFY(!document->buffer().isModified());
    }

    void savingNeverOverwritesAnUnseenChange() {
        const Folder folder("//- a.md\none");
        Workspace workspace(folder.path());
        const auto document = *workspace.open("a.md");
        document->replace({{0, 0}, "mine "});
        folder.write("a.md", "theirs");
        QVERIFY(!document->buffer().save());
        QCOMPARE(document->buffer().disk(), Buffer::Disk::Changed);
        QCOMPARE(folder.read("a.md"), "theirs");
        document->buffer().keepOwnVersion();
        QVERIFY(document->buffer().save());
        QCOMPARE(folder.read("a.md"), "mine one");
    }

    void docstringsOfOneFileShareItsBuffer() {
        const Folder folder("//- a.py\ndef f():\n    pass\ndef g():\n    '''G.'''\n");
        Workspace workspace(folder.path());
        const auto f = *workspace.open(DocumentId("a.py", "f"));
        const auto g = *workspace.open(DocumentId("a.py", "g"));
        const auto whole = *workspace.open("a.py");
        f->replace({{0, 0}, "F.\nMore."});
        g->replace({{1, 1}, "g"});
        f->replace({{0, 1}, ""});
        QCOMPARE(g->firstLine(), 6);
        whole->replace(difference(whole->text(), QString(whole->text()).replace("Gg.", "H.")));
        QCOMPARE(g->text(), "H.");
        QVERIFY(f->buffer().save());
        QCOMPARE(folder.read("a.py"),
                 "def f():\n    \"\"\".\n    More.\n    \"\"\"\n    pass\ndef g():\n    '''H.'''\n");
        whole->replace(difference(whole->text(), u"x = 1\n"));
        g->replace({{0, 0}, "lost?"});
        QVERIFY(!g->obstacle().isEmpty());
        QCOMPARE(whole->text(), "x = 1\n");
    }

    void anUnsavedDocstringReachesThePagesThatUseIt() {
        const Folder folder(test::apiProject);
        folder.write("docs/auto.rst", ".. autofunction:: pkg.clip");
        Workspace workspace(folder.path());
        const auto page = *workspace.open("docs/auto.rst");
        page->show(Language::English);
        const auto docstring = *workspace.open(DocumentId("pkg/core.py", "clip"));
        docstring->replace({{0, 5}, "Bound"});
        QVERIFY(waitUntil([&] { return page->analysis().blocks.value(1).html.contains("Bound a value."); }));
    }
};

DIGLOT_SUITE(WorkspaceTest)
#include "workspace_test.moc"
