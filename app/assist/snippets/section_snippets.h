#pragma once

#include "assist/rewrite.h"
#include "assist/snippets/section_text.h"

namespace diglot {

/// The place where help is wanted.
struct SnippetSite : Revision {
    const Project& project;
    Language language;
    Index cursor;
};

/// A snippet, and the text that it replaces.
struct SnippetOffer {
    Range replaced;
    Snippet snippet;
};

/// The object that is described at the cursor. Nothing in a guide, or in Python code outside a definition.
std::optional<EntryReading> entryAtSite(const SnippetSite& site);
/// Nothing in Python code, outside a docstring.
std::optional<SnippetSubject> subjectAtSite(const SnippetSite& site);

/// The snippet with this key, in the project's dialect, filled from the object described at the cursor.
/// It stands on lines of its own.
std::optional<SnippetOffer> offerSection(const SnippetSite& site, const QString& key);
/// The same, if the cursor's line holds only the first letters of a snippet's name.
std::optional<SnippetOffer> offerWhileTyping(const SnippetSite& site);

} // namespace diglot
