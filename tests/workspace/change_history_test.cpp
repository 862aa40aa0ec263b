#include "support/folder.h"
#include "support/suite.h"
#include "workspace/workspace.h"

#include <QTest>

using namespace diglot;
using enum ChangeHistory::Direction;

namespace {

const QByteArray oddlySaved = "\xEF\xBB\xBFone\r\ntwo\nthree\r\n";
const QString oddText = "one\ntwo\nthree\n";

} // namespace

class ChangeHistoryTest : public QObject {
    Q_OBJECT
private slots:
    void filesComeGoAndMoveInOneStep() {
        const test::Folder folder(
            "//- kept.md\nold\n//- moved.md\nmoved\n//- .diglot/reviews/moved.md.review/1.toml\n");
        folder.write("gone.md", oddlySaved);
        folder.commitAll();
        Workspace workspace(folder.path());
        QVERIFY(workspace.apply({{"kept.md", "old\n", "new\n"},
                                 {"gone.md", oddText, {}},
                                 {"moved.md", "moved\n", "moved on\n", "新 名.md"},
                                 {"deep/er/made.md", {}, "made\n"},
                                 FileChange::ofAsset("p.png", QByteArray("\0\xFF", 2))}));
        const QString changed = folder.git({"status", "--porcelain"});
        QCOMPARE(folder.read("新 名.md") + folder.read("kept.md") + folder.read("p.png"),
                 QByteArray("moved on\nnew\n\0\xFF", 15));
        QVERIFY(!folder.has("gone.md") && folder.has(".diglot/reviews/新 名.md.review/1.toml"));
        QVERIFY(*workspace.undoOrRedo(Undo, nullptr));
        QCOMPARE(folder.git({"status", "--porcelain"}), "");
        QVERIFY(!folder.has("deep") && workspace.modifiedBuffers().isEmpty());
        QVERIFY(*workspace.undoOrRedo(Redo, nullptr));
        QCOMPARE(folder.git({"status", "--porcelain"}), changed);
    }

    void oneFailureLeavesEverythingAsItWas() {
        const test::Folder folder("//- a.md\na\n//- b.md\nb\n//- locked.md\nlocked\n");
        folder.write("odd.md", oddlySaved);
        QVERIFY(QFile::setPermissions(folder.path("locked.md"), QFile::ReadOwner));
        folder.commitAll();
        Workspace workspace(folder.path());
        const WorkspaceEdit start{{"new/c.md", {}, "c\n"}, {"odd.md", oddText, {}}, {"a.md", "a\n", "A\n"}};
        for (const WorkspaceEdit& end :
             {WorkspaceEdit{{"b.md", "stale\n", "B\n"}},
              {{"b.md", "b\n", "b\n", "locked.md"}},
              {{"b.md", "b\n", "b\n", "d.md"}, {"locked.md", "locked\n", "open\n"}},
              {{"../outside.md", {}, "x"}}}) {
            QVERIFY(!workspace.apply(start + end));
            QVERIFY(!writeWorkspaceEdit(workspace.project().files, start + end));
            QCOMPARE(folder.git({"status", "--porcelain"}), "");
            QVERIFY(!folder.has("new") && workspace.modifiedBuffers().isEmpty());
        }
        QVERIFY(!*workspace.undoOrRedo(Undo, nullptr));
    }

    void undoingNeverTakesLaterTextAlong() {
        const test::Folder folder("//- a.md\na\n//- b.md\nb\n");
        Workspace workspace(folder.path());
        QVERIFY(workspace.apply({{"a.md", "a\n", "a\n", "c.md"}, {"b.md", "b\n", "see c\n"}}));
        folder.write("b.md", "see c, said another program\n");
        QCOMPARE(workspace.undoOrRedo(Undo, nullptr).failure().path, "b.md");
        QVERIFY(folder.has("c.md") && folder.read("b.md").contains("another"));
        QVERIFY(workspace.apply({{"new.md", {}, "new\n"}}));
        const auto made = *workspace.open("new.md");
        made->replace({{0, 0}, "typed "});
        QVERIFY(!*workspace.undoOrRedo(Undo, &made->buffer()));
        QVERIFY(!workspace.undoOrRedo(Undo, nullptr));
        QVERIFY(folder.has("new.md"));
    }

    void eachBufferUndoesTheLastStepThatConcernsIt() {
        const test::Folder folder("//- a.md\na\n//- b.md\nb\n//- c.md\nc\n");
        Workspace workspace(folder.path());
        const auto a = *workspace.open("a.md"), b = *workspace.open("b.md"), c = *workspace.open("c.md");
        QVERIFY(workspace.apply({{"a.md", "a\n", "A\n"}, {"b.md", "b\n", "B\n"}}));
        QVERIFY(workspace.apply({{"c.md", "c\n", "C\n"}}));
        c->replace({{0, 0}, "typed "});
        QVERIFY(*workspace.undoOrRedo(Undo, &a->buffer()));
        QCOMPARE(a->text() + b->text() + c->text(), "a\nb\ntyped C\n");
    }

    void changesOnNeighbouringLinesAreApartUnlessTheyAreDrawn() {
        QCOMPARE(partsOf({"a.rst", "- a\n- a\n\nAb\n==\n", "- b\n- b\n\nAbc\n===\n"}).size(), 3);
    }
};

DIGLOT_SUITE(ChangeHistoryTest)
#include "change_history_test.moc"
