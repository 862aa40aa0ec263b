#pragma once

#include "assist/completion/completion.h"

namespace diglot {

// Where the links and includes of a Markdown site can lead.

/// The whole path of a link to each page in this language, in the manner of the page's other links.
/// `written` is the start of one.
QList<Completion> pageLinks(const SnippetSite& site, const QString& written);
/// The anchors of the page that a link's path names, or of this page if it is empty.
QList<Completion> anchorsAt(const SnippetSite& site, const QString& written);
/// The project's folders that the folders `written` may mean in an include.
QStringList includedFolders(const SnippetSite& site, const QString& written, bool isSnippet);

} // namespace diglot
