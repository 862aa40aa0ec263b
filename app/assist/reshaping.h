#pragma once

#include "text/changes.h"

namespace diglot {

/// The same edits of a document, with the underlines of titles and the borders of drawn tables moved to fit.
QList<Edit> keptInShape(const QString& address, const QString& text, const QList<Edit>& edits);

} // namespace diglot
