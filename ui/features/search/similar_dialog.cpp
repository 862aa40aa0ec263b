#include "features/search/similar_dialog.h"

#include "assist/api/similar_changes.h"
#include "page/progress_dialog.h"
#include "resolve/resolve.h"
#include "storage/git_repository.h"
#include "text/paths.h"
#include "workbench/applying.h"
#include "workbench/form_dialog.h"

#include <QCheckBox>

namespace diglot {
namespace {

std::optional<BlockChange> changeAtCursor(const DocumentEditor& editor, Project project) {
    const Document& source = editor.source();
    const QString& path = source.id().path;
    QStringList earlier{source.buffer().savedText()};
    const auto bytes = GitRepository(project.files.root()).fileAt("HEAD", path);
    if (const auto committed = bytes ? TextFile::decode(*bytes, path) : bytes.failure())
        earlier.append(committed->text());
    for (const QString& file : std::as_const(earlier)) {
        project.files.setUnsaved({{path, file}});
        const auto text = documentText(project, source.id());
        if (auto change = text ? BlockChange::at(Reading::of(project, source.id(), *text, source.language()),
                                                 source.text(), editor.textCursor().position())
                               : std::nullopt)
            return change;
    }
    return {};
}

Changes chosenOf(Workbench& window, const QList<SimilarChange>& places) {
    FormDialog dialog(window.widget(), Tr::tr("Show the Changes…"),
                      Tr::tr("These places read as this one did. Those that were the same are ticked."));
    dialog.setWindowTitle(Tr::tr("Apply to Similar Entries"));
    dialog.resize(980, 520);
    auto* list = dialog.add(new QTreeWidget);
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({Tr::tr("Place"), Tr::tr("Alike"), Tr::tr("Text")});
    list->setRootIsDecorated(false);
    list->setColumnWidth(0, 340);
    list->setColumnWidth(1, 60);
    for (const SimilarChange& place : places) {
        const DocumentId id = place.id;
        auto* item = new QTreeWidgetItem(
            list, {fileNameOf(id.path) + (id.part ? " › " + *id.part : QString()),
                   QString::number(int(place.likeness * 100)) + u'%', place.text.simplified()});
        item->setToolTip(0, "<p style='white-space:pre'>" + place.id.spelling().toHtmlEscaped() + "</p>");
        item->setCheckState(0, place.likeness == 1 ? Qt::Checked : Qt::Unchecked);
    }
    list->setCurrentItem(list->topLevelItem(0));
    QObject::connect(dialog.add(new QCheckBox(Tr::tr("Tick &all"))), &QCheckBox::toggled, list,
                     [list](bool all) {
                         for (int row = 0; row < list->topLevelItemCount(); ++row)
                             list->topLevelItem(row)->setCheckState(0, all ? Qt::Checked : Qt::Unchecked);
                     });
    Changes chosen;
    for (int row = dialog.run([] { return true; }) ? 0 : int(places.size()); row < places.size(); ++row) {
        if (list->topLevelItem(row)->checkState(0) == Qt::Checked)
            chosen[places[row].id].append(places[row].edit);
    }
    return chosen;
}

} // namespace

void applyToSimilar(Workbench& window) {
    const Project project = window.workspace()->snapshot();
    const auto change =
        window.activeEditor() ? changeAtCursor(*window.activeEditor(), project) : std::nullopt;
    if (!change)
        return window.say(Tr::tr("Put the cursor in a block that you have changed."));
    QList<SimilarChange> places;
    if (!isProjectRead(window) ||
        !runWithProgress(window.widget(), Tr::tr("Searching…"), [&](const Progress& progress) {
            places = similarChanges(project, *change, progress);
        }))
        return;
    if (places.isEmpty())
        return window.say(Tr::tr("No other place reads as this one did."));
    if (const Changes chosen = chosenOf(window, places); !chosen.isEmpty())
        confirmAndApply(window, workspaceEditOf(project, chosen), Tr::tr("Apply"));
}

} // namespace diglot
