#pragma once

#include "storage/data.h"
#include "text/changes.h"

namespace diglot {
class ProjectFiles;
}

// Edits of the values that `Exported` gives. There are none for a value that is not written out in one place.

namespace diglot::script {

/// Gives a string another text, in its own quotes.
Changes replaced(const ProjectFiles& files, const Data& string, const QString& text);
/// Puts a further item after `sibling`, which stands in `list`: a string, or a map of `members` if there
/// are any. It is quoted as the string `model` is.
Changes insertedAfter(const ProjectFiles& files, const Data& list, const Data& sibling, const Data& model,
                      const QString& string, const QList<std::pair<QString, QString>>& members = {});
/// The greater, the better a place for the page at `path` is after the one at `other`: how many folders they
/// share, and how few more the other has.
std::pair<Index, Index> nearnessOf(const QString& path, const QString& other);

} // namespace diglot::script
