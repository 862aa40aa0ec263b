#include "project/location.h"
#include "project/pairing.h"
#include "project/project.h"
#include "project/settings/permissions.h"
#include "resolve/resolve.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

Project scan(const Folder& folder, const QString& inner = {}) {
    return Project::open(folder.path(inner)).scanned();
}

// A name that starts with "!" holds Chinese text.
void writePages(const Folder& folder, const QString& names) {
    for (const QString& name : names.split(' '))
        folder.write(QString(name).remove('!'), name.startsWith('!')
                                                    ? "这是 API 文档。"
                                                    : "In English, not 中文, with many more words.");
}

QString pairsOf(const Project& project) {
    QStringList pairs;
    for (const Page& page : project.pages.all)
        pairs.append(page.files.chinese + '|' + page.document(Language::English).spelling());
    return pairs.join(' ');
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT
private slots:
    void pairsByConvention_data() {
        QTest::addColumn<QString>("pairs");
        QTest::newRow("a_cn.rst a_en.md") << "a_cn.rst|a_en.md";
        QTest::newRow("A.md A_CN.md b.md b.zh-CN.md c.en.md c_ch.md")
            << "A_CN.md|A.md b.zh-CN.md|b.md c_ch.md|c.en.md";
        QTest::newRow("!a.rst a_en.rst abs__cn.rst abs_cn.rst") << "a.rst|a_en.rst abs__cn.rst| abs_cn.rst|";
        QTest::newRow("d/a.md d/en/a.md d/zh_cn/a.md d/b.md d/en/b.md")
            << "|d/a.md |d/b.md |d/en/b.md d/zh_cn/a.md|d/en/a.md";
        QTest::newRow("api/a.rst api/b.rst api_en/a.rst") << "api/a.rst|api_en/a.rst api/b.rst|";
        QTest::newRow("x/a.rst translations/zh_CN/x/a.rst translations/ja_JP/x/a.rst")
            << "translations/zh_CN/x/a.rst|x/a.rst";
        QTest::newRow("!lone.md other.md") << "lone.md| |other.md";
    }
    void pairsByConvention() {
        const Folder folder;
        writePages(folder, QTest::currentDataTag());
        QTEST(pairsOf(scan(folder)), "pairs");
    }

    void namesTheOtherLanguageLikeItsNeighbours_data() {
        QTest::addColumn<QString>("lone");
        QTest::addColumn<QString>("created");
        QTest::newRow("a_cn.rst") << "a_cn.rst" << "a_en.rst";
        QTest::newRow("A.md A_zh-CN.md B.md") << "B.md" << "B_zh-CN.md";
        QTest::newRow("!d/a.md d/a_en.md d/s/b_en.md e/c_cn.md e/c_en.md") << "d/s/b_en.md" << "d/s/b.md";
        QTest::newRow("d/en/a.md d/zh/a.md d/en/s/b.md") << "d/en/s/b.md" << "d/zh/s/b.md";
        QTest::newRow("a.rst translations/zh_CN/a.rst x/b.rst") << "x/b.rst" << "translations/zh_CN/x/b.rst";
        QTest::newRow("d/zh_CN/a.md") << "d/zh_CN/a.md" << "d/en/a.md";
    }
    void namesTheOtherLanguageLikeItsNeighbours() {
        QFETCH(QString, lone);
        const Folder folder;
        writePages(folder, QTest::currentDataTag());
        const Project project = scan(folder);
        QTEST(counterpartPath(*project.pages.of(lone), project.pages.all, {}), "created");
    }

    void entriesPairWithDocstrings() {
        const Folder folder(test::apiProject);
        folder.write("docs/api_en/pkg.clip.rst", "T\n=\n\n.. autofunction:: pkg.clip\n");
        const Project project = scan(folder);
        QCOMPARE(project.settings.dialect.name, "mindspore");
        const Page* gate = project.pages.of(DocumentId("pkg/core.py", "Gate.on"));
        QCOMPARE(gate->key(), "docs/api/pkg.Gate.rst");
        QCOMPARE(gate->document(Language::English), DocumentId("pkg/core.py", "Gate"));
        QCOMPARE(gate->entries.last().name, "pkg.Gate.on");
        QCOMPARE(project.pages.of("docs/api_en/pkg.clip.rst")->kind, Page::ApiEntries);
        QVERIFY(!project.pages.of("docs/demo.adoc")->isEditable());
    }

    void settingsOverrideWhatIsFound() {
        const Folder folder(
            "//- diglot.toml\ndocs = ['d', '文档']\nexclude = ['*.old.md', 'd/**/drafts']\ndialect = 'mindspore'\n"
            "[[pairs]]\nzh = '文档'\nen = 'd/manual'\n[[pairs]]\nzh = 'd/甲.md'\nen = 'd/first.md'\n[snippets.entry]\noptional = '，可省'\n");
        writePages(folder, "out.md d/a.old.md d/x/drafts/b.md d/manual/c.md 文档/c.md d/甲.md d/first.md");
        const Project project = scan(folder);
        QCOMPARE(pairsOf(project), "d/甲.md|d/first.md 文档/c.md|d/manual/c.md");
        QCOMPARE(project.settings.dialect.snippets["entry.optional"], "，可省");
        QVERIFY(project.failures.isEmpty());
    }

    void brokenSettingsAreNamedAndLeftAlone_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("syntax") << "version = 1\ndocs = = 1\n"_ba;
        QTest::newRow("type") << "version = 1\ndocs = 3\n"_ba;
        QTest::newRow("newer") << "\nversion = 2\n"_ba;
        QTest::newRow("dialect") << "\ndialect = 'other'\n"_ba;
        QTest::newRow("encoding") << "\n# \xD6\xD0\n"_ba;
    }
    void brokenSettingsAreNamedAndLeftAlone() {
        QFETCH(QByteArray, text);
        const Folder folder("//- a.md\nText");
        folder.write("diglot.toml", text);
        const Project project = scan(folder);
        QVERIFY(project.settings.failure->message().startsWith("diglot.toml:2: "));
        QCOMPARE(project.pages.all.size(), 1);
        QVERIFY(!writeConfig(project.files, project.foundConfig()));
        QCOMPARE(folder.read("diglot.toml"), text);
    }

    void writingSettingsKeepsCommentsAndLineEnds() {
        const Folder folder;
        folder.write(
            "diglot.toml",
            "# 我们的\r\nversion = 1\r\ndocs = ['旧'] # why\r\nsources = [ '.' ]\r\ndialect = 'paddle'\r\n[[pairs]]\r\nzh = 'a'\r\nen = 'b'\r\n");
        const ProjectFiles files(folder.path());
        Config config = *readConfig(files);
        config.docs = {"新"};
        config.dialect.clear();
        QVERIFY(writeConfig(files, config));
        QCOMPARE(
            folder.read("diglot.toml"),
            "# 我们的\r\nversion = 1\r\ndocs = [\"新\"] # why\r\nsources = [ '.' ]\r\n[[pairs]]\r\nzh = 'a'\r\nen = 'b'\r\n");
    }

    void anotherRepositoryIsReadOnlyWithPermission() {
        const Folder folder(
            "//- code/python/pkg/__init__.py\ndef f(): 'Doc.'\n//- docs/diglot.toml\nsources = ['../code']\n//- docs/f_cn.rst\n.. py:function:: pkg.f()\n");
        QCOMPARE(pairsOf(scan(folder, "docs")), "f_cn.rst|");
        QCOMPARE(scan(folder, "docs").sources.withheld, QStringList{"../code"});
        permitFolder(folder.path("docs"), folder.path("code"));
        QCOMPARE(pairsOf(scan(folder, "docs")), "f_cn.rst|../code/python/pkg/__init__.py::f");
    }

    void aFileBelongsToTheNearestMarkedFolder() {
        const Folder folder("//- a/diglot.toml\n//- a/b/c.py\n//- x/y.md\n");
        QCOMPARE(Location::of(folder.path("a/b/c.py::K.m"))->root, folder.path("a"));
        QCOMPARE(Location::of(folder.path("a/b/c.py::K.m"))->document, DocumentId("b/c.py", "K.m"));
        QCOMPARE(Location::of(folder.path("x/y.md"))->root, folder.path("x"));
        QVERIFY(!Location::of(folder.path("none")));
    }

    void aKeptPageStandsOnlyForItsOwnText() {
        const Folder folder("//- a.rst\nSaved.\n//- b.rst\n.. include:: a.rst\n");
        QVERIFY(!scan(folder).pages.facts["a.rst"].kept);
        Project project = Project::open(folder.path());
        project.keepsPages = true;
        project = project.scanned();
        const auto shown = [&project](const QString& path) {
            return readInProject(project, path, *project.textOf(path)).root.plainText();
        };
        QVERIFY(project.pages.facts["a.rst"].kept);
        QCOMPARE(shown("a.rst") + shown("b.rst"), "Saved.Saved.");
        project.files.setUnsaved({{"a.rst", "Typed."}});
        QCOMPARE(shown("a.rst") + shown("b.rst"), "Typed.Typed.");
        project = project.scanned();
        project.files.setUnsaved({});
        QCOMPARE(shown("a.rst"), "Saved.");
    }

    void ignoredFilesAreLeftOutOfALongList() {
        const Folder folder("//- .gitignore\n*0.rst\n");
        for (int number = 0; number < 600; ++number)
            folder.write(QString::number(number) + ".rst", "Text.");
        const QStringList paths = scan(folder).pages.facts.keys();
        QCOMPARE(paths.size(), 540);
        QCOMPARE(paths.filter("0.rst"), QStringList());
    }

    void everyShippedDialectIsComplete() {
        QCOMPARE(Dialect::presetNames(), (QStringList{"paddle", "mindspore"}));
        for (const QString& name : Dialect::presetNames()) {
            for (const char* table :
                 {"entry.", "docstring.", "rst_zh.", "rst_en.", "markdown_zh.", "markdown_en."}) {
                for (const char* key : {"args", "parameter", "optional", "default", "returns", "examples"})
                    QVERIFY2(Dialect::preset(name).snippets.contains(QString(table) + key), table);
            }
        }
    }
};

DIGLOT_SUITE(ProjectTest)
#include "project_test.moc"
