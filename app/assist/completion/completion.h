#pragma once

#include "assist/snippets/section_snippets.h"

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

/// The names of directives, options, roles, targets or files where one is being typed, and elsewhere the
/// glossary's terms.
Completions completionsAt(const SnippetSite& site);

} // namespace diglot
