#include "features/renaming/rename_commands.h"

#include "assist/renaming/renaming.h"
#include "page/progress_dialog.h"
#include "project/entries.h"
#include "workbench/applying.h"
#include "workbench/form_dialog.h"

namespace diglot {
namespace {

using Planner = std::function<Result<WorkspaceEdit>(const Project&, const Progress&)>;

bool isReadyToRename(Workbench& window) {
    return isProjectRead(window) &&
           confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                              Tr::tr("Renaming changes the files on disk, so they must be saved first."));
}

void confirmAndRename(Workbench& window, const Planner& plan) {
    const Project project = window.workspace()->project();
    Result<WorkspaceEdit> renaming;
    if (!runWithProgress(window.widget(), Tr::tr("Searching…"),
                         [&](const Progress& progress) { renaming = plan(project.scanned(), progress); }))
        return;
    if (!renaming)
        return showFailure(window.widget(), Tr::tr("Could not rename."), renaming.failure());
    confirmAndApply(window, renaming, Tr::tr("Rename"),
                    isSavedWhole(*renaming) ? Tr::tr("This is saved at once. Ctrl+Z undoes it.") : QString());
}

} // namespace

void renamePage(Workbench& window) {
    const Page page = window.tabs().current()->page();
    if (!isEditablePageFile(page.key()))
        return window.say(Tr::tr("Open a page first."));
    if (!isReadyToRename(window))
        return;
    FormDialog dialog(
        window.widget(), Tr::tr("Rename"),
        Tr::tr("Both languages are renamed, and the toctrees and links that lead to them follow."));
    QLineEdit* stem =
        dialog.addLine(Tr::tr("File name, without language mark or extension"), stemOf(page.key()));
    PerLanguage<QLineEdit*> fields{dialog.addLine(Tr::tr("Chinese title")),
                                   dialog.addLine(Tr::tr("English title"))};
    for (const Language language : bothLanguages) {
        fields[language]->setText(
            window.workspace()->project().pages.facts.value(page.files[language]).title);
        dialog.showLine(fields[language], !fields[language]->text().isEmpty());
    }
    if (!dialog.run([&] { return isPlainFileName(stem->text()); }))
        return;
    const PerLanguage<QString> titles{fields.chinese->text().trimmed(), fields.english->text().trimmed()};
    confirmAndRename(window, [&, name = stem->text()](const Project& project, const Progress& progress) {
        return renamedPage(project, page, name, titles, progress);
    });
}

void renameEntry(Workbench& window) {
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    const DocumentEditor* chinese = window.tabs().view().pane(Language::Chinese).editor();
    const QList<Entry> entries = chinese ? chinese->source().analysis().entries : QList<Entry>();
    if (entries.isEmpty())
        return window.say(Tr::tr("Put the cursor in an API entry or a docstring first."));
    const Entry& entry = entries[entryAt(entries, chinese->textCursor().position())];
    Page page = window.tabs().current()->page();
    page.entries = entries;
    if (!isReadyToRename(window))
        return;
    FormDialog dialog(
        window.widget(), Tr::tr("Rename"),
        Tr::tr("%1 is renamed in all pages and docstrings. Python code is left as it is.").arg(entry.name));
    const QString old = entry.name.section(u'.', -1);
    const QLineEdit* field = dialog.addLine(Tr::tr("New name"), old);
    if (dialog.run([&] { return identifier.match(field->text()).hasMatch() && field->text() != old; }))
        confirmAndRename(window, [&, name = field->text()](const Project& project, const Progress& progress) {
            return renamedEntry(project, page, entry, name, progress);
        });
}

} // namespace diglot
