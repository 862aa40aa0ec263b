#pragma once

#include <QString>

namespace diglot::bench {

/// From each key, typed at the start of a line, to the patched preview.
void latency(const QString& page, int line);
/// From each key until the editor is repainted, beside a bare QPlainTextEdit with the same text.
void hold(const QString& page, int line);
/// Both print as soon as a page shows: in Diglot, and in a window that has nothing but a web view.
void start(const QString& page);
void startEmpty();
/// Memory through many tabs, edits and switches; typing while the project is read; and CPU at rest.
void memory(const QString& project);

} // namespace diglot::bench
