#include "render/shown_page.h"
#include "review/fingerprint.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

const QString package = uR"(//- geo/__init__.py
"""Shapes."""
from os import sep
from geo._shapes import Disk, Shape, area
from geo.units import metre
__all__ = ["Shape", "area", "Disk"]
//- geo/units.py
"""Units."""
def metre():
    """One metre."""
//- geo/_shapes.py
class Shape:
    """Any shape."""
    def scale(self, by: float = 2) -> "Shape":
        """Scales it, unlike [area][geo.area].

        Args:
            by: How *much*.

        Returns:
            The copy.
        """
    def _hidden(self):
        """Private."""
    def bare(self):
        pass
    @property
    def size(self):
        """Its size."""

class Disk(Shape):
    """A disk."""
    def __init__(self, radius: float):
        """Makes one."""
    def scale(self, by=2):
        pass

def area(shape):
    """The area."""
)"_s;

struct Manual {
    explicit Manual(const QString& handler = "{}", const QString& pages = {})
        : folder(package +
                 "//- mkdocs.yml\nsite_name: Geo\nmarkdown_extensions: [admonition]\nplugins:\n"
                 "- mkdocstrings:\n    handlers:\n      python: " +
                 handler + "\n//- docs/index.md\n# Start here\n" + pages),
          project(Project::open(folder.path()).scanned()) {}

    QString html(const QString& text) const { return test::htmlOf(project, "docs/index.md", text); }
    QString words(const QString& name, const QString& options) const {
        return test::wordsIn(html("::: " + name + "\n    options: {" + options + "}\n"));
    }
    /// The anchors that `::: name` makes, without the package's name.
    QString anchors(const QString& name, const QString& options) const {
        QStringList found;
        for (const auto& match : QRegularExpression(" id=\"geo\\.([^\"]*)\"")
                                     .globalMatch(html("::: " + name + "\n    options: {" + options + "}\n")))
            found.append(match.captured(1));
        return found.join(u' ');
    }
    Tree docstring(const QString& text) const {
        return readInProject(project, DocumentId("geo/units.py", "metre"), text);
    }
    /// Each section's role or title, and the names in it.
    QString sections(const QString& text) const {
        QStringList parts;
        const Tree tree = docstring(text);
        visit(tree.root, [&parts](const Node& node) {
            if (node.kind == Kind::DocSection || node.kind == Kind::Admonition)
                parts.append(node.has("role") ? node.get("role") : u'!' + node.children.first().plainText());
            else if (node.kind == Kind::Parameter)
                parts.append(node.get("name") + u'<' + node.get("type") + u'>');
            else if (node.kind == Kind::FieldName)
                parts.append(u':' + node.plainText());
            else if (node.kind == Kind::DoctestBlock || node.kind == Kind::LiteralBlock)
                parts.append(node.kind == Kind::DoctestBlock ? "session" : "code");
        });
        return parts.join(u' ');
    }

    test::Folder folder;
    Project project;
};

} // namespace

class MkdocstringsTest : public QObject {
    Q_OBJECT
private slots:
    void optionsSelectMembers() {
        const Manual manual;
        QCOMPARE(manual.anchors("geo", ""), "Disk Disk.__init__ Shape Shape.size Shape.scale area");
        QCOMPARE(manual.anchors("geo", "members: [area, metre, Disk]"), "Disk Disk.__init__ area metre");
        QCOMPARE(manual.anchors("geo", "members: [area, Disk], group_by_category: false"),
                 "area Disk Disk.__init__");
        QCOMPARE(manual.anchors("geo", "members: false"), "");
        QCOMPARE(manual.anchors("geo", "members_order: __all__, filters: ['!_', '!^s']"), "Shape Disk area");
        QCOMPARE(manual.anchors("geo", "show_submodules: true, filters: ['^[mu]']"), "units units.metre");
        QCOMPARE(manual.anchors("geo.Shape", "filters: []"), "Shape Shape.size Shape._hidden Shape.scale");
        QCOMPARE(manual.anchors("geo.Shape", "show_if_no_docstring: true, members_order: source"),
                 "Shape Shape.size Shape.scale Shape.bare");
        QCOMPARE(manual.anchors("geo.Disk", "inherited_members: true"), "Disk Disk.size Disk.__init__");
        QCOMPARE(manual.anchors("geo.Disk", "inherited_members: [bare], members: false"), "Disk Disk.bare");
    }

    void optionsLayItOut() {
        const Manual manual;
        QCOMPARE(manual.words("geo.area", ""), "The area.");
        QCOMPARE(manual.words("geo.area", "show_root_heading: true"), "h2 geo. area (shape) The area.");
        QCOMPARE(manual.words("geo.area", "show_root_heading: true, show_root_full_path: false, "
                                          "heading_level: 4, show_signature: false"),
                 "h4 area The area.");
        QCOMPARE(manual.words("geo.Disk", "heading_level: 3"),
                 "Bases: Shape A disk. h3 __init__ (radius) Makes one.");
        QCOMPARE(manual.words("geo.Disk", "show_root_heading: true, merge_init_into_class: true, "
                                          "show_bases: false, show_signature_annotations: true"),
                 "h2 geo. Disk (radius: float) A disk. Makes one.");
        QVERIFY(
            manual.words("geo.Shape.scale", "").contains("Parameters by ( float, default: 2 ) – How much ."));
        QVERIFY(!manual.words("geo.Shape.scale", "show_docstring_parameters: false").contains("much"));
        QVERIFY(manual.words("geo.Shape.scale", "docstring_style: numpy").contains("Args: by: How much"));
        QVERIFY(manual.words("geo.gone", "").contains("Not found"));
    }

    void localOptionsWinOverGlobalAndOlderOnes() {
        const Manual manual("{rendering: {show_root_heading: true, heading_level: 3}}");
        QCOMPARE(manual.words("geo.area", "heading_level: 5"), "h5 geo. area (shape) The area.");
        QCOMPARE(test::wordsIn(manual.html("::: geo\n    selection:\n      members: [area]\n")),
                 "h3 geo Shapes. h4 area (shape) The area.");
    }

    void referencesReachObjectsAndHeadings() {
        const Manual manual("{}", "//- docs/api.md\n# All objects\n\n::: geo\n");
        QVERIFY(manual.html("[it][geo.Shape.scale]").contains("href=\"docs/api.md#geo.Shape.scale\">it<"));
        QVERIFY(manual.html("[`geo._shapes.Disk`][]").contains("href=\"docs/api.md#geo.Disk\"><code>"));
        QVERIFY(manual.html("[them][all-objects]").contains("href=\"docs/api.md#all-objects\""));
        QVERIFY(manual.html("[All objects][]").contains("href=\"docs/api.md#all-objects\""));
        QVERIFY(manual.html("::: geo.Shape.scale\n").contains("href=\"docs/api.md#geo.area\">area<"));
        QCOMPARE(test::wordsIn(manual.html("See [it][geo.gone].")), "See [it][geo.gone] .");
    }

    void shownDocstringsAreEntriesAndAreApproved() {
        const QString text =
            "# 接口\n\n::: geo\n    options:\n      members:\n        - area\n        - Disk\n";
        const Manual manual("{}", "//- docs/api.md\n" + text);
        const Page page = manual.project.pageFor("docs/api.md");
        QCOMPARE(page.kind, Page::OneLanguage);
        QStringList entries;
        for (const Entry& entry : page.entries)
            entries.append(entry.docstring.spelling() + u' ' + entry.range.of(text).trimmed().toString());
        QCOMPARE(entries,
                 QStringList({"geo/__init__.py:: ::: geo", "geo/_shapes.py::area - area",
                              "geo/_shapes.py::Disk - Disk", "geo/_shapes.py::Disk.__init__ - Disk"}));
        const auto isKept = [&](const QByteArray& from) {
            const Fingerprint before = *fingerprintOf(Project::open(manual.folder.path()).scanned(), page);
            manual.folder.write("geo/_shapes.py",
                                manual.folder.read("geo/_shapes.py").replace(from, "Other words."));
            return fingerprintOf(Project::open(manual.folder.path()).scanned(), page)->chinese ==
                   before.chinese;
        };
        QVERIFY(isKept("Its size."));
        QVERIFY(!isKept("Makes one."));
    }

    void sectionsAreReadInEachStyle() {
        const Manual manual;
        QCOMPARE(manual.sections(
                     "A.\n\nArgs:\n    x (int): B\n        c.\n    *rest: D.\n\nReturns:\n    list[int]: E."),
                 "parameters x<int> *rest<> returns <list[int]>");
        QCOMPARE(manual.sections("Returns:\n    The result: a list."), "returns");
        QCOMPARE(manual.sections("Yields:\n    size (int): A.\n    (str): B."), "yields size<int> <str>");
        QCOMPARE(manual.sections(
                     "Tip: Be quick\n    A.\n\nExamples:\n    >>> a\n    1\n\n    ```py\n    >>> b\n    ```"),
                 "!Be quick examples session code");
        QCOMPARE(manual.sections("```\n\nArgs:\n    x: A.\n```"), "code");
        QCOMPARE(
            manual.sections("Parameters\n----------\nx : int\n    A.\n\nRaises\n------\nOSError\n    B."),
            "parameters x<int> raises <OSError>");
        QCOMPARE(manual.sections("A.\n:param x: B.\n:type x: int\n:returns: C."),
                 ":param x :type x :returns");
    }

    void aSphinxProjectKeepsItsDocstrings() {
        const test::Folder folder(package + "//- mkdocs.yml\nsite_name: Geo\n//- docs/index.md\n# A\n"
                                            "//- manual/conf.py\n\n//- manual/index.rst\nA\n=\n");
        const Project project = Project::open(folder.path()).scanned();
        const auto kindIn = [](const Project& each) {
            return readInProject(each, DocumentId("geo/units.py", "metre"), "`a`")
                .root.children[0]
                .children[0]
                .kind;
        };
        QCOMPARE(kindIn(project), Kind::TitleReference);
        QCOMPARE(kindIn(Manual().project), Kind::Literal);
    }

    void anyDocstringHasItsNodesWithinItsText() {
        const Manual manual;
        const QStringList pieces{"Args:", "Returns:",   "Note: 题",  "Examples:", "Parameters",
                                 "---",   "\n",         "\n",        "\n\n",      "\n    ",
                                 "\n\t",  "x (int): a", ":param x:", ":rtype:",   ">>> a",
                                 "```",   "- b",        "(",         ":"};
        QRandomGenerator random(7);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int count = random.bounded(25); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            bool isWithin = true;
            const Tree tree = manual.docstring(text);
            visit(tree.root, [&](const Node& node) {
                const Range range = node.place.range;
                isWithin =
                    isWithin && range.begin >= 0 && range.begin <= range.end && range.end <= text.size();
            });
            QVERIFY2(isWithin, qPrintable(text));
        }
    }
};

DIGLOT_SUITE(MkdocstringsTest)
#include "mkdocstrings_test.moc"
