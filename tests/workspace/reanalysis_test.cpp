#include "bilingual/page_reading.h"
#include "resolve/documents.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/sample_notebook.h"
#include "support/suite.h"
#include "support/wait.h"
#include "text/line_index.h"
#include "workspace/reworded_samples.h"
#include "workspace/typing/reanalysis.h"
#include "workspace/workspace.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;
using test::waitUntil;

namespace {

QString spelled(Range range) {
    return u" %1-%2"_s.arg(range.begin).arg(range.end);
}

QString spelled(Place place) {
    return spelled(place.range) + u'@' + QString::number(place.document);
}

QStringList linesOf(const Tree& tree) {
    QStringList lines;
    visit(tree.root, [&lines](const Node& node) {
        lines.append(elementName(node.kind) + spelled(node.place) + u' ' +
                     QString::number(node.children.size()) + u' ' + node.text);
        for (const Attribute& attribute : node.attributes)
            lines.last() += u' ' + QLatin1StringView(attribute.name) + u'=' + attribute.value;
    });
    for (const Problem& problem : tree.problems)
        lines.append(problem.document.spelling() + spelled(problem.range) + problem.message);
    for (const Mark& mark : tree.marks)
        lines.append("mark " + QString::number(mark.role) + spelled(mark.range));
    for (const DocumentId& id : tree.documents)
        lines.append(id.spelling());
    QStringList names = tree.unknownNames.values();
    for (const auto& [name, places] : tree.slips.asKeyValueRange()) {
        for (const Place& place : places)
            names.append(name + spelled(place));
    }
    names.sort();
    return lines + names;
}

QStringList linesOf(const Analysis& analysis) {
    QStringList lines = analysis.basis ? linesOf(analysis.basis->resolved) : QStringList();
    for (const HtmlBlock& block : analysis.blocks) {
        lines.append(block.html + spelled(block.place) + block.objectName);
        for (const Range source : block.sources)
            lines.last() += spelled(source);
    }
    for (const ColourSpan& span : analysis.colours)
        lines.append("colour " + QString::number(int(span.ink)) + spelled(span.range));
    for (const CodeSpan& span : analysis.codeColours)
        lines.append("code " + QString::number(span.style) + spelled(span.range));
    for (const Entry& entry : analysis.entries)
        lines.append(entry.name + entry.signature + spelled(entry.range) + entry.docstring.spelling());
    for (const Fold& fold : analysis.folds)
        lines.append("fold " + QString::number(fold.head) + spelled(fold.body));
    for (const Index hang : analysis.shapes.hangs)
        lines.append("hang " + QString::number(hang));
    for (const Range table : analysis.shapes.tables)
        lines.append("table" + spelled(table));
    return lines;
}

/// A page that is edited, and analysed each time from its last analysis.
class TypedPage {
public:
    TypedPage(const Folder& folder, const QString& path)
        : project_(Project::open(folder.path()).scanned()), id_(path) {
        revert();
    }

    const QString& text() const { return text_; }
    bool wasReworded() const { return analysis_->isOfRewording; }

    void revert() {
        project_.files.setUnsaved({});
        analysis_.reset();
        analyse({});
    }

    /// Gives the first difference from a fresh analysis, if there is one.
    QString apply(const Edit& edit) {
        if (const auto inFile = workspaceEditOf(project_, {{id_, {edit}}}); inFile && !inFile->isEmpty())
            project_.files.setUnsaved({{id_.path, *inFile->first().after}});
        return analyse(edit);
    }

    /// `|` in `place` stands for the cursor.
    QString type(const QString& place, const QString& words) {
        const Index at = text_.indexOf(QString(place).remove(u'|'));
        return at < 0 ? "The page lacks " + place : apply(Edit{{}, words}.shifted(at + place.indexOf(u'|')));
    }

private:
    QString analyse(const Edit& edit) {
        const QString text = text_ = *documentText(project_, id_);
        const Reader reader = readerOf(project_, id_);
        const Reanalysis reanalysis(analysis_, text, reader);
        const ParsedDocument document{id_, text, reanalysis.read(text), reader};
        analysis_ =
            std::make_shared<const Analysis>(reanalysis.analyse(project_, document, Language::Chinese));
        const auto fresh = ParsedDocument::of(id_, text, reader);
        const QStringList wanted =
            linesOf(fresh.tree) + linesOf(Analysis::of(project_, fresh, Language::Chinese));
        const QStringList found = linesOf(document.tree) + linesOf(*analysis_);
        const Index at = std::ranges::mismatch(found, wanted).in1 - found.begin();
        return found == wanted ? QString()
                               : u"After typing “%1” in: %2\nfound:  %3\nwanted: %4"_s.arg(
                                     edit.text, lineAt(text, edit.range.begin).of(text), found.value(at),
                                     wanted.value(at));
    }

    Project project_;
    const DocumentId id_;
    QString text_;
    std::shared_ptr<const Analysis> analysis_;
};

Edit randomEdit(QRandomGenerator& chance, const QString& text, Index cursor) {
    static const QStringList words{"a", "x", "字", "例", " ", " ", "1", "。", "😀", "two words"};
    static const QStringList marks =
        u"* ** ` `` _ __ | : :: \\ [ ] ( ) { } $ $$ < > & # - = . ! % ~~ \t \n \n\n ``` ::: [#]_ :ref:`top` |name| http://a.b ]: <b> \u00a0"_s
            .split(u' ');
    const QStringList& pieces = chance.bounded(4) == 0 ? marks : words;
    const Index removed = chance.bounded(3) == 0 ? 1 + chance.bounded(3) : 0;
    Range range{cursor, std::min(cursor + removed, text.size())};
    range.begin -= range.begin < text.size() && text[range.begin].isLowSurrogate() ? 1 : 0;
    range.end += range.end < text.size() && text[range.end].isLowSurrogate() ? 1 : 0;
    return {range, removed > 0 && chance.bounded(2) == 0 ? QString() : pieces[chance.bounded(pieces.size())]};
}

struct SampleFolder : Folder {
    SampleFolder() : Folder(QString::fromUtf8(test::apiProject) + test::rewordedSamples) {
        write("docs/kettle.ipynb", test::kettleNotebook.toUtf8());
    }
};

} // namespace

class ReanalysisTest : public QObject {
    Q_OBJECT
private slots:
    void givesTheFreshResultAfterRandomEdits_data() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"docs/prose.rst", "docs/api/pkg.wide.rst", "docs/plain.md", "docs/linked.md",
                                 "myst/page.md", "docs/kettle.ipynb"})
            QTest::newRow(path) << path;
    }
    void givesTheFreshResultAfterRandomEdits() {
        QFETCH(QString, path);
        constexpr int editCount = 360;
        const SampleFolder folder;
        TypedPage page(folder, path);
        QRandomGenerator chance(1);
        int reworded = 0;
        Index cursor = 0;
        for (int number = 0; number < editCount; ++number) {
            if (number % 12 == 0)
                page.revert();
            if (number % 3 == 0)
                cursor = chance.bounded(page.text().size());
            if (number % 12 == 3)
                cursor = lineAt(page.text(), cursor).end;
            const Edit edit = randomEdit(chance, page.text(), std::min(cursor, page.text().size()));
            const QString difference = page.apply(edit);
            QVERIFY2(difference.isEmpty(), qPrintable(difference));
            reworded += page.wasReworded() ? 1 : 0;
            cursor = edit.range.begin + edit.text.size();
        }
        QCOMPARE_GT(reworded, editCount / 12);
    }

    void readsOnlyTheBlockThatIsTypedIn_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("place");
        QTest::newRow("start") << "docs/prose.rst" << "|Plain words";
        QTest::newRow("end") << "docs/prose.rst" << "with no markup at all.|";
        QTest::newRow("beside links") << "docs/prose.rst" << "Links| to";
        QTest::newRow("bold") << "docs/prose.rst" << "**bo|ld";
        QTest::newRow("code") << "docs/prose.rst" << "total = count|";
        QTest::newRow("parameter") << "docs/api/pkg.wide.rst" << "名称|";
        QTest::newRow("Markdown") << "docs/plain.md" << "A second| item";
        QTest::newRow("MyST") << "myst/page.md" << "Inside| a note";
        QTest::newRow("prose cell") << "docs/kettle.ipynb" << "Then pour it.|";
        QTest::newRow("code cell") << "docs/kettle.ipynb" << "boil(\"water|";
    }
    void readsOnlyTheBlockThatIsTypedIn() {
        QFETCH(QString, path);
        QFETCH(QString, place);
        const SampleFolder folder;
        TypedPage page(folder, path);
        for (const QString key : {"a", " ", "字"}) {
            QCOMPARE(page.type(place, key), QString());
            QVERIFY2(page.wasReworded(), qPrintable(place));
            place.replace(u'|', key + u'|');
        }
    }

    void readsTheWholePageWhenAnEditReachesFurther_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("typed");
        const auto add = [](const char* name, const char* path, const char* text, const char* place,
                            const char* typed) { QTest::newRow(name) << path << text << place << typed; };
        add("quoted code", "docs/a.rst", "Code::\n\nword\n", "|word", "(");
        add("numbering", "docs/a.rst", "h. one\n\ni.two\nj. three\n", "i.|two", " ");
        add("module", "docs/a.rst", ".. currentmodule:: pk\n\nSee :func:`clip`.\n", ":: pk|", "g");
        add("trimming", "docs/a.rst", ".. |s| unicode:: 41\n   :trim:\n\nOne\\ |s|\n", "One|", " ");
        add("borrowing", "docs/a.rst", ".. py:function:: pkg.wide.scale(x)\n\n    样\n", "样|", "例");
        add("including itself", "docs/a.rst", "Words\n\n.. literalinclude:: a.rst\n", "Words|", "s");
        add("own summary", "docs/a_cn.rst", ".. autosummary::\n\n   f\n\n.. py:function:: f()\n\n   函数\n",
            "函数|", "甲");
        add("link's name", "docs/a.md", "See [nam].\n\n[name]: b.md\n", "[nam|]", "e");
        add("fence", "docs/a.md", "One\n     ``x\n\nTwo $a$\n", "``|x", "`");
        add("environment", "myst/a.md", "\\begin{align}\n\nx \\end{alig}\n", "alig|}\n", "n");
        add("definition", "myst/a.md", "Term\n\n:words\n", ":|words", " ");
    }
    void readsTheWholePageWhenAnEditReachesFurther() {
        QFETCH(QString, path);
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, typed);
        const SampleFolder folder;
        folder.write(path, text.toUtf8());
        TypedPage page(folder, path);
        QCOMPARE(page.type(place, typed), QString());
        QVERIFY(!page.wasReworded());
    }

    void anOpenPageIsRewordedAndStillFollowsWhatItIncludes() {
        const Folder folder("//- a.rst\nOne\n\n.. include:: b.rst\n//- b.rst\nTwo\n");
        Workspace workspace(folder.path());
        const auto page = *workspace.open("a.rst");
        page->show(Language::English);
        const auto shows = [&page](Index block, const char* words) {
            return page->isAnalysed() && page->analysis().blocks.value(block).html.contains(words);
        };
        // A scan may arrive meanwhile, after which the page is read as a whole.
        QVERIFY(waitUntil([&] {
            if (page->isAnalysed() && !page->analysis().isOfRewording)
                page->replace({{3, 3}, "s"});
            return shows(0, "Ones") && page->analysis().isOfRewording;
        }));
        const auto included = *workspace.open("b.rst");
        included->replace({{3, 3}, "fold"});
        page->replace({{0, 0}, "Some"});
        QVERIFY(waitUntil([&] { return shows(0, "SomeOnes") && shows(1, "Twofold"); }));
    }
};

DIGLOT_SUITE(ReanalysisTest)
#include "reanalysis_test.moc"
