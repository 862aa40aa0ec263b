#include "features/navigation/palette.h"

#include "assist/navigation/outline.h"
#include "features/navigation/navigation.h"
#include "look/controls.h"
#include "publish/public_api.h"
#include "workbench/command_registry.h"
#include "workbench/workbench.h"

#include <KFuzzyMatcher>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QTreeWidget>

namespace diglot {
namespace {

struct Choice {
    QString name;
    QString detail;
    std::function<void()> act;
};
using Choices = QList<Choice>;

void addCommands(Choices& choices, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (action->menu())
            addCommands(choices, action->menu()->actions());
        else if (action->isEnabled() && !action->isSeparator())
            choices.append({plainTitleOf(*action), action->shortcut().toString(QKeySequence::NativeText),
                            [action = QPointer(action)] { action ? action->trigger() : void(); }});
    }
}

Choices placesIn(Workbench& window, const Project& project) {
    Choices choices;
    for (const Page& page : project.pages.all) {
        choices.append({page.key(), page.title, [&window, key = page.key()] { goTo(window, key, {}); }});
        for (const Entry& entry : page.entries)
            choices.append({entry.name, page.key(),
                            [&window, key = page.key(), at = entry.range.begin] { goTo(window, key, at); }});
    }
    for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
        for (const Landmark& landmark : facts.landmarks) {
            if (landmark.type == Landmark::Heading &&
                std::ranges::find(facts.entries, landmark.title, &Entry::name) == facts.entries.end())
                choices.append({landmark.title, path, [&window, path, title = landmark.title] {
                                    goToHeading(window, path, title);
                                }});
        }
    }
    return choices;
}

// Reading the public API takes a moment, so the objects that have no page yet join the list later.
BackgroundJob::Work findUndocumented(Workbench& window, const std::function<void(const Choices&)>& use) {
    return [&window, use, project = window.workspace()->snapshot()](const Progress&) {
        python::Library library = project.library();
        Choices choices;
        for (const PublicObject& object : publicApiOf(project, library)) {
            if (object.pages.chinese.isEmpty())
                choices.append({object.name, object.symbol.module->path,
                                [&window, id = object.symbol.docstringId()] { goTo(window, id, {}); }});
        }
        return [use, choices] { use(choices); };
    };
}

Choices outlineIn(Workbench& window) {
    Choices choices;
    if (const DocumentEditor* editor = window.activeEditor()) {
        const TextSite site = editor->site();
        for (const OutlineItem& item : outlineOf(site.parsed().tree))
            choices.append({QString(4 * item.depth, u' ') + item.title,
                            {},
                            [&window, id = site.id, at = item.offset] { goTo(window, id, at); }});
    }
    return choices;
}

Choices bestOf(const Choices& choices, const QString& typed) {
    constexpr Index mostShown = 200;
    const QString letters = QString(typed).remove(u' ');
    QList<std::pair<std::pair<bool, int>, Index>> ranked;
    for (Index number = 0; number < choices.size(); ++number) {
        const QString& name = choices[number].name;
        // The typed text in one piece beats any scattering of it.
        if (typed.isEmpty())
            ranked.emplace_back(std::pair(false, 0), number);
        else if (const auto match = KFuzzyMatcher::match(letters, name); match.matched)
            ranked.emplace_back(std::pair(!name.contains(typed, Qt::CaseInsensitive), -match.score), number);
    }
    std::ranges::sort(ranked);
    Choices best;
    for (const auto& [score, number] : ranked.mid(0, mostShown))
        best.append(choices[number]);
    return best;
}

// The arrows move in the list while the writer goes on typing.
class Field : public QLineEdit {
public:
    explicit Field(QWidget* list) : list_(list) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
            QApplication::sendEvent(list_, event);
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    QWidget* list_;
};

} // namespace

void showPalette(Workbench& window, const QString& typed) {
    Choices commands;
    for (const Command& command : window.commands().all())
        addCommands(commands, {command.action});
    Choices all = window.workspace() ? commands + placesIn(window, window.workspace()->project()) : commands;
    const Choices outline = outlineIn(window);
    Choices shown;
    QDialog dialog(window.widget());
    dialog.setWindowTitle(Tr::tr("Go to Anything"));
    dialog.resize(760, 420);
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Matches"));
    list->setColumnCount(2);
    list->setColumnWidth(0, 440);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setFocusPolicy(Qt::NoFocus);
    auto* field = new Field(list);
    field->setPlaceholderText(
        Tr::tr("A page, API name, heading or command. Begin with > for commands, or @ for the outline."));
    field->setAccessibleName(dialog.windowTitle());
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(field);
    layout->addWidget(list);
    const auto filter = [&](const QString& text) {
        const bool isNarrowed = text.startsWith(u'>') || text.startsWith(u'@');
        shown = bestOf(!isNarrowed             ? all
                       : text.startsWith(u'>') ? commands
                                               : outline,
                       text.mid(isNarrowed ? 1 : 0).trimmed());
        list->clear();
        for (const Choice& choice : std::as_const(shown))
            (new QTreeWidgetItem(list, {choice.name, choice.detail}))
                ->setForeground(1, list->palette().placeholderText());
        list->setCurrentItem(list->topLevelItem(0));
    };
    BackgroundJob undocumented(BackgroundJob::Urgency::Project, [&] {
        return findUndocumented(window, [&](const Choices& more) {
            all += more;
            // A writer who has moved in the list must not lose the place.
            if (list->currentIndex().row() <= 0 && dialog.isVisible())
                filter(field->text());
        });
    });
    if (window.workspace() && typed.isEmpty())
        undocumented.request();
    field->setText(typed);
    filter(typed);
    QObject::connect(field, &QLineEdit::textChanged, &dialog, filter);
    QObject::connect(field, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    QMetaObject::invokeMethod(field, &QLineEdit::deselect, Qt::QueuedConnection);
    if (dialog.exec() == QDialog::Accepted && list->currentItem())
        Choice(shown[list->currentIndex().row()]).act();
}

} // namespace diglot
