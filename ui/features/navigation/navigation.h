#pragma once

#include "text/document_id.h"

namespace diglot {

class Workbench;

/// Opens a document, and remembers the place that it leaves. Without an offset its cursor stays.
void goTo(Workbench& window, const DocumentId& id, std::optional<Index> offset);
void goToHeading(Workbench& window, const QString& path, const QString& title);
/// Asks for a line of the file that the active editor shows.
void goToLine(Workbench& window);
void goToDefinition(Workbench& window);
/// To the place before or after, among those that were jumped from.
void goBackOrForward(Workbench& window, bool back);

} // namespace diglot
