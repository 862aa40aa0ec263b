#pragma once

#include "markup/python_markdown/openings.h"

// Where MkDocs will not make of a list or a block what its writer sees on GitHub.
namespace diglot::python_markdown {

/// Whether it warned. `isWellFormed` if only the fence's end was not found.
bool warnOfFailedFence(Reading& reading, const Row& row, bool isWellFormed);
/// A list or table with no blank line above it, which stays a part of the paragraph.
void warnOfJoinedBlock(Reading& reading, RowSpan paragraph, const Node& parent);
/// An item that is meant to be nested, or to begin another kind of list, and joins `list`.
void warnOfFlattenedItem(Reading& reading, const Row& row, const ListMarker& marker, const Node& list);
/// A block that is indented for the list item above it, but not by enough.
void warnOfShallowContinuation(Reading& reading, const Row& row, const Node* previous);
/// A list whose first number is not 1, at the end of `parent`.
void warnOfRestartedNumbers(Reading& reading, const Row& row, const Node& parent);

} // namespace diglot::python_markdown
