#include "shell/label_commands.h"

#include "assist/link_targets.h"
#include "page/progress_dialog.h"
#include "shell/applying.h"
#include "shell/form_dialog.h"
#include "shell/main_window.h"
#include "shell/search_dialog.h"

#include <QLineEdit>

namespace diglot {
namespace {

QString labelAtCursor(MainWindow& window) {
    const DocumentEditor* editor = window.activeEditor();
    const QString label =
        editor ? labelAt(editor->source().text(), editor->textCursor().position()) : QString();
    if (label.isEmpty())
        window.say(Tr::tr("Put the cursor in a label, or in a reference to one."));
    return isProjectRead(window) ? label : QString();
}

} // namespace

void findReferences(MainWindow& window) {
    if (const QString label = labelAtCursor(window); !label.isEmpty())
        SearchDialog::open(window, true, {usesOfLabel(label), {}, true});
}

void renameLabel(MainWindow& window) {
    static const QRegularExpression valid(R"(\A[\w][\w. -]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QString label = labelAtCursor(window);
    if (label.isEmpty())
        return;
    const Project project = window.workspace()->snapshot();
    FormDialog dialog(&window, Tr::tr("Rename"),
                      Tr::tr("A new name for “%1”, which no other label has:").arg(label));
    const QLineEdit* name = dialog.addLine(Tr::tr("New name"), label);
    if (!dialog.run([&] {
            return valid.match(name->text()).hasMatch() &&
                   !project.index.find(Referent::Label, normalizedName(name->text()), {}, Language::English);
        }))
        return;
    const SearchQuery query{usesOfLabel(label), name->text().trimmed(), true};
    Result<SearchResult> result;
    if (runWithProgress(&window, Tr::tr("Searching…"), [&](const Progress& progress) {
            result = searchPages(project, project.pages, query, progress);
        }))
        confirmAndApply(window,
                        result ? fileChangesOf(window.workspace()->snapshot().files, result->replacements)
                               : result.failure(),
                        Tr::tr("Rename"));
}

} // namespace diglot
