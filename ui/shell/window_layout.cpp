#include "shell/window_layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace diglot {
namespace {

// Only a main window with the same dock can read what one stored.
bool hidesPagesDock(const QByteArray& state) {
    QMainWindow former;
    auto* pages = new QDockWidget;
    pages->setObjectName("pages");
    former.addDockWidget(Qt::LeftDockWidgetArea, pages);
    return former.restoreState(state) && !pages->isVisibleTo(&former);
}

} // namespace

WindowLayout WindowLayout::restored() {
    const QSettings settings;
    WindowLayout layout;
    if (!settings.contains("window/panel") && settings.contains("window/docks") &&
        hidesPagesDock(settings.value("window/docks").toByteArray()))
        layout.panel.clear();
    return {settings.value("window/panel", layout.panel).toString(),
            settings.value("window/panelWidth", layout.width).toInt()};
}

void WindowLayout::save() const {
    QSettings settings;
    settings.setValue("window/panel", panel);
    if (width > 0)
        settings.setValue("window/panelWidth", width);
}

} // namespace diglot
