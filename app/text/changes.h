#pragma once

#include "text/document_id.h"
#include "text/edit.h"

#include <QList>
#include <QMap>

namespace diglot {

/// Edits by their document. Those of one document are all against the same text.
using Changes = QMap<DocumentId, QList<Edit>>;

void addChanges(Changes& changes, const Changes& more);
/// Whether the order in which two edits are made would matter.
bool collide(const Edit& first, const Edit& second);
/// In the order of the text. Of edits that overlap, only the first is kept.
QList<Edit> inOrder(QList<Edit> edits);
QString withEdits(const QString& text, const QList<Edit>& edits);
/// One small edit for each run of changed lines, in order.
QList<Edit> editsBetween(const QString& before, const QString& after);

} // namespace diglot
