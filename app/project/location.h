#pragma once

#include "text/document_id.h"
#include "text/result.h"

namespace diglot {

/// What a path given by a person means.
struct Location {
    /// A folder is its own project. A file's is the nearest folder above with `diglot.toml` or `.git`,
    /// else the top of its Markdown site, else its own folder. `path` may be spelled `FILE::PART`.
    static Result<Location> of(const QString& path);

    /// The same, except that a folder too belongs to the project around it, and is then the `document`.
    static Result<Location> ofPart(const QString& path);

    QString root;
    /// Empty for a folder.
    DocumentId document;
};

} // namespace diglot
