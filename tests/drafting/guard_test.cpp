#include "drafting/drafted_folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

/// The request for the block that holds `words`, on a page that has no counterpart.
DraftRequest requestFor(const Folder& folder, const QString& words) {
    for (const DraftPlan::OfPage& page : test::planOf(folder).pages) {
        for (const DraftRequest& request : page.requests) {
            if (request.draft.source.contains(words))
                return request;
        }
    }
    return {{}, {}, {}, {}, [](const QString&) { return Result<QString>(u"(nothing was asked)"_s); }};
}

/// Something that a translation carries over, and what a model may make of it.
struct Fixture {
    QString right;
    QStringList wrong;
};

QList<Fixture> fixturesOf(bool isMarkdown) {
    const QList<Fixture> shared{
        {"4096", {"4069", "40960", "-4096", "409.6"}},
        {"2.10.1", {"2.1.1", "2.10"}},
        {"{name}", {"{名称}", "{Name}", "name"}},
        {"%(count)s", {"%(total)s", "%s"}},
        {"https://example.org/en/a", {"https://example.org/zh/a", "https://example.com/en/a"}},
        {"**TLS**", {"TLS", "**TLS*", "*TLS*"}}};
    if (isMarkdown)
        return shared + QList<Fixture>{
                            {"`max_size`", {"`max-size`", "`最大值`", "max_size", "`max_size", "`Max_size`"}},
                            {"$x^2$", {"$x^3$", "x^2", "$x^2"}},
                            {"[API](https://example.org/b#use)",
                             {"[API](https://example.org/b#使用)", "API", "[API] (https://example.org/b#use)",
                              "[API]（https://example.org/b#use）"}},
                            {"![PNG](pic.png)", {"![PNG](图.png)", "[PNG](pic.png)"}},
                            {"<kbd>F8</kbd>",
                             {"<kbd>F8", "<b>F8</b>", "<kbd onclick=\"x()\">F8</kbd>", "<kbd>F9</kbd>"}}};
    return shared +
           QList<Fixture>{
               {"``max_size``", {"``max-size``", "``最大值``", "max_size", "`max_size`", "``max_size`"}},
               {":math:`x^2`", {":math:`x^3`", "``x^2``", "$x^2$"}},
               {"`API <https://example.org/b#use>`_",
                {"`API <https://example.org/b#使用>`_", "API", "[API](https://example.org/b#use)"}},
               {":ref:`set-up`", {":ref:`设置`", ":doc:`set-up`", "set-up"}},
               {"|version|", {"|release|", "version"}}};
}

} // namespace

class GuardTest : public QObject {
    Q_OBJECT
private slots:
    void aGoodReplyIsWrittenInTheHouseStyle_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* name, const char* file, const char* page, const char* reply,
                            const char* written) {
            QTest::newRow(name) << QString(file) << QString(page) << QString(reply) << QString(written);
        };
        row("typography", "a_en.md", "Install Python, then run it.", "安装Python,然后运行它.",
            "安装 Python，然后运行它。");
        row("a fence", "a_en.md", "Run `make` now.", "```markdown\n现在运行 `make`。\n```",
            "现在运行 `make`。");
        row("quotes", "a_en.md", "Run it now.", "“现在运行。”", "现在运行。");
        row("lines", "a_en.md", "Run it now, and wait.", "现在运行，\n然后等待。", "现在运行，然后等待。");
        row("a heading's hashes", "a_en.md", "## First steps", "## 第一步", "第一步");
        row("an underline", "a_en.rst", "First steps\n===========", "第一步\n======", "第一步");
        row("a literal that touches Chinese", "a_en.rst", "Run ``make`` right now.", "运行``make``即可。",
            "运行 ``make`` 即可。");
        row("bold that would not close", "a_en.md", "**Note:** run it now.", "**注意：**现在运行。",
            "**注意：** 现在运行。");
        row("announced code", "a_en.rst", "Run it like this::\n\n    make", "这样运行：", "这样运行::");
        row("a number in words", "a_en.md", "It has 2 modes and three sizes.", "它有两种模式和 3 种尺寸。",
            "它有两种模式和 3 种尺寸。");
        row("a number in other units", "a_en.md", "It has 30,000 users now.", "它现在有 3 万用户。",
            "它现在有 3 万用户。");
        row("a number in a name", "a_en.md", "Use the Thinking-2507 model now.", "请用思考版-2507 模型。",
            "请用思考版-2507 模型。");
        row("another order", "a_en.md", "Use `a` before `b` is ready.", "在 `b` 就绪前使用 `a`。",
            "在 `b` 就绪前使用 `a`。");
        row("a link's words", "a_en.rst", "Read the `manual <https://example.org>`_ now.",
            "请读 `手册 <https://example.org>`_。", "请读 `手册 <https://example.org>`_。");
        row("into English", "a_cn.md", "请先运行 `make`，最多 8 次。", "Run `make` first，at most 8 times.",
            "Run `make` first, at most 8 times.");
    }
    void aGoodReplyIsWrittenInTheHouseStyle() {
        QFETCH(QString, file);
        QFETCH(QString, page);
        QFETCH(QString, reply);
        QFETCH(QString, written);
        const auto verdict = requestFor(Folder("//- " + file + u'\n' + page + u'\n'), {}).verify(reply);
        QCOMPARE(verdict ? *verdict : verdict.failure().cause, written);
    }

    void aBadReplyIsRefusedWithItsReason_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* file, const char* page, const QString& reply,
                            const char* reason) {
            QTest::newRow(name) << QString(file) << QString(page) << reply << QString(reason);
        };
        const char* plain = "Run the tool now, and wait for it to end.";
        row("an echo", "a_en.md", plain, plain, "not in Chinese");
        row("an echo of a title", "a_en.md", "# Installation", "Installation", "not in Chinese");
        row("Japanese", "a_en.md", plain, "今すぐ実行してください。", "not in Chinese");
        row("half", "a_en.md", plain, "现在运行 and then you wait for it to end.", "not translated");
        row("Chinese left in", "a_cn.md", "现在运行工具，并等待它结束。", "Run the tool now, and 等待.",
            "not translated");
        row("Chinese after a comma", "a_cn.md", "现在运行工具，并等待它结束。",
            "Run the tool now、 and 等待.", "not translated");
        row("a remark", "a_en.md", plain, "翻译如下：现在运行工具并等待。", "a remark");
        row("rambling", "a_en.md", plain, u"现在运行工具并等待。"_s.repeated(9), "far longer");
        row("an omission", "a_en.md",
            "Run the tool now, and wait for it to end. Then look at what it has written, and keep all of it.",
            "运行。", "far shorter");
        row("a turned line", "a_en.md", plain, u"现在运行"_s + QChar(0x202E) + "工具。", "cannot be seen");
        row("a script", "a_en.md", plain, "现在运行工具。<script>x()</script>", "does not have");
        row("a template", "a_en.md", plain, "现在运行工具。{% include 'x' %}", "does not have");
        row("an anchor", "a_en.md", "# First steps", "第一步 {#mine}", "does not have");
        row("one cell more", "a_en.md", "| a_b |\n|---|\n| The first one |", "第一 | 个",
            "same kind of block");
        row("a list", "a_en.md", plain, "1. 现在运行工具。", "same kind of block");
        row("a directive", "a_en.rst", plain, ".. include:: 现在运行", "same kind of block");
        row("code that is announced", "a_en.rst", "Run the tool as it says here\n\n    and wait.",
            "按这里说的运行工具::", "same kind of block");
    }
    void aBadReplyIsRefusedWithItsReason() {
        QFETCH(QString, file);
        QFETCH(QString, page);
        QFETCH(QString, reply);
        QFETCH(QString, reason);
        const auto verdict = requestFor(Folder("//- " + file + u'\n' + page + u'\n'), {}).verify(reply);
        QVERIFY2(!verdict, verdict ? qPrintable(*verdict) : "");
        QVERIFY2(verdict.failure().cause.contains(reason), qPrintable(verdict.failure().cause));
    }

    void aLinkMayOnlyMoveToTheSamePlaceInItsOwnLanguage() {
        const Folder folder("//- a_en.md\nSee [its care](b_en.md#care) now.\n"
                            "//- b_en.md\n# Lid\n\n## Care\n//- b_cn.md\n# 壶盖\n\n## 保养\n"
                            "//- c_en.md\n# Spout\n\n## Care\n//- c_cn.md\n# 壶嘴\n\n## 保养\n");
        const DraftRequest request = requestFor(folder, "its care");
        const auto addressAfter = [&request](const QString& address) {
            const auto verdict = request.verify("见[保养](" + address + ")。");
            return verdict ? verdict->section(u'(', 1).section(u')', 0, 0) : u"refused"_s;
        };
        QCOMPARE(addressAfter("b_cn.md#保养"), "b_cn.md#保养");
        QCOMPARE(addressAfter("b_cn.md#care"), "b_en.md#care");
        for (const char* other :
             {"b_cn.md", "b_cn.md#壶盖", "b_cn.md#护理", "c_cn.md#保养", "https://example.org/b_cn.md#保养"})
            QCOMPARE(addressAfter(other), "refused");
    }

    void noDamageToACorrectTranslationGetsThrough_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<bool>("isMarkdown");
        const auto row = [](const char* name, const char* files, bool isMarkdown) {
            QTest::newRow(name) << QString(files) << isMarkdown;
        };
        row("Markdown", "//- a_LANG.md\nTEXT\n", true);
        row("an item in a quotation", "//- a_LANG.md\n> - TEXT\n> - `x`\n", true);
        row("a cell", "//- a_LANG.md\n| x_y | y_z |\n|---|---|\n| TEXT | `x` |\n", true);
        row("MkDocs",
            "//- mkdocs.yml\nmarkdown_extensions: [admonition, pymdownx.arithmatex]\nplugins:\n- i18n:\n    languages: [{locale: en, default: true}, {locale: zh}]\n//- docs/aSUFFIX.md\n!!! note\n\n    TEXT\n",
            true);
        row("reST", "//- a_LANG.rst\nTEXT\n", false);
        row("a note", "//- a_LANG.rst\n.. note:: TEXT\n", false);
        row("a catalogue",
            "//- conf.py\n//- a.rst\nTEXT\n//- locales/OTHER/LC_MESSAGES/a.po\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n",
            false);
    }
    void noDamageToACorrectTranslationGetsThrough() {
        QFETCH(QString, files);
        QFETCH(bool, isMarkdown);
        const QList<PerLanguage<QString>> clauses{{"请先设置 %1 的值", "first set the value of %1 here"},
                                                  {"然后等待 %1 就绪", "then wait for %1 to be ready"},
                                                  {"不要改动 %1 的内容", "do not change what %1 holds"}};
        QRandomGenerator random(19);
        for (int round = 0; round < 8; ++round) {
            const Language into = bothLanguages[round % 2];
            const bool isChinese = into == Language::Chinese;
            QList<Fixture> fixtures = fixturesOf(isMarkdown);
            std::shuffle(fixtures.begin(), fixtures.end(), random);
            fixtures.resize(4 + random.bounded(4));
            const auto sentence = [&](Language language, Index damaged = -1, const QString& wrong = {}) {
                QStringList parts;
                for (Index at = 0; at < fixtures.size(); ++at)
                    parts.append(clauses[at % clauses.size()][language].arg(
                        at == damaged ? wrong : fixtures[at].right));
                return language == Language::Chinese ? QString(parts.join("，") + "。")
                                                     : QString("Now " + parts.join(", ") + u'.');
            };
            const QString source = sentence(otherLanguage(into)), right = sentence(into);
            const Folder folder(QString(files)
                                    .replace("LANG", isChinese ? "en" : "cn")
                                    .replace("SUFFIX", isChinese ? "" : ".zh")
                                    .replace("OTHER", isChinese ? "zh_CN" : "en")
                                    .replace("TEXT", source));
            const DraftRequest request = requestFor(folder, source.left(4));
            const auto accepted = request.verify(right);
            QCOMPARE(accepted ? *accepted : QString(accepted.failure().cause + right), right);
            QStringList damaged{source,
                                right + "\n\n" + right,
                                right + "\n# Title",
                                right + "\n- x",
                                right + "\n```\nx\n```",
                                right + " 73",
                                right + (isMarkdown ? " `rm`" : " ``rm``"),
                                right + " https://example.net",
                                right + " {x}"};
            if (!files.contains("|---|"))
                damaged << "- " + right << (isMarkdown ? "# " : ".. ") + right;
            for (Index at = 0; at < fixtures.size(); ++at) {
                for (const QString& wrong : fixtures[at].wrong + QStringList{QString()})
                    damaged.append(sentence(into, at, wrong));
            }
            for (const QString& reply : std::as_const(damaged))
                QVERIFY2(!request.verify(reply), qPrintable(reply + "\n  for " + right));
        }
    }
};

DIGLOT_SUITE(GuardTest)
#include "guard_test.moc"
