#include "features/renaming/label_commands.h"

#include "assist/renaming/name_uses.h"
#include "assist/renaming/renaming.h"
#include "features/search/search_panel.h"
#include "page/progress_dialog.h"
#include "workbench/applying.h"
#include "workbench/form_dialog.h"
#include "workbench/workbench.h"

#include <QLineEdit>

namespace diglot {
namespace {

QString labelAtCursor(Workbench& window) {
    const DocumentEditor* editor = window.activeEditor();
    const QString label = editor
                              ? labelAt(window.workspace()->project(), editor->source().revision().parsed(),
                                        editor->textCursor().position())
                              : QString();
    if (label.isEmpty())
        window.say(Tr::tr("Put the cursor in a label, or in a reference to one."));
    return isProjectRead(window) ? label : QString();
}

} // namespace

void findReferences(Workbench& window) {
    const QString label = labelAtCursor(window);
    const Project project = window.workspace()->snapshot();
    QList<LocatedProblem> uses;
    if (!label.isEmpty() &&
        runWithProgress(window.widget(), Tr::tr("Searching…"),
                        [&](const Progress& progress) { uses = findLabel(project, label, progress); }))
        window.panel<SearchPanel>().showFound(label, uses);
}

void renameLabel(Workbench& window) {
    static const QRegularExpression valid(R"(\A[\w][\w. -]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QString label = labelAtCursor(window);
    if (label.isEmpty())
        return;
    const Project project = window.workspace()->snapshot();
    FormDialog dialog(window.widget(), Tr::tr("Rename"),
                      Tr::tr("A new name for “%1”, which no other label has:").arg(label));
    const QLineEdit* name = dialog.addLine(Tr::tr("New name"), label);
    if (!dialog.run([&] {
            return valid.match(name->text()).hasMatch() &&
                   !project.index.references.find(Referent::Label, normalizedName(name->text()), {},
                                                  Language::English);
        }))
        return;
    Result<WorkspaceEdit> edit;
    if (runWithProgress(window.widget(), Tr::tr("Searching…"),
                        [&, newName = name->text().simplified()](const Progress& progress) {
                            edit = renamedLabel(project, label, newName, progress);
                        }))
        confirmAndApply(window, edit, Tr::tr("Rename"));
}

} // namespace diglot
