#pragma once

#include "assist/colour_spans.h"
#include "assist/editing/line_shapes.h"
#include "assist/navigation/folds.h"
#include "markup/parsed_document.h"
#include "render/code_highlighter.h"
#include "render/html.h"

namespace diglot {

/// How the window's previews link to pages and images. The project must outlive it.
LinkPolicy previewLinks(const Project& project);

/// All that the window shows about one revision of a document.
struct Analysis {
    static Analysis of(const Project& project, const ParsedDocument& document, Language language);
    /// Only what the editor shows, which needs no resolving.
    static Analysis ofSource(const ParsedDocument& document);

    QList<HtmlBlock> blocks;
    QList<ColourSpan> colours;
    QList<CodeSpan> codeColours;
    QList<Entry> entries;
    QList<Fold> folds;
    LineShapes shapes;

    /// What a `Reanalysis` starts from.
    struct Basis {
        QString text;
        Tree tree, resolved;
    };
    /// Nothing for a page that must be read as a whole after any edit.
    std::optional<Basis> basis;
    /// Whether all but one block was taken over from an earlier analysis.
    bool isOfRewording = false;
};

} // namespace diglot
