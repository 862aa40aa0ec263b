#include "workspace/analysis.h"

#include "project/entries.h"
#include "resolve/reworded_page.h"
#include "text/document_id.h"

#include <QUrl>

namespace diglot {
namespace {

// The path is in the query, where a browser leaves ".." alone.
QString previewUrl(const char* host, const QString& path) {
    return u"diglot://%1/?path=%2"_s.arg(host, QString::fromLatin1(QUrl::toPercentEncoding(path)));
}

} // namespace

LinkPolicy previewLinks(const Project& project) {
    return {[](const QString& document, const QString& anchor) {
                return previewUrl("page", document) + u'#' + urlEncoded(anchor);
            },
            // The stamp makes the browser fetch an image again once it has changed.
            [&project](const QString& path) {
                return previewUrl("file", path) +
                       "&stamp=" + QString::number(project.files.stamp(path).changed);
            }};
}

Analysis Analysis::ofSource(const ParsedDocument& document) {
    Analysis analysis;
    const Tree& tree = document.tree;
    const QString& text = document.text;
    const Colouring colouring = formatOf(document.id) == Format::Python
                                    ? Colouring{{}, {{MappedText(text), "python"}}}
                                    : colouringOf(tree, text);
    analysis.colours = colouring.spans;
    analysis.folds = foldsOf(tree, text);
    analysis.shapes = LineShapes::of(document);
    for (const auto& [code, codeLanguage] : colouring.code) {
        for (const CodeSpan& span : highlightCode(code.text(), codeLanguage))
            analysis.codeColours.append({code.sourceRange(span.range), span.style});
    }
    return analysis;
}

Analysis Analysis::of(const Project& project, const ParsedDocument& document, Language language) {
    Analysis analysis = ofSource(document);
    const Tree& tree = document.tree;
    if (language == Language::Chinese) {
        python::Library library = project.library();
        analysis.entries = project.linked(entriesOf(tree), library);
    }
    const Resolved resolved = resolve(project, tree);
    analysis.blocks = renderBlocks(project, resolved.tree, language, previewLinks(project));
    if (!mayDrawOnItself(project, document, resolved))
        analysis.basis = {document.text, tree, resolved.tree};
    return analysis;
}

} // namespace diglot
