#include "features/projects/recent_projects.h"

#include "text/tr.h"

#include <QFileInfo>
#include <QSettings>

namespace diglot {
namespace {

constexpr const char* settingsKey = "recentProjects";
constexpr int mostRemembered = 10;

} // namespace

RecentProjects::RecentProjects(QWidget* parent) : QMenu(Tr::tr("&Recent Projects"), parent) {
    rebuild();
}

void RecentProjects::remember(const QString& root) {
    QStringList roots = QStringList{root} + QSettings().value(settingsKey).toStringList();
    roots.removeDuplicates();
    QSettings().setValue(settingsKey, roots.mid(0, mostRemembered));
    rebuild();
}

void RecentProjects::reopenLast() {
    if (const QString root = QSettings().value(settingsKey).toStringList().value(0); QFileInfo(root).isDir())
        emit chosen(root);
}

void RecentProjects::rebuild() {
    clear();
    for (const QString& root : QSettings().value(settingsKey).toStringList()) {
        // Opening a project rebuilds this menu, so it waits until the action has returned.
        connect(
            addAction(QString(root).replace("&", "&&")), &QAction::triggered, this,
            [this, root] { emit chosen(root); }, Qt::QueuedConnection);
    }
    setEnabled(!isEmpty());
}

} // namespace diglot
