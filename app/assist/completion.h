#pragma once

#include "assist/section_snippets.h"

namespace diglot {

struct Completion {
    QString text;
    QString description;
};

/// What may stand in place of the `typed` characters before the cursor, the likeliest first.
struct Completions {
    Index typed = 0;
    QList<Completion> choices;
};

/// Whether the line so far ends in the name of a directive, an option, a role, a target or a file.
bool invitesCompletion(QStringView lineSoFar);
/// Those names, or elsewhere the glossary's terms.
Completions completionsAt(const SnippetSite& site);

} // namespace diglot
