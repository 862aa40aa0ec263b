#include "shell/menu_builder.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace diglot {

void MenuBuilder::start(const QString& title) {
    menu = window.menuBar()->addMenu(title);
}

QAction* MenuBuilder::restrict(QAction* action, Needs needs) const {
    const auto update = [action, needs, &window = window] {
        action->setEnabled(
            needs == Needs::Nothing ||
            (needs == Needs::Project ? window.workspace() != nullptr : window.tabs().current() != nullptr));
    };
    QObject::connect(&tabs, &PageTabs::currentChanged, action, update);
    update();
    return action;
}

QAction* MenuBuilder::add(const QString& text, const QString& keys, Needs needs,
                          const std::function<void(MainWindow&)>& run) const {
    return restrict(
        menu->addAction(text, QKeySequence(keys), &window, [run, &window = window] { run(window); }), needs);
}

QAction* MenuBuilder::addForEditor(const QString& text, const QString& keys,
                                   const std::function<void(DocumentEditor*)>& run) const {
    return add(text, keys, Needs::Page, [run](MainWindow& window) {
        if (DocumentEditor* editor = window.activeEditor())
            run(editor);
    });
}

void MenuBuilder::addChoices(const QString& key, const QList<std::pair<QString, QString>>& choices,
                             const std::function<void(int)>& apply) const {
    auto* group = new QActionGroup(menu);
    const int stored = std::clamp(QSettings().value(key).toInt(), 0, int(choices.size()) - 1);
    for (int number = 0; number < choices.size(); ++number) {
        QAction* action = group->addAction(
            add(choices[number].first, choices[number].second, Needs::Nothing, [=](MainWindow&) {
                QSettings().setValue(key, number);
                apply(number);
            }));
        action->setCheckable(true);
        action->setChecked(number == stored);
    }
    apply(stored);
}

void MenuBuilder::addSwitch(const QString& key, const QString& text, const QString& keys,
                            const std::function<void(bool)>& apply) const {
    QAction* action = menu->addAction(text, QKeySequence(keys));
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, true).toBool());
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, &window, [key, apply](bool isOn) {
        QSettings().setValue(key, isOn);
        apply(isOn);
    });
}

} // namespace diglot
