#pragma once

#include "containers/container.h"
#include "text/changes.h"

namespace diglot {

/// Reads `FILE` or `FILE::PART`. Two colons divide only after the name of a file that can have parts.
DocumentId documentNamed(const QString& spelling);

/// The documents inside a file, in their order. The whole file is a document too, and is not among them.
QList<DocumentId> documentsInside(const QString& path, const QString& fileText);
/// Whether a document's text is other than its file's.
bool isContained(const DocumentId& id);
Result<std::unique_ptr<ContainedText>> openContained(const DocumentId& id, const QString& fileText,
                                                     const Surroundings& surroundings = {});
/// The text of a document, given that of its file.
Result<QString> containedText(const DocumentId& id, const Result<QString>& fileText,
                              const Surroundings& surroundings = {});

/// What edits of some documents of one file mean for the file's text.
Result<QList<Edit>> editsOfFile(const QString& fileText, const Changes& changes,
                                const Surroundings& surroundings = {});

} // namespace diglot
