#pragma once

#include "text/range.h"

namespace diglot {

class MainWindow;

/// Opens a document, and remembers the place that it leaves. Without an offset its cursor stays.
void goTo(MainWindow& window, const QString& address, std::optional<Index> offset);
void goToHeading(MainWindow& window, const QString& path, const QString& title);
void goToDefinition(MainWindow& window);
/// To the place before or after, among those that were jumped from.
void retraceJump(MainWindow& window, bool back);

/// The open pages and their cursors, kept for each project in the writer's settings.
void rememberTabs(const MainWindow& window);
void restoreTabs(MainWindow& window);

} // namespace diglot
