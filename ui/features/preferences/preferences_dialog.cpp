#include "features/preferences/preferences_dialog.h"

#include "editor/editor_theme.h"
#include "editor/zoom.h"
#include "features/drafting/service_settings.h"
#include "look/controls.h"
#include "workbench/command_registry.h"
#include "workbench/form_dialog.h"
#include "workbench/workbench.h"
#include "workspace/application.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace diglot {
namespace {

QList<QKeySequenceEdit*> addKeyFields(FormDialog& dialog, const QList<Command>& commands) {
    auto* area = dialog.add(new QScrollArea);
    area->setWidgetResizable(true);
    area->setAccessibleName(Tr::tr("Keys"));
    area->setMinimumHeight(200);
    area->setWidget(new QWidget);
    auto* form = new QFormLayout(area->widget());
    QList<QKeySequenceEdit*> fields;
    for (const Command& command : commands) {
        auto* field = fields.emplace_back(new QKeySequenceEdit(command.action->shortcut()));
        field->setMaximumSequenceLength(1);
        field->setClearButtonEnabled(true);
        field->setAccessibleName(plainTitleOf(*command.action));
        form->addRow(plainTitleOf(*command.action), field);
        QObject::connect(field, &QKeySequenceEdit::keySequenceChanged, &dialog, &FormDialog::validate);
    }
    return fields;
}

bool areDistinct(const QList<QKeySequenceEdit*>& fields) {
    return std::ranges::all_of(fields, [&fields](const QKeySequenceEdit* field) {
        return field->keySequence().isEmpty() ||
               std::ranges::count(fields, field->keySequence(), &QKeySequenceEdit::keySequence) == 1;
    });
}

void runPreferences(Workbench& window, bool startsAtService) {
    QSettings settings;
    FormDialog dialog(
        window.widget(), Tr::tr("Apply"),
        Tr::tr("A new language shows when Diglot next starts. No two commands may have the same key."));
    dialog.setWindowTitle(Tr::tr("Preferences"));
    auto* language = dialog.add(new QComboBox);
    language->setAccessibleName(Tr::tr("Language of the interface"));
    language->addItem(Tr::tr("The system's language"), "");
    language->addItem("简体中文", "zh");
    language->addItem("English", "en");
    language->setCurrentIndex(std::max(language->findData(settings.value(languageSetting).toString()), 0));
    auto* size = dialog.add(new QSpinBox);
    size->setAccessibleName(Tr::tr("Text size: "));
    size->setPrefix(Tr::tr("Text size: "));
    size->setRange(10, 40);
    size->setSingleStep(2);
    size->setValue(EditorTheme::textSize());
    auto* showsSpace = dialog.add(new QCheckBox(Tr::tr("Show &white space")));
    showsSpace->setChecked(settings.value(EditorTheme::whiteSpaceSetting).toBool());
    auto* family = dialog.add(new QComboBox);
    family->setAccessibleName(Tr::tr("Font"));
    family->addItem(Tr::tr("The usual font, in which Chinese is exactly two columns wide"), "");
    for (const QString& name : QFontDatabase::families()) {
        if (QFontDatabase::isFixedPitch(name) || name.contains(u"Mono"))
            family->addItem(name, name);
    }
    family->setCurrentIndex(
        std::max(family->findData(settings.value(EditorTheme::familySetting).toString()), 0));
    auto* service = dialog.add(new ServiceFields);
    if (startsAtService)
        QMetaObject::invokeMethod(service, [service] { service->setFocus(); }, Qt::QueuedConnection);
    QList<Command> commands = window.commands().all();
    commands.removeIf([](const Command& command) { return command.defaultKey.isEmpty(); });
    const QList<QKeySequenceEdit*> keys = addKeyFields(dialog, commands);
    if (!dialog.run([&keys] { return areDistinct(keys); }))
        return;
    settings.setValue(languageSetting, language->currentData());
    settings.setValue(EditorTheme::familySetting, family->currentData());
    settings.setValue(EditorTheme::sizeSetting, size->value());
    settings.setValue(EditorTheme::whiteSpaceSetting, showsSpace->isChecked());
    for (Index number = 0; number < commands.size(); ++number) {
        if (keys[number]->keySequence() != commands[number].action->shortcut())
            CommandRegistry::chooseKey(commands[number], keys[number]->keySequence());
    }
    applyEditorPreferences();
    if (const auto saved = service->save(); !saved)
        showFailure(window.widget(), Tr::tr("Could not use the keychain."), saved.failure());
}

} // namespace

void showPreferences(Workbench& window) {
    runPreferences(window, false);
}

void showServicePreferences(Workbench& window) {
    runPreferences(window, true);
}

} // namespace diglot
