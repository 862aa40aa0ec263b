#pragma once

#include "markup/site_markdown/reading.h"

namespace diglot::site_markdown {

/// Whether an element of this name, at the start of a line, begins a block of HTML in CommonMark.
bool isBlockElement(QStringView name);
/// A tag that is no component, as a browser would get it.
Node htmlTag(const Reading& reading, const Call& tag);
/// A block of HTML, in which shortcodes, components and Vue's braces become what shows them.
Node htmlBlock(const Reading& reading, Range range, const QString& html);

} // namespace diglot::site_markdown
