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

    QList<HtmlBlock> blocks;
    QList<ColourSpan> colours;
    QList<CodeSpan> codeColours;
    QList<Entry> entries;
    QList<Fold> folds;
    LineShapes shapes;
};

} // namespace diglot
