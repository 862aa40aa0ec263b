#include "features/projects/remembered_tabs.h"

#include "containers/containers.h"
#include "workbench/workbench.h"

#include <QSettings>

namespace diglot {
namespace {

QString tabsKey(Workbench& window) {
    return "tabs/" + hashOf(window.workspace()->project().files.root().toUtf8()).left(16);
}

} // namespace

void rememberTabs(Workbench& window) {
    QStringList places;
    for (const auto& [id, offset] : window.tabs().places())
        places.append(QString::number(offset) + u' ' + id.spelling());
    if (window.workspace())
        QSettings().setValue(tabsKey(window), places);
}

void restoreTabs(Workbench& window) {
    for (const QString& place : QSettings().value(tabsKey(window)).toStringList()) {
        const DocumentId id = documentNamed(place.section(u' ', 1));
        if (!window.workspace()->project().files.isFile(id.path))
            continue;
        window.tabs().open(id);
        const Index offset = place.section(u' ', 0, 0).toLongLong();
        if (DocumentEditor* editor = window.activeEditor())
            editor->select({offset, offset});
    }
}

} // namespace diglot
