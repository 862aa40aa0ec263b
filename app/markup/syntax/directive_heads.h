#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// The start of a directive, as the reader marked it. Even a directive that fails or gives no node has one.
struct DirectiveHead {
    QString name;
    Range marker;
    /// The rest of its first line.
    Range argument;
};

/// The directive that starts on this line.
std::optional<DirectiveHead> directiveOn(const ParsedDocument& document, Range line);
/// The directive among whose options this line stands, or would stand.
std::optional<DirectiveHead> directiveAbove(const ParsedDocument& document, Range line);
/// Whether the next line belongs under this one: it starts a directive that has a body, or announces code.
bool opensBody(const ParsedDocument& document, Range line);
/// Whether `offset` lies in the text of code, a formula, raw output or a comment.
bool isInVerbatimBlock(const ParsedDocument& document, Index offset);

} // namespace diglot
