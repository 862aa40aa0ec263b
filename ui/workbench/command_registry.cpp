#include "workbench/command_registry.h"

#include "workbench/workbench.h"

#include <QAction>
#include <QMenu>
#include <QSettings>

namespace diglot {
namespace {

QString keyOf(const Command& command) {
    QSettings settings;
    settings.beginGroup("keys");
    // The first release named the setting by the command's default key.
    const QString formerName = QUrl::toPercentEncoding(command.defaultKey);
    const QVariant chosen =
        settings.value(command.id, command.defaultKey.isEmpty() ? QVariant() : settings.value(formerName));
    if (chosen.isValid())
        return chosen.toString();
    // A new command's default must not spoil a key that the writer gave to an older one.
    const bool isTaken = std::ranges::any_of(settings.allKeys(), [&](const QString& name) {
        return QKeySequence(settings.value(name).toString()) == QKeySequence(command.defaultKey);
    });
    return isTaken ? QString() : command.defaultKey;
}

} // namespace

CommandRegistry::CommandRegistry(Workbench& window) : QObject(window.widget()), window_(window) {}

QAction* CommandRegistry::add(const QString& id, const QString& title, const QString& defaultKey, Needs needs,
                              const std::function<void(Workbench&)>& run) {
    auto* action = new QAction(title, this);
    connect(action, &QAction::triggered, this, [this, run] { run(window_); });
    return adopt(id, action, defaultKey, needs);
}

QAction* CommandRegistry::adopt(const QString& id, QAction* action, const QString& defaultKey, Needs needs) {
    action->setShortcut(QKeySequence(keyOf(commands_.emplace_back(id, defaultKey, action))));
    if (needs != Needs::Nothing) {
        const auto update = [this, action, needs] {
            action->setEnabled(needs == Needs::Project ? window_.workspace() != nullptr
                                                       : window_.tabs().current() != nullptr);
        };
        connect(&window_.tabs(), &PageTabs::currentChanged, action, update);
        update();
    }
    return action;
}

QAction* CommandRegistry::action(const QString& id) const {
    const auto found = std::ranges::find(commands_, id, &Command::id);
    if (found == commands_.end())
        qFatal("there is no command %s", qUtf8Printable(id));
    return found->action;
}

void CommandRegistry::addTo(QMenu& menu, const QList<QStringList>& groups) const {
    for (const QStringList& group : groups) {
        menu.addSeparator();
        for (const QString& id : group)
            menu.addAction(action(id));
    }
}

void CommandRegistry::chooseKey(const Command& command, const QKeySequence& key) {
    QSettings().setValue("keys/" + command.id, key.toString());
    command.action->setShortcut(key);
}

} // namespace diglot
