#include "assist/colour_spans.h"
#include "assist/snippets/section_snippets.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

namespace {

// What typing `text` at the end of a document offers, with each field in «».
QString offered(const QString& dialect, const DocumentId& id, const QString& text) {
    const test::Folder folder(test::apiProject);
    folder.write("diglot.toml", "dialect = '" + dialect.toUtf8() + "'");
    const Project project = Project::open(folder.path()).scanned();
    auto offer = offerWhileTyping(
        {{id, text}, project, id.path.contains("_cn") ? Language::Chinese : Language::English, text.size()});
    if (!offer)
        return "nothing";
    for (auto field = offer->snippet.fields.rbegin(); field != offer->snippet.fields.rend(); ++field)
        offer->snippet.text.insert(field->range.end, u'»').insert(field->range.begin, u'«');
    return offer->snippet.text;
}

} // namespace

class SnippetsTest : public QObject {
    Q_OBJECT
private slots:
    void argsComeFromTheRealSignature() {
        QCOMPARE(
            offered("paddle", DocumentId("pkg/core.py", "clip"), "Text.\n\nAr"),
            "Args:\n    x («type»): «Description».\n    low («float», optional): «Description». Default: ``0.5``.");
        QCOMPARE(offered("paddle", DocumentId("pkg/core.py", "Gate"), "Text.\nargs"),
                 "\nArgs:\n    name («str»): «Description».");
    }

    void chinesePagesFollowTheirDialect() {
        const QString entry = ".. py:function:: pkg.clip(stale)\n\n";
        QCOMPARE(
            offered("paddle", "a_cn.rst", entry + "参"),
            "参数\n::::::::::::\n\n    - **x** («类型») - «说明»。\n    - **low** («float»，可选) - «说明»。默认值为 0.5。");
        QCOMPARE(
            offered("mindspore", "a_cn.rst", entry + "Ar"),
            "    参数：\n        - **x** («类型») - «说明»。\n        - **low** («float») - «说明»。默认值： ``0.5``。");
        QCOMPARE(offered("paddle", "a_cn.rst", entry + "代码"),
                 "代码示例\n::::::::::::\n\nCOPY-FROM: «pkg.clip»");
    }

    void methodsGetTheirOwnForm() {
        const QString entry = ".. py:class:: pkg.Gate(name)\n\n";
        QCOMPARE(offered("paddle", "a_cn.rst", entry + "on(qubit)\n'''''''''\n\n参"),
                 "**参数**\n\n    - **qubit** («类型») - «说明»。");
        QCOMPARE(offered("mindspore", "a_cn.rst", entry + "    .. py:method:: on(qubit)\n\n        返"),
                 "        返回：\n            «类型»，«说明»。");
    }

    void withoutSourcesThePageGivesTheSignature() {
        QCOMPARE(
            offered("paddle", "a_cn.rst", ".. py:function:: other.f(\\*rest，*, on=True)\n\n参数"),
            "参数\n::::::::::::\n\n    - **\\*rest** («类型») - «说明»。\n    - **on** («bool»，可选) - «说明»。默认值为 True。");
    }

    void ordinaryTypingOffersNothing() {
        for (const char* text : {"A", "Are", "The Ar", "Ar "})
            QCOMPARE(offered("paddle", DocumentId("pkg/core.py", "clip"), text), "nothing");
        QCOMPARE(offered("paddle", "pkg/core.py", "re"), "nothing");
    }

    void coloursComeFromTheTree() {
        const QString text = "见 **甲**，不是**乙**。\n\n.. code:: python\n\n   code = 1\n";
        const Colouring colouring = colouringOf(readDocument("a.rst", text, {}), text);
        QStringList coloured;
        for (const ColourSpan& span : colouring.spans)
            coloured.append(span.range.of(text).toString());
        QCOMPARE(coloured, (QStringList{"**甲**", ".. code::", "python"}));
        QCOMPARE(colouring.code.value(0).code.sourceOffset(0), text.lastIndexOf("code"));
    }
};

DIGLOT_SUITE(SnippetsTest)
#include "snippets_test.moc"
