#pragma once

#include "markup/site_markdown/draft.h"

// The nodes that the three generators spell in different ways.
namespace diglot::site_markdown {

/// The kind of admonition that a word of any generator or theme means. Empty if it means none.
QString admonitionType(const QString& word);
/// Without a title, it is labelled with its type.
Node admonition(const Reading& reading, Range range, const QString& type, const Argument& title = {});
/// A dropdown or a tab.
Node panel(const Reading& reading, Kind kind, Range range, const Argument& title, bool isOpen);
/// Words that stand in an argument are shown and aligned, but are no prose: a fix could end their quotes.
Node quotedWords(const Reading& reading, Kind kind, const Argument& words);
/// For what only the build understands.
Piece neutralBox(const Reading& reading, const Call& call);
Piece neutralSpan(const Reading& reading, const Call& call);
/// A part of a line that the build computes.
Node macro(const Reading& reading, Range range, const QString& label);
/// What is no part of the page, coloured as `language` if there is one.
Node unseen(const Reading& reading, Range range, const QString& language = {});
Node tableOfContents(const Reading& reading, Range range);

} // namespace diglot::site_markdown
