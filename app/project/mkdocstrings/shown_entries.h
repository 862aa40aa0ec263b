#pragma once

#include "project/project.h"

namespace diglot::mkdocstrings {

/// The folders that the Python handler's `paths` name.
QStringList sourceRootsOf(const MarkupSettings& settings);
/// Gives a page the objects that its `::: name` lines show as entries, and enters them in the project's index
/// with its headings. An entry's range is that of the line which asks for it.
void addShownEntries(Project& project, python::Library& library, Page& page);
/// The name under which the index has a heading's anchor, which no label can have.
inline QString headingKey(const QString& anchor) {
    return u'#' + anchor;
}

} // namespace diglot::mkdocstrings
