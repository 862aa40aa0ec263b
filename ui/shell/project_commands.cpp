#include "shell/project_commands.h"

#include "shell/export_dialog.h"
#include "shell/main_window.h"
#include "shell/sample_project.h"
#include "shell/settings_dialog.h"
#include "text/paths.h"

#include <QFileDialog>

namespace diglot {
namespace {

QString projectFolder(const MainWindow& window) {
    return window.workspace() ? window.workspace()->project().files.root() : QString();
}

} // namespace

void chooseFolderToOpen(MainWindow& window) {
    if (const QString folder =
            QFileDialog::getExistingDirectory(&window, Tr::tr("Open Folder"), projectFolder(window));
        !folder.isEmpty())
        window.openPath(folder);
}

void chooseFileToOpen(MainWindow& window) {
    const QString filter = Tr::tr("Pages and Python files") + " (*.rst *.rest *.md *.markdown *.py *.pyi);;" +
                           Tr::tr("All files") + " (*)";
    if (const QString file =
            QFileDialog::getOpenFileName(&window, Tr::tr("Open File"), projectFolder(window), filter);
        !file.isEmpty())
        window.openPath(file);
}

void openSample(MainWindow& window) {
    const auto folder = sampleProject();
    if (!folder)
        return showFailure(&window, Tr::tr("Could not open."), folder.failure());
    const QString page = joinPath(*folder, samplePage());
    window.openPath(QFileInfo::exists(page) ? page : *folder);
}

void chooseSourceFolder(MainWindow& window) {
    const QString folder = QFileDialog::getExistingDirectory(
        &window, Tr::tr("Choose a Folder of Python Packages"), folderOf(projectFolder(window)));
    if (const auto added = folder.isEmpty() ? Result<>() : window.workspace()->addSource(folder); !added)
        showFailure(&window, Tr::tr("Could not save the settings."), added.failure());
}

void showSettings(MainWindow& window) {
    if (const auto failure = window.workspace()->project().configFailure)
        return showFailure(&window, Tr::tr("Repair the settings file first."), *failure);
    SettingsDialog(*window.workspace(), &window).exec();
}

void showExport(MainWindow& window, const QList<Page>& selection) {
    if (confirmSavingFirst(&window, window.workspace()->modifiedBuffers(),
                           Tr::tr("An export is made from the saved files. Save your changes first?")))
        ExportDialog(*window.workspace(), selection,
                     window.tabs().current() ? window.tabs().current()->page().key() : QString(), &window)
            .exec();
}

} // namespace diglot
