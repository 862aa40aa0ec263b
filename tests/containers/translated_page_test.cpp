#include "bilingual/translation_state.h"
#include "checks/checked_folder.h"
#include "containers/catalogues/catalogues.h"
#include "render/shown_page.h"
#include "resolve/originals.h"
#include "storage/git_history.h"
#include "support/suite.h"
#include "support/translated_site.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

struct Opened {
    explicit Opened(const Folder& folder, const QString& address = test::installTranslation)
        : project(Project::open(folder.path()).scanned()), id(project.completed(documentNamed(address))),
          file(*project.files.text(id.path)),
          page(std::move(*openContained(id, file, surroundingsOf(project)))) {}

    Edit editOf(const QString& before, const QString& after) const {
        const Index at = page->text().indexOf(before);
        return difference(before, after).shifted(at);
    }
    void replace(const QString& before, const QString& after) {
        page->replace(editOf(before, after)).applyTo(file);
    }

    const Project project;
    const DocumentId id;
    QString file;
    const std::unique_ptr<ContainedText> page;
};

QString publishedWords(const Folder& folder, const QString& address) {
    const Project project = Project::open(folder.path()).scanned();
    const DocumentId id = project.completed(documentNamed(address));
    const LinkPolicy links{[](const QString& page, const QString&) { return page; },
                           [](const QString& path) { return path; }};
    const Tree tree = resolve(project, readInProject(project, id, *documentText(project, id))).tree;
    return test::wordsIn(renderBody(project, tree, project.pages.languageOf(id), links));
}

QString siteWith(const QString& page, const QString& text, const QString& entries, const QString& more = {}) {
    return "//- conf.py\nextensions = ['myst_parser']\n//- " + page + '\n' + text +
           "\n//- locales/zh_CN/LC_MESSAGES/a.po\n" + test::catalogueHead + '\n' + entries + '\n' + more;
}

QString entry(const QString& id, const QString& translation) {
    return "msgid \"" + id + "\"\nmsgstr \"" + translation + "\"\n\n";
}

QStringList findingsIn(const Folder& folder) {
    QStringList found;
    for (const LocatedProblem& each : test::problemsIn(folder))
        found.append(u"%1 %2:%3"_s.arg(each.problem.rule, each.path.section('/', -1)).arg(each.line));
    return found;
}

const QString translationOfA = "locales/zh_CN/LC_MESSAGES/a.po::a";

} // namespace

class TranslatedPageTest : public QObject {
    Q_OBJECT
private slots:
    void isTheOriginalWithEachMessageReplaced() {
        const Folder folder(test::translatedSite);
        QCOMPARE(
            Opened(folder).page->text(),
            ".. _installing:\n\n安装\n==========\n\n先加入冷水::\n\n    kettle fill\n\n见下文。\n\n水壶两分钟烧开。\n\n见下文。\n\n"
            "Read the `manual <https://example.org/manual>`_ now.\n");
    }

    void publishesTheOriginalOfAFuzzyMessageAndTheTitlesOfOtherPages() {
        const Folder folder(test::translatedSite);
        QCOMPARE(
            publishedWords(folder, test::installTranslation),
            "h1 安装 先加入冷水: kettle fill 见下文。 The kettle boils in three minutes. 见下文。 Read the manual now.");
        QCOMPARE(publishedWords(folder, test::guideCatalogue + u"::guide/use"_s),
                 "h1 使用 参见 安装 。 见下文。");
    }

    void anEditChangesItsEntryAlone() {
        const Folder folder(test::translatedSite);
        Opened opened(folder);
        QString expected = opened.file;
        opened.replace("两分钟", "三分钟");
        expected.replace("fuzzy, no-wrap\n#| msgid \"The kettle boils in two minutes.\"", "no-wrap")
            .replace("两分钟", "三分钟");
        QCOMPARE(opened.file, expected);
        opened.replace("见下文", "详见下文");
        QCOMPARE(opened.page->text().count("详见下文"), 2);
        QCOMPARE(opened.file, expected.replace("见下文", "详见下文"));
    }

    void whatNoMessageHoldsIsLocked() {
        const Folder folder(test::translatedSite);
        const Opened opened(folder);
        for (const auto& [before, after] : {std::pair{"kettle fill", "kettle empty"},
                                            {"==========", "===="},
                                            {"安装\n=", "安装="},
                                            {"先加入", "先\n加入"},
                                            {"_installing", "_x"},
                                            {"冷水::\n\n    k", "k"}})
            QVERIFY2(!opened.page->admits(opened.editOf(before, after)), before);
        QVERIFY(opened.page->admits(opened.editOf("安装\n=", "安装 \n=")));
        QVERIFY(!workspaceEditOf(opened.project, {{opened.id, {opened.editOf("kettle fill", "x")}}}));
    }

    void aMessageWithoutAnEntryGetsOneBesideItsNeighbour() {
        const Folder folder(siteWith("a.md", "One.\n\nTwo.\n\nThree.",
                                     "#: ../src/a.md:1\n" + entry("One.", "一。") + entry("Three.", "三。")));
        Opened opened(folder, translationOfA);
        opened.replace("Two.", "二。");
        QVERIFY2(
            opened.file.contains("\"一。\"\n\n#: ../src/a.md:3\n" + entry("Two.", "二。") + "msgid \"Three."),
            qPrintable(opened.file));
    }

    void anEditAndItsReverseGiveTheSameBytes() {
        const Folder folder(
            test::translatedSite +
            "//- guide/more.md\n# More\n\n| a b | c |\n|---|---|\n| See below. | Old words. |\n\n"
            "The kettle boils in two minutes flat.\n\n![An image](a.png)\n");
        QRandomGenerator random(29);
        const QStringList pieces{"", " ", "水", "\"", "\\", "|", " | ", QString("word ").repeated(20)};
        int admitted = 0;
        for (const char* name : {"::guide/install", "::guide/more"}) {
            Opened opened(folder, test::guideCatalogue + QString(name));
            const QString first = opened.file;
            for (int round = 0; round < 300; ++round) {
                QStringList earlier;
                for (int step = random.bounded(1, 5); step > 0; --step) {
                    const QString text = opened.page->text();
                    const Index at = random.bounded(text.size());
                    const Edit edit{{at, std::min(at + random.bounded(4), text.size())},
                                    pieces[random.bounded(pieces.size())]};
                    if (!opened.page->admits(edit))
                        continue;
                    earlier.prepend(text);
                    opened.page->replace(edit).applyTo(opened.file);
                    QVERIFY(Catalogue::scan("a.po", opened.file)->flaws.isEmpty());
                    ++admitted;
                }
                for (const QString& text : std::as_const(earlier))
                    opened.page->replace(difference(opened.page->text(), text)).applyTo(opened.file);
                QCOMPARE(opened.file, first);
            }
        }
        QVERIFY(admitted > 400);
    }

    void confirmingClearsTheFlagAndKeepsTheWords() {
        const Folder folder(test::translatedSite);
        const Opened opened(folder);
        const auto translation = translationOf(opened.project, opened.id);
        QCOMPARE(translation->passages[3].earlier, "The kettle boils in two minutes.");
        QCOMPARE(translation->usesOf(2), 3);
        QCOMPARE(withConfirmed(*translation, {0, 3}),
                 QString(opened.file)
                     .replace("fuzzy, no-wrap\n#| msgid \"The kettle boils in two minutes.\"", "no-wrap"));
    }

    void showsWhatItIncludesItsDocstringsAndItsDrawnTables() {
        const Folder folder(siteWith(
            "a.rst",
            ".. include:: part.txt\n\n.. autofunction:: pkg.boil\n\n+-------+---+\n| Hot   | B |\n| water |   |\n+-------+---+\n\nEnd.",
            entry("Included.", "包含。") + entry("Boil it.", "烧开。") + entry("How hot.", "温度。") +
                entry("Hot water", "热水"),
            "//- part.txt\nIncluded.\n//- pkg/__init__.py\ndef boil(heat):\n    \"\"\"Boil it.\n\n    Args:\n        heat (int): How\n            hot.\n    \"\"\"\n"));
        QCOMPARE(
            Opened(folder, translationOfA).page->text(),
            ".. include:: part.txt\n\n包含。\n\n.. autofunction:: pkg.boil\n\npkg.boil(heat)\n    烧开。\n\n    Args:\n        heat (int): 温度。\n\n"
            "| 热水 | B |\n\nEnd.\n");
        const QString words = publishedWords(folder, translationOfA);
        for (const char* word : {"包含。", "烧开。", "温度。", "热水"})
            QVERIFY2(words.contains(word), qPrintable(words));
    }

    void aChineseOriginalMayHaveACatalogueOfItsOwnForDocstrings() {
        const Folder folder(
            "//- conf.py\nlanguage = 'zh_CN'\n//- a.rst\n这是水壶的说明。\n\n.. autofunction:: pkg.boil\n"
            "//- pkg/__init__.py\ndef boil():\n    'Boil the water.'\n//- locales/en/LC_MESSAGES/a.po\n" +
            test::catalogueHead + entry("这是水壶的说明。", "This is about the kettle.") +
            "//- locales/zh_CN/LC_MESSAGES/a.po\n" + test::catalogueHead +
            entry("Boil the water.", "把水烧开。"));
        const Project project = Project::open(folder.path()).scanned();
        const Page page = *project.pages.of("a.rst");
        QCOMPARE(page.own(Language::English).spelling(), "locales/en/LC_MESSAGES/a.po::a");
        QVERIFY(resolvePage(project, page, Language::Chinese)->tree.root.plainText().contains("把水烧开。"));
        QCOMPARE(translationStateOf(project, page, {}), TranslationState::Current);
        QCOMPARE(findingsIn(folder), QStringList());
    }

    void checksSpeakOfTheCatalogueLineAndOfEachCauseOnce() {
        QCOMPARE(findingsIn(Folder(test::translatedSite)),
                 (QStringList{"stale-translation guide.po:22", "untranslated guide.po:26"}));
        const auto foundIn = [](const QString& page, const QString& id, const QString& translation) {
            return findingsIn(
                       Folder(siteWith(page, (page.endsWith("md") ? "# " : "") + id, entry(id, translation))))
                .join(',');
        };
        QCOMPARE(foundIn("a.md", "1. Install", "1. 安装"), "message-dropped a.po:6");
        QCOMPARE(foundIn("a.md", "1. Install", "1\\\\. 安装"), "");
        QCOMPARE(foundIn("a.rst", "Run it now.", "运行它。\\n\\n马上。"), "message-dropped a.po:6");
        QCOMPARE(foundIn("a.rst", "Run ``boil`` now.", "马上运行``boil``命令。"), "inline-markup a.po:6");
        QCOMPARE(foundIn("a.rst", "Run ``boil`` now.", "马上运行。"), "message-markup a.po:6");
        QCOMPARE(foundIn("a.rst", "Call :func:`boil` now.", "马上调用。"), "message-markup a.po:6");
        QCOMPARE(foundIn("a.rst", "Call :func:`boil` now.", "马上调用。 #noqa").contains("message-markup"),
                 false);
        QCOMPARE(foundIn("a.md", "See [it](https://example.org/en)", "参见[此处](https://example.org/zh)"),
                 "");
    }

    void aFixReachesTheTranslationAndNothingElse() {
        const Folder folder(siteWith("a.md", "Boil, then pour.\n\n```\n烧开,倒出\n```",
                                     entry("Boil, then pour.", "先烧开,再倒出。")));
        const QByteArray before = folder.read("locales/zh_CN/LC_MESSAGES/a.po");
        QCOMPARE(test::fixFolder(folder).size(), 1);
        QCOMPARE(folder.read("locales/zh_CN/LC_MESSAGES/a.po"),
                 QByteArray(before).replace("开,再", "开，再"));
    }

    void aFileAsPeopleSaveItGivesTheSameResult() {
        const Folder folder(test::translatedSite);
        const QString text = Opened(folder).page->text();
        const QStringList findings = findingsIn(folder);
        const QByteArray saved =
            "\xEF\xBB\xBF" + folder.read(test::guideCatalogue).trimmed().replace("\n", "\r\n");
        folder.write(test::guideCatalogue, saved);
        folder.write("guide/install.rst",
                     "\xEF\xBB\xBF" + folder.read("guide/install.rst").replace("\n", "\r\n"));
        const Opened opened(folder);
        QCOMPARE(opened.page->text(), text);
        QCOMPARE(findingsIn(folder), findings);
        QVERIFY(writeWorkspaceEdit(
            opened.project.files,
            *workspaceEditOf(opened.project, {{opened.id, {opened.editOf("冷水", "凉水")}}})));
        QCOMPARE(folder.read(test::guideCatalogue), QByteArray(saved).replace("冷水", "凉水"));
    }

    void theHistoryHasTheCommitsThatChangeOnlyACatalogue() {
        const Folder folder(test::translatedSite);
        folder.git({"init"});
        folder.commitAll();
        folder.write(test::guideCatalogue, folder.read(test::guideCatalogue).replace("冷水", "凉水"));
        folder.commitAll();
        QCOMPARE(GitHistory::read(folder.path())->versionsOf(test::guideCatalogue).size(), 2);
    }

    void anEntryThatWouldLoseTextIsNotEdited() {
        const Folder folder(
            siteWith("a.md", "One.\n\nTwo.",
                     "msgid \"One.\"\nmsgstr \"一\"\n没有引号\n\"。\"\n\n" + entry("Two.", "二。")));
        const Opened opened(folder, translationOfA);
        QVERIFY(!opened.page->admits(opened.editOf("一", "壹")));
        QVERIFY(opened.page->admits(opened.editOf("二", "贰")));
        QCOMPARE(findingsIn(folder), QStringList{"catalogue-syntax a.po:7"});
    }
};

DIGLOT_SUITE(TranslatedPageTest)
#include "translated_page_test.moc"
