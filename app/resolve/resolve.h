#pragma once

#include "resolve/documents.h"

namespace diglot {

/// A tree that is ready to be shown, and all that it drew on.
///
/// Afterwards an element that can be linked to has `ids`. A reference has `refuri`, or `refid` and perhaps
/// `refdoc`, or `download`. An image in the project has `path`.
struct Resolved {
    Tree tree;
    /// Included files by path, and docstrings and examples by their object's name.
    QMap<QString, QString> texts;
    /// The project paths of images and downloads.
    QStringList assets;
};

/// Reads `text` as the document `id`, with included files in place and nothing else resolved.
/// For a whole Python file the tree holds its docstrings.
Tree readInProject(const Project& project, const DocumentId& id, const QString& text, bool sphinx = true);
/// Expands and links a tree. A docstring gets its signature above it.
Resolved resolve(const Project& project, Tree tree);
Resolved resolve(const Project& project, python::Library& library, Tree tree);

/// The page with only those entries that `Project::readsAsFirstRelease` leaves.
Page withEntriesAsFirstRead(const Project& project, Page page);
/// One language of a page as it is published. English without a file is made from the entries' docstrings.
Result<Resolved> resolvePage(const Project& project, const Page& page, Language language);
Result<Resolved> resolvePage(const Project& project, python::Library& library, const Page& page,
                             Language language);

} // namespace diglot
