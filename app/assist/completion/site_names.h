#pragma once

#include "assist/completion/completion.h"

namespace diglot {

// The names that the syntax of a Markdown site takes.

/// The types that may follow a marker such as `!!!` or `:::`.
QList<Completion> blockTypes(const MarkupSettings& settings, const QString& marker);
QList<Completion> shortcodes(const SnippetSite& site);
QList<Completion> components(const MarkupSettings& settings);
/// What a module or class offers. `owner` is its dotted name with a final dot, or empty for the packages.
QList<Completion> pythonNames(const SnippetSite& site, const QString& owner);
/// The objects and headings that `[text][name]` can name.
QList<Completion> autorefNames(const SnippetSite& site);

} // namespace diglot
