#include "features/navigation/navigation.h"

#include "assist/navigation/link_targets.h"
#include "assist/navigation/outline.h"
#include "text/line_index.h"
#include "workbench/form_dialog.h"
#include "workbench/workbench.h"

#include <QLineEdit>

namespace diglot {
namespace {

using Spot = std::pair<DocumentId, Index>;

// It lives as long as the workspace that its places are in.
class Jumps : public QObject {
public:
    static Jumps& of(Workspace& workspace) {
        QObject* found = workspace.findChild<QObject*>("jumps", Qt::FindDirectChildrenOnly);
        return found ? static_cast<Jumps&>(*found) : *new Jumps(workspace);
    }

    QList<Spot> back, forward;

private:
    explicit Jumps(Workspace& workspace) : QObject(&workspace) { setObjectName("jumps"); }
};

void notePlace(Workbench& window, QList<Spot>& places) {
    if (const DocumentEditor* editor = window.activeEditor())
        places.emplace_back(editor->source().id(), editor->textCursor().position());
}

void show(Workbench& window, const DocumentId& id, std::optional<Index> offset) {
    window.tabs().open(id);
    if (DocumentEditor* editor = window.activeEditor(); editor && offset)
        editor->select({*offset, *offset});
}

} // namespace

void goTo(Workbench& window, const DocumentId& id, std::optional<Index> offset) {
    Jumps& jumps = Jumps::of(*window.workspace());
    notePlace(window, jumps.back);
    jumps.forward.clear();
    show(window, id, offset);
}

void goToHeading(Workbench& window, const QString& path, const QString& title) {
    const auto text = window.workspace()->snapshot().files.text(path);
    const QList<OutlineItem> items = outlineOf(ParsedDocument::of(path, text ? *text : QString()).tree);
    const auto found = std::ranges::find(items, title.simplified(), &OutlineItem::title);
    goTo(window, path, found == items.end() ? 0 : found->offset);
}

void goToLine(Workbench& window) {
    static const QRegularExpression form(R"(\A\s*(\d{1,9})(?:[:：,](\d{1,9}))?\s*\z)");
    const QPointer<const DocumentEditor> editor = window.activeEditor();
    if (!editor)
        return;
    const Index first = editor->source().firstLine() + 1;
    FormDialog dialog(window.widget(), Tr::tr("Go to Line"),
                      Tr::tr("From %1 to %2. A colon and a column may follow.")
                          .arg(first)
                          .arg(first + editor->blockCount() - 1));
    const QLineEdit* field =
        dialog.addLine(Tr::tr("Line"), QString::number(first + editor->textCursor().blockNumber()));
    if (!dialog.run([field] { return form.match(field->text()).hasMatch(); }) || !editor)
        return;
    const auto typed = form.match(field->text());
    const Range line = LineIndex(editor->source().text()).line(typed.captured(1).toInt() - first);
    goTo(window, editor->source().id(),
         line.begin + std::clamp<Index>(typed.captured(2).toInt() - 1, 0, line.size()));
    window.activeEditor()->centerCursor();
}

void goToDefinition(Workbench& window) {
    const Project project = window.workspace()->snapshot();
    const DocumentEditor* editor = window.activeEditor();
    if (const auto target = editor ? linkTargetAt(editor->siteIn(project)) : std::nullopt)
        goTo(window, target->document, target->offset);
    else
        window.say(Tr::tr("Put the cursor in a link to something in the project."));
}

void goBackOrForward(Workbench& window, bool back) {
    Jumps& jumps = Jumps::of(*window.workspace());
    QList<Spot>& from = back ? jumps.back : jumps.forward;
    if (from.isEmpty())
        return window.say(Tr::tr("There is no place to go back or forward to."));
    notePlace(window, back ? jumps.forward : jumps.back);
    const auto [id, offset] = from.takeLast();
    show(window, id, offset);
}

} // namespace diglot
