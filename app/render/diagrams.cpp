#include "render/diagrams.h"

#include <QFile>

namespace diglot {

QStringList diagramScripts() {
    return QFile::exists(":/web/mermaid.min.js") ? QStringList{"mermaid.min.js", "diagrams.js"}
                                                 : QStringList();
}

QStringList diagramScriptsFor(const QString& html) {
    return html.contains(u"<pre data-diagram") ? diagramScripts() : QStringList();
}

} // namespace diglot
