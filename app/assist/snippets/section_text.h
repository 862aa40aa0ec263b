#pragma once

#include "assist/snippets/snippet.h"
#include "assist/snippets/snippet_subject.h"

namespace diglot {

/// What stands where a description belongs.
enum class Descriptions : bool {
    /// A field, for the writer who is typing there.
    Fields,
    /// The other language's text, marked as still to be translated.
    Marked
};

/// The keys of the snippets that can be inserted, the built-in ones first.
QStringList snippetKeys(const SnippetSubject& subject);
/// One snippet, filled in and indented. The key `docstring` gives all that the object needs.
Snippet sectionText(const SnippetSubject& subject, const QString& key,
                    Descriptions descriptions = Descriptions::Fields);
/// One line of a list, by the key `parameter`, `exception` or `attribute`.
Snippet itemText(const SnippetSubject& subject, const QString& key, const ApiItem& item,
                 Descriptions descriptions);
/// Puts `description`, marked, in the last field of a snippet that has one for it.
Snippet withMarkedDescription(const Snippet& snippet, const QString& description, Language language);

} // namespace diglot
