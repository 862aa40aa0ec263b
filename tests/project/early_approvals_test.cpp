#include "review/review.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"
#include "text/hash.h"

#include <QDirIterator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

// The first release read only part of this page. The hashes are those that it wrote on approving it.
const char* const approvedEarly = R"---(
//- conf.py
todo_include_todos = True
//- lamp_cn.rst
台灯
====

.. image:: plain.svg

.. only:: dimmer

   .. image:: dial.svg

   .. py:function:: pkg.dim()

.. only:: html

   .. image:: web.svg

.. todo::

   .. image:: todo.svg

.. py:attribute:: pkg.Lamp.watts

.. py:attribute:: pkg.Lamp.shade
//- lamp_en.md
# Lamp

```{include} part.inc
:relative-images:
```

```{eval-rst}
.. autoclass:: pkg.Lamp
   :members:
   :undoc-members:
```
//- part.inc
![](part.svg)
//- plain.svg
<svg/>
//- dial.svg
<svg/>
//- web.svg
<svg/>
//- todo.svg
<svg/>
//- part.svg
<svg/>
//- pkg/__init__.py
def dim():
    """Dims."""

class Lamp:
    """A lamp."""
    #: Its power.
    watts = 40
    bulb = None

    def __init__(self):
        self.shade = 1  #: Its shade.
        self.bulb = 2
        """Its bulb."""
//- .diglot/reviews/lamp_cn.rst.review/0001-approve-ef865692.toml
version = 1
action = "approve"
by = "Reviewer"
at = "2026-12-26T21:07:02Z"
reason = "Seen"

[zh]
"page" = "8be953068888d410cdef56e74bc7f92a08569448eb8350505284cc9362831805"
"plain.svg" = "cd1fafe3cc7f06f55ead3f0dce39300aca7a8911793e76fcdd327799c0709ac2"
"web.svg" = "cd1fafe3cc7f06f55ead3f0dce39300aca7a8911793e76fcdd327799c0709ac2"

[en]
"docstring of pkg.Lamp" = "c68a25922c02d459b8992b08f3f2df9b57fbb1fe614443d4e2e89e6303bb59a1"
"docstring of pkg.Lamp.bulb" = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
"docstring of pkg.Lamp.watts" = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
"page" = "3a854fe62ca514f617f8f34bdf386c89b3c2231908bcf223f7528bb90f861d12"
"signature of pkg.Lamp" = "d4bef1af92565491c0387ad39ba2c2477d4d6977587f8dc5c54edf2806c76e31"
"signature of pkg.Lamp.bulb" = "0646de24b8735b0a616add774282afc0eb398e8d835787a8becf3077331250a8"
"signature of pkg.Lamp.watts" = "88789ec6593986d07267a8d704f598c2f11ada29b2f8214691213019cb85121e"

[texts.en]
"docstring of pkg.Lamp.watts" = ""
)---";

QString stateOf(const Folder& folder, const QStringList& tags = {}, const QString& page = "lamp_cn.rst") {
    Project project = Project::open(folder.path());
    project.sites.chosenTags = tags;
    project = project.scanned();
    return reviewKey(PageStatus::of(project, *project.pages.of(page)).review);
}

// As the first release approved a page of one file that drew on nothing.
void approveEarly(const Folder& folder, const QString& file, const QByteArray& language) {
    folder.write(".diglot/reviews/" + file + ".review/0001-approve-00000000.toml",
                 "version = 1\naction = \"approve\"\nby = \"Reviewer\"\nat = \"2026-12-26T21:07:02Z\"\n[" +
                     language + "]\n\"page\" = \"" + hashOf(folder.read(file)).toUtf8() + "\"\n");
}

} // namespace

class EarlyApprovalsTest : public QObject {
    Q_OBJECT
private slots:
    void anApprovalCoversWhatWasReadThen_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("early");
        const auto row = [](const char* name, const char* file, const char* before, const char* after,
                            const char* early) {
            QTest::newRow(name) << file << QByteArray(before) << QByteArray(after) << early;
        };
        row("an image that was shown", "web.svg", "svg", "g", "outdated");
        row("a new member", "pkg/__init__.py", "bulb = None", "bulb = None\n    cord = 1", "outdated");
        row("an image under a condition", "dial.svg", "svg", "g", "approved");
        row("an include with MyST's options", "part.inc", "![]", "![Part]", "approved");
        row("a comment", "pkg/__init__.py", "Its power", "Its wattage", "approved");
        row("an attribute", "pkg/__init__.py", "Its bulb", "Its light", "approved");
    }
    void anApprovalCoversWhatWasReadThen() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder(approvedEarly);
        QCOMPARE(stateOf(folder), "approved");
        const QByteArray original = folder.read(file);
        folder.write(file, QByteArray(original).replace(before, after));
        QTEST(stateOf(folder), "early");

        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(recordReview(project, *project.pages.of("lamp_cn.rst"), {ReviewAction::Reset, "A"}));
        QVERIFY(recordReview(project, *project.pages.of("lamp_cn.rst"),
                             {.action = ReviewAction::Approve, .by = "A", .message = "Seen"}));
        QCOMPARE(stateOf(folder, {"other"}), "approved");
        folder.write(file, original);
        QCOMPARE(stateOf(folder), "outdated");
    }

    void anApprovalOutlastsTheReadingOfACatalogueThatItDoesNotExport() {
        const Folder folder("//- conf.py\n//- lamp.rst\nA lamp.\n//- locales/zh_CN/LC_MESSAGES/lamp.po\n"
                            "msgid \"A lamp.\"\nmsgstr \"台灯。\"\n");
        approveEarly(folder, "lamp.rst", "en");
        const Project project = Project::open(folder.path()).scanned();
        QCOMPARE(project.pages.of("lamp.rst")->kind, Page::Catalogue);
        QCOMPARE(reviewKey(PageStatus::of(project, *project.pages.of("lamp.rst")).review), "approved");
        QCOMPARE(test::cli({"export", folder.path(), "--out", folder.path(".site")}).status, 0);
        QVERIFY(folder.has(".site/en/lamp.html") && !folder.has(".site/zh/lamp.html"));
    }

    void anApprovalOutlastsTheReadingOfSnippetsAndDocstrings() {
        const Folder folder(
            "//- mkdocs.yml\nplugins: [mkdocstrings]\nmarkdown_extensions: [pymdownx.snippets]\n"
            "//- docs/lamp.md\n--8<-- \"part.txt\"\n\n::: pkg.dim\n\n![](/dial.svg)\n//- part.txt\nA lamp.\n"
            "//- docs/dial.svg\n<svg/>\n//- pkg/__init__.py\ndef dim():\n    'Dims.'\n");
        approveEarly(folder, "docs/lamp.md", "en");
        QCOMPARE(stateOf(folder, {}, "docs/lamp.md"), "approved");
        folder.write("docs/lamp.md", folder.read("docs/lamp.md") + "More.\n");
        QCOMPARE(stateOf(folder, {}, "docs/lamp.md"), "outdated");
    }

    void eachFileOfANewlyFoundPairKeepsItsOwnApproval() {
        const QString chinese = "i18n/zh-CN/docusaurus-plugin-content-docs/current/lamp.md";
        const Folder folder(
            "//- docusaurus.config.js\nmodule.exports = {i18n: {defaultLocale: 'en', locales: ['en', 'zh-CN']}, "
            "presets: [['classic', {docs: {}}]]};\n//- docs/lamp.md\nA lamp.\n//- " +
            chinese + "\n台灯。\n");
        const auto exported = [&folder] {
            test::cli({"export", folder.path(), "--out", folder.path(".site")});
            QStringList languages;
            for (const char* code : {"en", "zh"}) {
                if (QDirIterator(folder.path(u".site/"_s + code), {"lamp.html"}, QDir::Files,
                                 QDirIterator::Subdirectories)
                        .hasNext())
                    languages.append(code);
            }
            return languages;
        };
        approveEarly(folder, "docs/lamp.md", "en");
        QCOMPARE(stateOf(folder, {}, chinese), "approved");
        QCOMPARE(exported(), QStringList{"en"});
        approveEarly(folder, chinese, "zh");
        QCOMPARE(exported(), (QStringList{"en", "zh"}));
        folder.write("docs/lamp.md", "A torch.\n");
        QCOMPARE(exported(), QStringList{"zh"});
    }
};

DIGLOT_SUITE(EarlyApprovalsTest)
#include "early_approvals_test.moc"
