#pragma once

#include "assist/colour_spans.h"
#include "render/code_highlighter.h"
#include "render/html.h"

namespace diglot {

/// A problem with the place that a person would look for it at.
struct LocatedProblem {
    Problem problem;
    QString path;
    Index line = 0; ///< In the file, from 1.

    bool operator==(const LocatedProblem&) const = default;
};

QList<LocatedProblem> locateProblems(const Project& project, const QList<Problem>& problems);

/// All that the window shows about one revision of a document.
struct Analysis {
    static Analysis of(const Project& project, const QString& address, const QString& text,
                       Language language);

    QList<HtmlBlock> blocks;
    QList<ColourSpan> colours;
    QList<CodeSpan> codeColours;
    QList<LocatedProblem> problems;
    QList<Entry> entries;
};

} // namespace diglot
