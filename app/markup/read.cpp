#include "markup/read.h"

#include "markup/docstring/docstring_reader.h"
#include "markup/docstring/markdown_docstring.h"
#include "markup/flavours.h"
#include "markup/markdown/markdown_reader.h"
#include "markup/notebook/notebook_reader.h"
#include "markup/page_weight.h"
#include "markup/python_markdown/python_markdown_reader.h"
#include "markup/rst/block_parser.h"
#include "markup/site_markdown/site_markdown_reader.h"
#include "text/document_id.h"
#include "text/marks.h"
#include "text/paths.h"

namespace diglot {
namespace {

const DocumentId settingsDocument{u"<conf.py>"_s};

// Sections and lists are opened before their end is known.
void encloseChildren(Node& node) {
    for (Node& child : node.children) {
        encloseChildren(child);
        if (child.place.document == node.place.document) {
            node.place.range.begin = std::min(node.place.range.begin, child.place.range.begin);
            node.place.range.end = std::max(node.place.range.end, child.place.range.end);
        }
    }
}

} // namespace

Format formatOf(const DocumentId& id) {
    if (id.part && formatOf(id.path) == Format::Python)
        return Format::Docstring;
    const QString& path = id.home();
    const auto hasAny = [&path](std::initializer_list<QStringView> endings) {
        return std::ranges::any_of(endings, [&path](QStringView ending) {
            const Index dot = path.size() - ending.size();
            return dot > 0 && path[dot] == u'.' && path[dot - 1] != u'/' &&
                   path.endsWith(ending, Qt::CaseInsensitive);
        });
    };
    if (hasAny({u".rst", u".rest"}))
        return Format::Rst;
    if (hasAny({u".md", u".markdown", u".mdx", u".ipynb"}))
        return Format::Markdown;
    return hasAny({u".py", u".pyi"}) ? Format::Python : Format::Other;
}

bool isNotebook(const DocumentId& id) {
    return id.path.endsWith(u".ipynb");
}

Tree readDocument(const DocumentId& id, const QString& text, const ReadOptions& options) {
    Tree tree;
    tree.documents.append(id);
    tree.root.place.range = {0, text.size()};
    if (const auto few = requireFewMarks(id.spelling(), text, maxPageMarks); !few) {
        refuse(tree, few.failure().cause);
        return tree;
    }
    rst::Context context(tree, options);
    const Format format = formatOf(id);
    noteFlavour(tree, options.settings.flavour);
    context.defaultRole = options.settings.defaultRole;
    context.highlightLanguage = options.settings.highlightLanguage;
    const auto readSetting = [&](const QString& setting) {
        if (format != Format::Markdown && !setting.isEmpty())
            rst::readBlocks(context, context.linesOf(setting, tree.documentNumber(settingsDocument)),
                            tree.root);
    };
    readSetting(options.settings.prolog);
    if (isNotebook(id))
        notebook::readCells(context, text, tree.root);
    else if (id.home().endsWith(u".po"))
        tree.root.add(Kind::LiteralBlock, text).set("language", "gettext");
    else if (format == Format::Markdown && options.settings.flavour == Flavour::PythonMarkdown)
        python_markdown::readPage(context, text, tree.root);
    else if (format == Format::Markdown && options.settings.flavour != Flavour::Common)
        site_markdown::readPage(context, text, tree.root);
    else if (format == Format::Markdown)
        markdown::readBlocks(context, context.keep({MappedText(text)}), tree.root);
    else if (format == Format::Docstring && options.settings.flavour == Flavour::PythonMarkdown)
        docstring::readMarkdown(context, context.linesOf(text), tree.root);
    else if (format == Format::Docstring)
        docstring::readBlocks(context, context.linesOf(text), tree.root);
    else
        rst::readBlocks(context, context.linesOf(text), tree.root, rst::Titles::Allowed);
    readSetting(options.settings.epilog);
    // No line of the page is at fault, and every page would repeat them.
    tree.problems.removeIf([](const Problem& problem) { return problem.document == settingsDocument; });
    if (!context.decoration.children.isEmpty())
        tree.root.children.prepend(context.decoration);
    tree.root.children = context.metadata + tree.root.children;
    encloseChildren(tree.root);
    if (weightOf(tree.root) > maxPageWeight)
        refuseAsTooLarge(tree);
    return tree;
}

QString targetPath(const QString& target, const QString& page, const QString& docsRoot) {
    if (target.startsWith(u'/'))
        return joinPath(docsRoot, "./" + target);
    return joinPath(folderOf(page), target);
}

} // namespace diglot
