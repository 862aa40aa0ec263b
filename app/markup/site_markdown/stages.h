#pragma once

#include "markup/site_markdown/draft.h"

// A page is scanned for what is the generator's. cmark reads the rest, and the two are put together again.
namespace diglot::site_markdown {

Draft draftOf(Reading& reading);
/// Puts the pieces where their numbers stand in what was read from the draft.
void assemble(const Reading& reading, Draft& draft, Node& parent);
/// All three steps. The headings do not yet hold what follows them.
Nodes readFlat(rst::Context& context, const rst::Source& source, Range range);
void narrowBareAddresses(Node& parent);
void anchorHeadings(const MarkupSettings& settings, Node& parent);

} // namespace diglot::site_markdown
