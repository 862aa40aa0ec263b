#include "assist/api/signature_sync.h"
#include "assist/snippets/section_snippets.h"
#include "checks/survey.h"
#include "project/workspace_edit.h"
#include "resolve/documents.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString files = R"py(
//- diglot.toml
dialect = 'mindspore'
//- pkg/__init__.py
def f(%1) -> int:
    """
    Do it.

    Args:
        a (int): First,
            on two lines.
        b (int): Second.
        c (int): Third.
    """
    raise KeyError(a)
//- docs/pkg.f.rst
.. py:function:: pkg.f(a, b, c)

    做。

    参数：
        - **a** (int) - 第一。
        - **b** (int) - 第二。
        - **c** (int) - 第三。
)py";

Changes changesToSync(const Folder& folder) {
    Project project = Project::open(folder.path()).scanned();
    project.settings.habits = surveyHabits(project);
    return syncedPages(project, project.pages.all);
}

void sync(const Folder& folder) {
    const ProjectFiles disk = Project::open(folder.path()).files;
    const auto changes = workspaceEditOf(Project::open(disk.root()), changesToSync(folder));
    for (const FileChange& change : *changes)
        QVERIFY(writeWorkspaceEdit(disk, {change}));
}

} // namespace

class SyncTest : public QObject {
    Q_OBJECT
private slots:
    void listsAreReorderedAndARenamedParameterKeepsItsText() {
        const Folder folder(files.arg("c, renamed, a"));
        sync(folder);
        const QString code = folder.read("pkg/__init__.py");
        const QString page = folder.read("docs/pkg.f.rst");
        QVERIFY2(code.contains("        c (int): Third.\n        renamed (int): Second.\n"
                               "        a (int): First,\n            on two lines.\n    \"\"\""),
                 qPrintable(code));
        QVERIFY2(page.contains("pkg.f(c, renamed, a)") &&
                     page.contains("第三。\n        - **renamed** (int) - 第二。\n        - **a**"),
                 qPrintable(page));
    }

    void anySignatureIsReachedInOneStep() {
        QRandomGenerator random(4);
        for (int round = 0; round < 25; ++round) {
            QStringList names{"a", "b", "c", "d", "e"};
            std::shuffle(names.begin(), names.end(), random);
            names.resize(random.bounded(1, 6));
            const Folder folder(files.arg(names.join(", ")));
            sync(folder);
            QStringList listed;
            static const QRegularExpression item(R"(- \*\*(\w)\*\*)");
            for (const auto& match : item.globalMatch(QString(folder.read("docs/pkg.f.rst"))))
                listed.append(match.captured(1));
            QCOMPARE(listed, names);
            QVERIFY2(changesToSync(folder).isEmpty(), qPrintable(names.join(", ")));
        }
    }

    void sectionsAreFilledFromTheBody() {
        const Folder folder(files.arg("a"));
        const Project project = Project::open(folder.path()).scanned();
        const SnippetSite site{
            {DocumentId("pkg/__init__.py", "f"), "Do it.\n\n"}, project, Language::English, 8};
        QVERIFY(offerSection(site, "raises").value().snippet.text.startsWith("Raises:\n    KeyError: "));
        QVERIFY(offerSection(site, "returns").value().snippet.text.startsWith("Returns:\n    int"));
    }

    void fieldsHaveMirrorsAndChoices() {
        const Snippet snippet = Snippet::expand(u"[[$n:x]] = [[?on|off]]; [[$n]]", {});
        QCOMPARE(snippet.text, "x = on; x");
        QCOMPARE(snippet.fields[1].choices, (QStringList{"on", "off"}));
        QCOMPARE(snippet.fields[2].name, snippet.fields[0].name);
    }

    void editsBetweenTwoTextsMakeTheSecond() {
        QRandomGenerator random(7);
        const auto anyText = [&random] {
            QString text;
            for (int length = random.bounded(30); length > 0; --length)
                text += QStringList{"a", "中", "\n", "\n", " ", "😀", "😁"}[random.bounded(7)];
            return text;
        };
        for (int round = 0; round < 2000; ++round) {
            const QString before = anyText();
            const QString after = anyText();
            QCOMPARE(withEdits(before, editsBetween(before, after)), after);
        }
    }
};

DIGLOT_SUITE(SyncTest)
#include "sync_test.moc"
