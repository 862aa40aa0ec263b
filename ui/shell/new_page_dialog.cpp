#include "shell/new_page_dialog.h"

#include "assist/new_page.h"
#include "shell/applying.h"
#include "shell/form_dialog.h"
#include "shell/main_window.h"

#include <QComboBox>
#include <QLineEdit>

namespace diglot {

void showNewPage(MainWindow& window) {
    static const QRegularExpression validName(R"(\A\w[\w.-]*\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    const Page sibling = window.tabs().current()->page();
    if (!isEditablePageFile(sibling.key()))
        return window.say(Tr::tr("Open a page first. The new one goes beside it."));
    FormDialog dialog(&window, Tr::tr("Create"),
                      Tr::tr("The new page goes beside %1, and after it in the toctree.").arg(sibling.key()));
    const auto addField = [&dialog](const QString& name, bool isShown) {
        auto* field = dialog.add(new QLineEdit);
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        field->setVisible(isShown);
        QObject::connect(field, &QLineEdit::textChanged, &dialog, &FormDialog::validate);
        return field;
    };
    const QLineEdit* name = addField(Tr::tr("File name, without language mark or extension"), true);
    const PerLanguage<QLineEdit*> titles{addField(Tr::tr("Chinese title"), !sibling.files.chinese.isEmpty()),
                                         addField(Tr::tr("English title"), !sibling.files.english.isEmpty())};
    auto* form = dialog.add(new QComboBox);
    form->setAccessibleName(Tr::tr("Template"));
    form->addItems({Tr::tr("Guide"), Tr::tr("Release notes")});
    if (!dialog.run([&] { return validName.match(name->text()).hasMatch(); }))
        return;
    NewPage page{PageTemplate(form->currentIndex()), name->text()};
    for (const Language language : bothLanguages)
        page.titles[language] =
            titles[language]->text().trimmed().isEmpty() ? page.name : titles[language]->text().trimmed();
    const auto changes = newPageBeside(window.workspace()->snapshot(), sibling, page);
    if (applyFileChanges(window, changes))
        window.tabs().open(changes->first().path);
}

} // namespace diglot
