#include "shell/navigation.h"

#include "assist/link_targets.h"
#include "assist/outline.h"
#include "shell/main_window.h"

#include <QSettings>

namespace diglot {
namespace {

using Spot = std::pair<QString, Index>;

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

void notePlace(const MainWindow& window, QList<Spot>& places) {
    if (const DocumentEditor* editor = window.activeEditor())
        places.emplace_back(editor->source().address().toString(), editor->textCursor().position());
}

void show(MainWindow& window, const QString& address, std::optional<Index> offset) {
    window.tabs().open(address);
    if (DocumentEditor* editor = window.activeEditor(); editor && offset)
        editor->select({*offset, *offset});
}

QString tabsKey(const MainWindow& window) {
    return "tabs/" + hashOf(window.workspace()->project().files.root().toUtf8()).left(16);
}

} // namespace

void goTo(MainWindow& window, const QString& address, std::optional<Index> offset) {
    Jumps& jumps = Jumps::of(*window.workspace());
    notePlace(window, jumps.back);
    jumps.forward.clear();
    show(window, address, offset);
}

void goToHeading(MainWindow& window, const QString& path, const QString& title) {
    const auto text = window.workspace()->snapshot().files.text(path);
    const QList<OutlineItem> items = outlineOf(ParsedDocument::of(path, text ? *text : QString()).tree);
    const auto found = std::ranges::find(items, title.simplified(), &OutlineItem::title);
    goTo(window, path, found == items.end() ? 0 : found->offset);
}

void goToDefinition(MainWindow& window) {
    const Project project = window.workspace()->snapshot();
    const DocumentEditor* editor = window.activeEditor();
    if (const auto target = editor ? linkTargetAt(editor->siteIn(project)) : std::nullopt)
        goTo(window, target->document, target->offset);
    else
        window.say(Tr::tr("Put the cursor in a link to something in the project."));
}

void retraceJump(MainWindow& window, bool back) {
    Jumps& jumps = Jumps::of(*window.workspace());
    QList<Spot>& from = back ? jumps.back : jumps.forward;
    if (from.isEmpty())
        return window.say(Tr::tr("There is no place to go back or forward to."));
    notePlace(window, back ? jumps.forward : jumps.back);
    const auto [address, offset] = from.takeLast();
    show(window, address, offset);
}

void rememberTabs(const MainWindow& window) {
    QStringList places;
    for (const auto& [address, offset] : window.tabs().places())
        places.append(QString::number(offset) + u' ' + address);
    if (window.workspace())
        QSettings().setValue(tabsKey(window), places);
}

void restoreTabs(MainWindow& window) {
    for (const QString& place : QSettings().value(tabsKey(window)).toStringList()) {
        const QString address = place.section(u' ', 1);
        if (window.workspace()->project().files.isFile(Address::parse(address).path))
            show(window, address, place.section(u' ', 0, 0).toLongLong());
    }
}

} // namespace diglot
