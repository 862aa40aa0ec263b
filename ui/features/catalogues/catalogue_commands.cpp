#include "features/catalogues/catalogue_commands.h"

#include "containers/catalogues/catalogues.h"
#include "page/progress_dialog.h"
#include "publish/extraction.h"
#include "resolve/originals.h"
#include "workbench/applying.h"

namespace diglot {
namespace {

// False after a failure.
bool confirm(Workbench& window, const DocumentId& id, const std::function<bool(const Passage&)>& isChosen) {
    const auto translation = translationOf(window.workspace()->snapshot(), id);
    if (!translation)
        return applyEdit(window, translation.failure());
    QList<Index> chosen;
    for (Index number = 0; number < translation->passages.size(); ++number) {
        if (isChosen(translation->passages[number]))
            chosen.append(number);
    }
    const QString& before = translation->catalogue->text;
    const QString after = withConfirmed(*translation, chosen);
    return after == before || applyEdit(window, WorkspaceEdit{{id.path, before, after}});
}

} // namespace

void updateCatalogues(Workbench& window) {
    const Project project = window.workspace()->snapshot();
    const bool starts =
        std::ranges::find(project.pages.all, Page::Catalogue, &Page::kind) == project.pages.all.end();
    const QString language = starts ? startingLanguageOf(project) : QString();
    Result<Extraction> extraction;
    if (!isProjectRead(window) ||
        !runWithProgress(window.widget(), Tr::tr("Reading the pages…"), [&](const Progress& progress) {
            extraction = Extraction::of(project, {language}, progress);
        }))
        return;
    if (!extraction)
        return showFailure(window.widget(), Tr::tr("Could not update the catalogues."), extraction.failure());
    QStringList notes;
    if (starts)
        notes.append(Tr::tr("The project has no catalogues yet. These would start its translation into %1.")
                         .arg(language));
    for (const Failure& skipped : extraction->skipped.mid(0, 5))
        notes.append(skipped.message());
    if (!extraction->changes.isEmpty())
        confirmAndApply(window, extraction->changes, starts ? Tr::tr("Start") : Tr::tr("Update"),
                        notes.join(u'\n'));
    else if (notes.isEmpty())
        window.say(Tr::tr("The catalogues are up to date."));
    else
        showFailure(window.widget(), Tr::tr("Could not update the catalogues."), {{}, notes.join(u'\n')});
}

bool confirmMessages(Workbench& window) {
    const DocumentEditor* editor = window.activeEditor();
    const Range selection = editor->site().selection;
    return confirm(window, editor->source().id(), [selection](const Passage& passage) {
        return passage.range.begin <= selection.end && selection.begin <= passage.range.end;
    });
}

void confirmFuzzyMessages(Workbench& window) {
    const Page page = window.tabs().current()->page();
    for (const Language language : bothLanguages) {
        if (const DocumentId id = page.published(language); !id.original.isEmpty())
            confirm(window, id, [](const Passage& passage) { return passage.state == Passage::Fuzzy; });
    }
}

} // namespace diglot
