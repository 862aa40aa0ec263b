#include "fuzz/targets.h"

#include "assist/snippets/snippet.h"
#include "containers/containers.h"
#include "containers/notebooks/notebook_file.h"
#include "fuzz/catalogue_target.h"
#include "markup/read.h"
#include "python/body.h"
#include "python/docstring.h"
#include "python/literals.h"
#include "text/line_index.h"

namespace diglot::test {
namespace {

bool liesIn(Range range, const QString& text) {
    return range.size() >= 0 && Range{0, text.size()}.contains(range);
}

QString faultOfMarkup(const DocumentId& id, const QString& text, const MarkupSettings& settings = {}) {
    const QString included = u"标题\n----\n\n\ta,\"*b*\"\n\n.. include:: page.rst\n"_s;
    const auto textOf = [&](const DocumentId& document) { return document == id ? text : included; };
    // The size of a text decides the dialect, so that every input stays a plain document.
    ReadOptions options{id.path != u"page.rst" || text.size() % 8 != 0};
    options.settings = settings;
    // A page may include itself in parts without end, and the real limit would take most of the run.
    int reads = 0;
    options.readFile = [&](const QString& path) {
        return ++reads > 4 ? Result<QString>(Failure{path, "Too many."}) : textOf(path);
    };
    const Tree tree = readDocument(id, text, options);
    const auto isInside = [&](Range range, const DocumentId& document) {
        return document.path.startsWith(u'<') || liesIn(range, textOf(document));
    };
    QString fault;
    visit(tree.root, [&](const Node& node) {
        const int document = node.place.document;
        if (document >= tree.documents.size() || !isInside(node.place.range, tree.documents[document]))
            fault = elementName(node.kind) + u" lies outside its document"_s;
    });
    for (const Problem& problem : tree.problems) {
        if (!isInside(problem.range, problem.document) || problem.message.isEmpty())
            fault = u"a problem is outside its document or says nothing: "_s + problem.message;
    }
    for (const Mark& mark : tree.marks) {
        if (!liesIn(mark.range, text))
            fault = u"a mark lies outside the text"_s;
    }
    return fault;
}

QString faultOfSite(const QString& text) {
    QVariantMap extensions{{"math", true}, {"emoji", true}};
    for (const QString& name :
         u"abbr admonition attr_list def_list footnotes md_in_html tables toc plugin:macros "
         "plugin:mkdocstrings plugin:include-markdown"_s.split(u' '))
        extensions.insert(name, QVariantMap());
    for (const QString& name :
         u"arithmatex blocks.admonition blocks.details blocks.tab caret details emoji keys magiclink mark "
         "snippets superfences tabbed tasklist tilde"_s.split(u' '))
        extensions.insert("pymdownx." + name, QVariantMap());
    for (const Flavour flavour : {Flavour::PythonMarkdown, Flavour::Mdx, Flavour::VitePress, Flavour::Hugo}) {
        if (const QString fault = faultOfMarkup("page.md", text, {flavour, extensions}); !fault.isEmpty())
            return u"in flavour %1, %2"_s.arg(int(flavour)).arg(fault);
    }
    return {};
}

QString faultOfDocstring(const python::Module& module, const python::Definition& definition) {
    python::cleanedDocstring(module, definition);
    auto docstring = python::Docstring::open(module, definition);
    if (!docstring)
        return {};
    const QString first = docstring->text();
    if (!liesIn({docstring->fileOffset(0), docstring->fileOffset(first.size())}, module.text))
        return u"a docstring's text lies outside the file"_s;
    QString file = module.text;
    const QString typed = module.text.right(4);
    docstring->replace({{first.size() / 2, first.size() / 2}, typed}).applyTo(file);
    if (!liesIn(docstring->rangeInFile(), file))
        return u"an edited docstring lies outside the file"_s;
    docstring->replace(difference(docstring->text(), first)).applyTo(file);
    return file == module.text ? QString() : u"taking back an edit does not restore the file"_s;
}

QString faultOfPython(const QString& text) {
    python::Literals::read(text);
    python::readSignature(text).withoutAnnotations().toString();
    const auto module = python::Module::scan(u"pkg/__init__.py"_s, text);
    for (const python::Definition& definition : module.definitions) {
        for (const Range range : {definition.extent, definition.docstring, definition.value}) {
            if (!liesIn(range, text))
                return u"a definition lies outside the file: "_s + definition.name;
        }
        if (definition.hasKeyword())
            python::Body::of(module, definition);
        if (const QString fault = faultOfDocstring(module, definition); !fault.isEmpty())
            return fault;
    }
    return {};
}

QString faultOfSnippet(const QString& text) {
    const Snippet inner = Snippet::expand(QStringView(text).right(40), {});
    const Snippet snippet = Snippet::expand(text, {{u"name"_s, {u"clip"_s}}, {u"parameters"_s, inner}});
    for (const Snippet& each : {snippet, snippet.indented(u"  "_s, u"\t"_s)}) {
        Index end = 0;
        for (const SnippetField& field : each.fields) {
            if (!liesIn(field.range, each.text) || field.range.begin < std::exchange(end, field.range.end))
                return u"a field lies outside the text, or overlaps the one before it"_s;
        }
    }
    return {};
}

QString faultOfNotebook(const QString& text) {
    const DocumentId id("page.ipynb");
    const auto opened = openContained(id, text);
    if (!opened) {
        const Failure& failure = opened.failure();
        const bool isExplained =
            !failure.cause.isEmpty() && failure.line >= 1 && failure.line <= text.count(u'\n') + 1;
        // What is no notebook is still a text of cells.
        return isExplained ? faultOfMarkup(id, text) : u"a failure has no cause or no line"_s;
    }
    const auto stored = *notebook::NotebookFile::of(id.path, text);
    for (Index cell = 0; cell < stored->cells.size(); ++cell)
        stored->displayOf(cell);
    ContainedText& cells = **opened;
    const QString first = cells.text();
    if (!liesIn({cells.fileOffset(first.size() / 2), cells.fileOffset(first.size())}, text) ||
        !liesIn({0, cells.textOffset(text.size() / 2)}, first))
        return u"an offset lies outside the file or the text"_s;
    const Index at = lineAt(first, first.size() / 2).end;
    for (const Edit& edit :
         {Edit{{at, at}, u"\n\"壶\\"_s}, Edit{{at, at}, u"\n%% code\nattachment:a.png"_s},
          Edit{{lineAt(first, first.size() / 4).end, at}, {}}, Edit{{0, first.size()}, u"%% rst"_s}}) {
        if (!cells.admits(edit))
            continue;
        QString file = text;
        cells.replace(edit).applyTo(file);
        if (const auto again = containedText(id, file); !again || *again != cells.text())
            return u"an edited notebook does not read back"_s;
        cells
            .replace(
                {{edit.range.begin, edit.range.begin + edit.text.size()}, edit.range.of(first).toString()})
            .applyTo(file);
        if (file != text)
            return u"taking back an edit does not restore the file"_s;
    }
    return faultOfMarkup(id, first);
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets() {
    static const QMap<QString, FuzzTarget> targets{
        {"rst", [](const QString& text) { return faultOfMarkup("page.rst", text); }},
        {"markdown", [](const QString& text) { return faultOfMarkup("page.md", text); }},
        {"docstring",
         [](const QString& text) { return faultOfMarkup(DocumentId("module.py", "function"), text); }},
        {"catalogue", faultOfCatalogue},
        {"notebook", faultOfNotebook},
        {"python", faultOfPython},
        {"site", faultOfSite},
        {"snippet", faultOfSnippet}};
    return targets;
}

QString fuzzedText(QByteArrayView bytes) {
    return QString::fromUtf8(bytes).replace(u'\r', u'\n');
}

} // namespace diglot::test
