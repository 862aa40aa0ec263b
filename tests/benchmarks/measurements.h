#pragma once

#include <QString>

namespace diglot::bench {

/// From each key to the patched preview. The place is a line's number, or a text to type after.
void latency(const QString& page, const QString& place);
/// From each key until the editor is repainted, beside a bare QPlainTextEdit with the same text.
void hold(const QString& page, int line);
/// The longest hold of the UI thread while the page's project is read, searched for `words`, and read again
/// once git has switched to `branch`. That must change the page, and the number of pages.
void holds(const QString& page, const QString& words, const QString& branch);
/// Both print as soon as a page shows: in Diglot, and in a window that has nothing but a web view.
void start(const QString& page);
void startEmpty();
/// Memory through many tabs, edits and switches; typing while the project is read; and CPU at rest.
void memory(const QString& project);

} // namespace diglot::bench
