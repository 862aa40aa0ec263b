#include "features/projects/project_commands.h"

#include "features/export/export_dialog.h"
#include "features/projects/sample_project.h"
#include "features/projects/settings_dialog.h"
#include "text/paths.h"
#include "workbench/workbench.h"

#include <QFileDialog>

namespace diglot {
namespace {

QString projectFolder(Workbench& window) {
    return window.workspace() ? window.workspace()->project().files.root() : QString();
}

} // namespace

void chooseFolderToOpen(Workbench& window) {
    if (const QString folder =
            QFileDialog::getExistingDirectory(window.widget(), Tr::tr("Open Folder"), projectFolder(window));
        !folder.isEmpty())
        window.openPath(folder);
}

void chooseFileToOpen(Workbench& window) {
    const QString filter = Tr::tr("Pages and Python files") +
                           " (*.rst *.rest *.md *.markdown *.ipynb *.po *.py *.pyi);;" + Tr::tr("All files") +
                           " (*)";
    if (const QString file =
            QFileDialog::getOpenFileName(window.widget(), Tr::tr("Open File"), projectFolder(window), filter);
        !file.isEmpty())
        window.openPath(file);
}

void openSample(Workbench& window) {
    const auto folder = sampleProject();
    if (!folder)
        return showFailure(window.widget(), Tr::tr("Could not open."), folder.failure());
    const QString page = joinPath(*folder, samplePage());
    window.openPath(QFileInfo::exists(page) ? page : *folder);
}

void chooseSourceFolder(Workbench& window) {
    const QString folder = QFileDialog::getExistingDirectory(
        window.widget(), Tr::tr("Choose a Folder of Python Packages"), folderOf(projectFolder(window)));
    if (const auto added = folder.isEmpty() ? Result<>() : window.workspace()->addSource(folder); !added)
        showFailure(window.widget(), Tr::tr("Could not save the settings."), added.failure());
}

void showSettings(Workbench& window) {
    if (const auto failure = window.workspace()->project().settings.failure)
        return showFailure(window.widget(), Tr::tr("Repair the settings file first."), *failure);
    SettingsDialog(*window.workspace(), window.widget()).exec();
}

void editSettingsFile(Workbench& window) {
    Workspace& workspace = *window.workspace();
    const auto written =
        workspace.project().files.isFile(configFileName) ? Result<>() : workspace.saveConfig({});
    if (written)
        window.tabs().open(configFileName);
    else
        showFailure(window.widget(), Tr::tr("Could not save the settings."), written.failure());
}

void showExport(Workbench& window, const QList<Page>& selection) {
    if (confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                           Tr::tr("An export is made from the saved files. Save your changes first?")))
        ExportDialog(*window.workspace(), selection,
                     window.tabs().current() ? window.tabs().current()->page().key() : QString(),
                     window.widget())
            .exec();
}

} // namespace diglot
