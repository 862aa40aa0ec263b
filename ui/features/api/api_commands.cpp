#include "features/api/api_commands.h"

#include "assist/api/example_forms.h"
#include "assist/api/signature_sync.h"
#include "assist/verified_changes.h"
#include "editor/snippet_assistant.h"
#include "page/progress_dialog.h"
#include "page/prompts.h"
#include "publish/api_pages.h"
#include "publish/checked_pages.h"
#include "publish/public_api.h"
#include "python/docstring.h"
#include "resolve/documents.h"

#include <QMenu>

namespace diglot {
namespace {

std::optional<EntryReading> entryAtCursor(Workbench& window, const Project& project) {
    return window.activeEditor() ? entryAtSite(window.activeEditor()->siteIn(project)) : std::nullopt;
}

} // namespace

DocumentId docstringAtCursor(Workbench& window) {
    const auto entry = entryAtCursor(window, window.workspace()->snapshot());
    return entry ? entry->docstring.id : DocumentId();
}

void insertSnippet(Workbench& window, const QString& key) {
    DocumentEditor* editor = window.activeEditor();
    if (editor)
        editor->setFocus();
    if (editor && !editor->snippets().insert(key))
        showFailure(window.widget(), Tr::tr("Could not insert the section."),
                    {{},
                     formatOf(editor->source().id()) == Format::Python
                         ? Tr::tr("Put the cursor inside a docstring first.")
                         : Tr::tr("The markup that this site has turned on has no such block.")});
}

void listOtherSnippets(Workbench& window, QMenu& menu, const QStringList& builtIn) {
    menu.clear();
    const DocumentEditor* editor = window.activeEditor();
    const Project project = editor ? editor->source().project() : Project();
    const auto subject = editor ? subjectAtSite(editor->siteIn(project)) : std::nullopt;
    for (const QString& key : subject ? snippetKeys(*subject) : QStringList()) {
        if (!builtIn.contains(key))
            menu.addAction(QString(key).replace("&", "&&"), window.widget(),
                           [&window, key] { insertSnippet(window, key); });
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("Add your own in %1").arg(userSnippetsFile()))->setEnabled(false);
}

void convertExample(Workbench& window) {
    const Project project = window.workspace()->snapshot();
    const DocumentEditor* editor = window.activeEditor();
    if (!editor)
        return;
    const SnippetSite site = editor->siteIn(project);
    const auto entry = formatOf(site.id) == Format::Python ? entryAtSite(site) : std::nullopt;
    const auto literal =
        entry ? python::Docstring::open(*entry->symbol.module, *entry->symbol.definition) : std::nullopt;
    const Reading reading =
        literal ? Reading::of(project, entry->symbol.docstringId(), literal->text(), site.language)
                : Reading::of(project, site.parsed(), site.language);
    if (const auto edit =
            convertedExample(reading, literal ? literal->textOffset(site.cursor) : site.cursor,
                             project.settings.habits.commonest("example-prompts") != u"omitted"))
        applyVerified(window, {{reading.id, {*edit}}});
    else
        window.say(Tr::tr("Put the cursor in a “>>>” example, or in a code-block of Python."));
}

void syncWithSignature(Workbench& window, Extent extent) {
    if (!isProjectRead(window))
        return;
    const Project project = window.workspace()->snapshot();
    if (extent == Extent::Project) {
        VerifiedChanges changes;
        if (!runWithProgress(window.widget(), Tr::tr("Comparing with the signatures…"), [&](const Progress&) {
                changes = VerifiedChanges::of(project, syncedPages(project, pagesToCheck(project, {})));
            }))
            return;
        constexpr Index mostNamed = 5;
        QStringList note;
        if (!changes.refusals.isEmpty())
            note.append(Tr::tr("Documents that are left out: %1.").arg(changes.refusals.size()));
        std::ranges::transform(changes.refusals.mid(0, mostNamed), std::back_inserter(note),
                               &Failure::message);
        confirmAndApply(window, workspaceEditOf(project, changes.kept), Tr::tr("Sync"), note.join(u'\n'));
    } else if (extent == Extent::Page) {
        applyVerified(window, syncedPages(project, {window.tabs().current()->page()}));
    } else if (const auto entry = entryAtCursor(window, project)) {
        applyVerified(window, syncedEntry(project, *entry));
    } else {
        window.say(Tr::tr("Put the cursor in an API entry or a docstring first."));
    }
}

void writeChinesePage(Workbench& window) {
    const Project project = window.workspace()->snapshot();
    DocumentEditor* english = window.tabs().view().pane(Language::English).editor();
    const auto entry = english ? entryAtSite(english->siteIn(project)) : std::nullopt;
    if (!entry || !entry->symbol)
        return window.say(Tr::tr("Put the cursor in a class or a function first."));
    Result<WorkspaceEdit> changes;
    if (!isProjectRead(window) ||
        !runWithProgress(window.widget(), Tr::tr("Reading the public API…"), [&](const Progress&) {
            changes = newChinesePage(project, entry->symbol.docstringId());
        }))
        return;
    if (applyEdit(window, changes))
        window.tabs().open(changes->first().path);
}

void generatePages(Workbench& window, bool withChinese) {
    const Project project = window.workspace()->snapshot();
    Result<WorkspaceEdit> changes;
    const auto generate = [&](const Progress&) {
        python::Library library = project.library();
        const auto found = requirePackages(project, library);
        changes = found ? Result(generateApiPages(project, withChinese).changes) : found.failure();
    };
    if (isProjectRead(window) &&
        runWithProgress(window.widget(), Tr::tr("Reading the public API…"), generate))
        confirmAndApply(window, changes, Tr::tr("Generate"));
}

} // namespace diglot
