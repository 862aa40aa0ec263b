#pragma once

#include "containers/catalogues/translation.h"
#include "project/project.h"

namespace diglot {

/// The name under which a translation's `Resolved` has the messages that Sphinx withholds. Confirming one
/// changes the published page, and not the text.
inline const QString fuzzyTextName = QStringLiteral("fuzzy messages");

/// The page in the file `path`, cut into the messages that Sphinx would extract from it.
Result<std::shared_ptr<const OriginalPage>> originalOf(const Project& project, const QString& path);
Result<std::shared_ptr<const Catalogue>> catalogueOf(const Project& project, const QString& path,
                                                     const QString& text);
/// A page of a catalogue, with unsaved edits.
Result<Translation> translationOf(const Project& project, const DocumentId& id);
/// Its tree, as `readInProject` gives it.
Tree readTranslation(const Project& project, const DocumentId& id, const Translation& translation);

} // namespace diglot
