#include "assist/completion/markup_meanings.h"

#include "text/tr.h"

#include <QStringList>

namespace diglot {
namespace {

/// Names between spaces, and what is said of them all.
using Table = QList<std::pair<const char*, QString>>;

QString lookUp(const Table& table, const QString& name) {
    for (const auto& [names, meaning] : table) {
        if (QString::fromLatin1(names).split(u' ').contains(name))
            return meaning;
    }
    return {};
}

constexpr const char* pythonObjects =
    "function class method classmethod staticmethod attribute property data exception decorator "
    "decoratormethod type py:function py:class py:method py:classmethod py:staticmethod py:attribute "
    "py:property py:data py:exception py:decorator py:decoratormethod py:type";
constexpr const char* autodoc = "automodule autoclass autoexception autofunction autodecorator automethod "
                                "autoattribute autoproperty autodata";

} // namespace

QString meaningOfDirective(const QString& name) {
    static const Table table{
        {"note hint tip important seealso", Tr::tr("a box with a remark")},
        {"attention caution danger error warning", Tr::tr("a box with a warning")},
        {"admonition topic sidebar", Tr::tr("a box with a title of your own")},
        {"rubric", Tr::tr("a heading that stays out of the contents")},
        {"code code-block sourcecode parsed-literal", Tr::tr("a block of code")},
        {"doctest testcode testoutput testsetup testcleanup", Tr::tr("code that Sphinx can test")},
        {"highlight", Tr::tr("the language of the code blocks that follow")},
        {"literalinclude", Tr::tr("code from a file")},
        {"include", Tr::tr("the text of another file")},
        {"mermaid", Tr::tr("a diagram")},
        {"raw", Tr::tr("HTML or LaTeX as it is")},
        {"math", Tr::tr("a formula in LaTeX")},
        {"image", Tr::tr("a picture")},
        {"figure", Tr::tr("a picture with a caption")},
        {"table list-table csv-table", Tr::tr("a table with a caption")},
        {"toctree", Tr::tr("the pages below this one")},
        {"contents", Tr::tr("the sections of this page")},
        {"sectnum section-numbering", Tr::tr("numbers the sections")},
        {"glossary", Tr::tr("terms that can be linked to")},
        {"index", Tr::tr("an entry in the index")},
        {"autosummary", Tr::tr("a table of API names with their summaries")},
        {autodoc, Tr::tr("an API entry from its docstring")},
        {pythonObjects, Tr::tr("a Python API entry, written here")},
        {"module py:module currentmodule py:currentmodule", Tr::tr("the module of the entries that follow")},
        {"option cmdoption program envvar confval describe object",
         Tr::tr("an entry for an option or a setting")},
        {"versionadded versionchanged versionremoved deprecated",
         Tr::tr("what changed, and in which version")},
        {"epigraph highlights pull-quote", Tr::tr("a quotation")},
        {"line-block", Tr::tr("lines that keep their breaks")},
        {"tabs tab-set tab-set-code tab group-tab tab-item code-tab", Tr::tr("content in tabs")},
        {"dropdown", Tr::tr("content that opens on a click")},
        {"button-link button-ref", Tr::tr("a link shown as a button")},
        {"compound container div grid grid-item grid-item-card card card-carousel hlist centered tabularcolumns "
         "header footer",
         Tr::tr("lays out its content")},
        {"class rst-class cssclass", Tr::tr("a style for the next block")},
        {"only", Tr::tr("content for some builds only")},
        {"ifconfig", Tr::tr("content for some settings only")},
        {"list", Tr::tr("a list with items for some builds only")},
        {"todo todolist", Tr::tr("work that is still to do")},
        {"role default-role default-domain", Tr::tr("defines or chooses a role")},
        {"replace unicode date", Tr::tr("the text of a substitution")},
        {"target-notes", Tr::tr("lists the page's links as footnotes")},
        {"meta title sectionauthor moduleauthor codeauthor", Tr::tr("facts about the page")}};
    return name.startsWith(u"c:") || name.startsWith(u"cpp:") ? Tr::tr("a C or C++ API entry")
                                                              : lookUp(table, name);
}

QString meaningOfOption(const QString& name) {
    static const Table table{
        {"name label", Tr::tr("a label to link to")},
        {"class figclass", Tr::tr("a style's name")},
        {"caption subtitle", Tr::tr("words shown with it")},
        {"alt", Tr::tr("words for readers who cannot see it")},
        {"width height scale figwidth widths columns", Tr::tr("its size")},
        {"align", Tr::tr("left, center or right")},
        {"target", Tr::tr("where a click leads")},
        {"maxdepth depth heading-level", Tr::tr("how many levels")},
        {"glob", Tr::tr("lets * match many pages")},
        {"hidden includehidden local titlesonly nosignatures", Tr::tr("what is listed")},
        {"reversed sorted member-order", Tr::tr("the order")},
        {"numbered linenos number-lines lineno-start linenothreshold start prefix suffix",
         Tr::tr("numbering")},
        {"emphasize-lines", Tr::tr("lines to stress")},
        {"language code format parser force literal", Tr::tr("how the text is read")},
        {"lines pyobject start-line end-line start-after end-before", Tr::tr("the part to take")},
        {"dedent tab-width keepspace trim ltrim rtrim nowrap no-wrap", Tr::tr("how space is treated")},
        {"header header-rows stub-columns", Tr::tr("the table's headings")},
        {"file url encoding loading delim quote escape", Tr::tr("how the file is read")},
        {"members undoc-members private-members special-members inherited-members exclude-members",
         Tr::tr("which members are shown")},
        {"show-inheritance", Tr::tr("names the base classes")},
        {"noindex no-index backlinks", Tr::tr("whether it is linked to")},
        {"module async abstractmethod type value", Tr::tr("a part of the signature")},
        {"toctree template", Tr::tr("a page for each name")}};
    return lookUp(table, name);
}

QString meaningOfRole(const QString& name) {
    static const Table table{
        {"func meth class mod attr data const exc obj type", Tr::tr("a link to a Python API entry")},
        {"ref", Tr::tr("a link to a label")},
        {"numref eq", Tr::tr("a link by number to a figure, table or formula")},
        {"doc", Tr::tr("a link to a page")},
        {"term", Tr::tr("a link to a term")},
        {"any", Tr::tr("a link to anything of that name")},
        {"download", Tr::tr("a link to a file to download")},
        {"option envvar confval keyword token", Tr::tr("a link to an option or a setting")},
        {"math", Tr::tr("a formula in LaTeX")},
        {"code file samp command", Tr::tr("code, a path or a command")},
        {"abbr", Tr::tr("an abbreviation, with its meaning in brackets")},
        {"guilabel", Tr::tr("the words on a button or in a menu")},
        {"sub sup", Tr::tr("lowered or raised text")}};
    return lookUp(table, name);
}

QString usualOptionsOf(const QString& directive) {
    static const Table table{
        {autodoc, "members undoc-members private-members special-members inherited-members exclude-members "
                  "member-order show-inheritance noindex"},
        {pythonObjects, "noindex module async abstractmethod type value"},
        {"autosummary", "toctree template nosignatures"},
        {"literalinclude",
         "language lines pyobject start-after end-before dedent linenos emphasize-lines caption name"}};
    return lookUp(table, directive);
}

} // namespace diglot
