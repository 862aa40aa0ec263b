#pragma once

#include "markup/parsed_document.h"
#include "project/project.h"

namespace diglot {

/// Makes the images in a copy of `copied` lead to the same files from `target`, unless they find one there.
void repointImages(const Project& project, const Node& copied, const DocumentId& source,
                   const DocumentId& target, QList<Edit>& copy);
/// The same on a Markdown site, where its links also move to the language of `target`.
void repointSiteLinks(const Project& project, const ParsedDocument& source, const Node& copied,
                      const QString& target, QList<Edit>& copy);

} // namespace diglot
