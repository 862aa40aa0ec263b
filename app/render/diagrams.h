#pragma once

#include <QStringList>

namespace diglot {

/// The scripts in the resource folder `web` that draw diagrams, in their order. There are none if Diglot was
/// built without Mermaid, and a diagram then stays its source.
QStringList diagramScripts();
/// Those that a page with this HTML needs.
QStringList diagramScriptsFor(const QString& html);

} // namespace diglot
