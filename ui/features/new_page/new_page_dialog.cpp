#include "features/new_page/new_page_dialog.h"

#include "assist/new_page.h"
#include "assist/renaming/renaming.h"
#include "page/progress_dialog.h"
#include "publish/api_pages.h"
#include "workbench/applying.h"
#include "workbench/form_dialog.h"
#include "workbench/workbench.h"

namespace diglot {
namespace {

class NewPageDialog : public FormDialog {
public:
    NewPageDialog(QWidget* parent, const Page& sibling)
        : FormDialog(
              parent, Tr::tr("Create"),
              Tr::tr("The new page goes beside %1, and after it in the toctree. An API page goes beside "
                     "those of its module.")
                  .arg(sibling.key())),
          name_(addLine(Tr::tr("File name, without language mark or extension"))),
          titles_{addLine(Tr::tr("Chinese title")), addLine(Tr::tr("English title"))},
          signature_(addLine(Tr::tr("Full API name; add its parameters if the code is not in the project"))),
          form_(add(new QComboBox)) {
        signature_->setPlaceholderText("package.name(x, axis=None)");
        form_->setAccessibleName(Tr::tr("Template"));
        form_->addItems({Tr::tr("Guide"), Tr::tr("Release notes"), Tr::tr("API page")});
        form_->setCurrentIndex(sibling.entries.isEmpty() ? 0 : apiPage);
        const auto showFields = [this, sibling] {
            showLine(name_, !isForApi());
            showLine(signature_, isForApi());
            for (const Language language : bothLanguages)
                showLine(titles_[language], !isForApi() && isEditablePageFile(sibling.files[language]) &&
                                                !sibling.isTranslation(language));
            validate();
        };
        connect(form_, &QComboBox::currentIndexChanged, this, showFields);
        showFields();
    }

    bool ask() {
        static const QRegularExpression dotted(R"(\A[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?:\(.*\))?\z)");
        return run([this] {
            return isForApi() ? dotted.match(signature()).hasMatch() : isPlainFileName(name_->text());
        });
    }
    bool isForApi() const { return form_->currentIndex() == apiPage; }
    QString signature() const { return signature_->text().trimmed(); }
    NewPage page() const {
        NewPage page{PageTemplate(form_->currentIndex()), name_->text()};
        for (const Language language : bothLanguages) {
            const QString title = titles_[language]->text().trimmed();
            page.titles[language] = title.isEmpty() ? page.name : title;
        }
        return page;
    }

private:
    static constexpr int apiPage = 2;

    QLineEdit* name_;
    PerLanguage<QLineEdit*> titles_;
    QLineEdit* signature_;
    QComboBox* form_;
};

} // namespace

void showNewPage(Workbench& window) {
    const Page sibling = window.tabs().current()->page();
    if (!isEditablePageFile(sibling.key()))
        return window.say(Tr::tr("Open a page first. The new one goes beside it."));
    NewPageDialog dialog(window.widget(), sibling);
    if (!dialog.ask())
        return;
    const Project project = window.workspace()->snapshot();
    Result<WorkspaceEdit> changes;
    if (!dialog.isForApi())
        changes = newPageBeside(project, sibling, dialog.page());
    else if (!isProjectRead(window) || !runWithProgress(window.widget(), Tr::tr("Reading the public API…"),
                                                        [&, signature = dialog.signature()](const Progress&) {
                                                            changes = newApiPage(project, signature);
                                                        }))
        return;
    if (applyEdit(window, changes))
        window.tabs().open(changes->first().path);
}

} // namespace diglot
