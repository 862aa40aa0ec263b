#pragma once

#include "bilingual/aligned_page.h"
#include "markup/syntax/markup_writer.h"

namespace diglot {

/// What is to be written in a document.
MarkupWriter::Markup markupOf(const Project& project, const ParsedDocument& document);

/// Puts a block that has no counterpart into the other language's document, in that document's markup and
/// marked as still to be translated. A heading keeps its level, an item joins its list and a row its table.
/// It fails unless the result is read so.
Result<Changes> insertedCounterpart(const Project& project, const PageReading& page, const BlockAt& lone);
/// The same without reading the result, for an offer that is verified if it is taken. Empty if there is none.
Changes offeredCounterpart(const Project& project, const PageReading& page, const BlockAt& lone);

} // namespace diglot
