#pragma once

#include "markup/python_markdown/reading.h"

// The stages of reading, in their order. What an earlier one takes, no later one sees.
namespace diglot::python_markdown {

/// Puts the lines of other files in place of `--8<--` and the like.
Rows withIncludes(Reading& reading, const Rows& rows);
Rows withFencesHeld(Reading& reading, const Rows& rows);
Rows withHtmlHeld(Reading& reading, const Rows& rows);
void readStructure(Reading& reading, const Rows& rows, Node& parent);
/// Of every element below `parent` that `Reading::prose` made.
void readInlines(Reading& reading, Node& parent);
void anchorHeadings(const Extensions& extensions, Node& parent);

} // namespace diglot::python_markdown
