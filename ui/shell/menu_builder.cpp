#include "shell/menu_builder.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace diglot {

void MenuBuilder::start(const QString& title) {
    menu = window.menuBar()->addMenu(title);
}

QAction* MenuBuilder::add(const QString& id, const QString& text, const QString& keys, Needs needs,
                          const std::function<void(Workbench&)>& run) const {
    QAction* action = window.commands().add(id, text, keys, needs, run);
    menu->addAction(action);
    return action;
}

void MenuBuilder::adopt(const QString& id, QAction* action, const QString& keys, Needs needs) const {
    menu->addAction(window.commands().adopt(id, action, keys, needs));
}

void MenuBuilder::addForEditor(const QString& id, const QString& text, const QString& keys,
                               const std::function<void(DocumentEditor*)>& run) const {
    add(id, text, keys, Needs::Page, [run](Workbench& window) {
        if (DocumentEditor* editor = window.activeEditor())
            run(editor);
    });
}

void MenuBuilder::addChoices(const QString& setting, const QList<Choice>& choices,
                             const std::function<void(int)>& apply) const {
    auto* group = new QActionGroup(menu);
    const int stored = std::clamp(QSettings().value(setting).toInt(), 0, int(choices.size()) - 1);
    for (int number = 0; number < choices.size(); ++number) {
        const auto& [id, text, keys] = choices[number];
        QAction* action = group->addAction(add(id, text, keys, Needs::Nothing, [=](Workbench&) {
            QSettings().setValue(setting, number);
            apply(number);
        }));
        action->setCheckable(true);
        action->setChecked(number == stored);
    }
    apply(stored);
}

void MenuBuilder::addSwitch(const QString& id, const QString& setting, const QString& text,
                            const QString& keys, const std::function<void(bool)>& apply) const {
    auto* action = new QAction(text, menu);
    adopt(id, action, keys);
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, true).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, &window, [setting, apply](bool isOn) {
        QSettings().setValue(setting, isOn);
        apply(isOn);
    });
}

} // namespace diglot
