#pragma once

#include "assist/snippet.h"
#include "project/project.h"

namespace diglot {

enum class Section : quint8 { Args, Returns, Examples };

/// The place where a snippet is wanted.
struct SnippetSite {
    const Project& project;
    QString address;
    Language language;
    QString text;
    Index cursor;
};

/// A snippet, and the text that it replaces.
struct SnippetOffer {
    Range replaced;
    Snippet snippet;
};

/// The section at the cursor, in the project's dialect, filled from the signature of the object described
/// there. It stands on lines of its own. Nothing in Python code, outside a docstring.
std::optional<SnippetOffer> offerSection(const SnippetSite& site, Section section);
/// The same, if the cursor's line holds only the first letters of a section's name.
std::optional<SnippetOffer> offerWhileTyping(const SnippetSite& site);

} // namespace diglot
