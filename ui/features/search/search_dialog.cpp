#include "features/search/search_dialog.h"

#include "page/progress_dialog.h"
#include "workbench/applying.h"
#include "workbench/workbench.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace diglot {

SearchDialog& SearchDialog::open(Workbench& window, bool inProject) {
    auto* dialog = window.widget()->findChild<SearchDialog*>();
    dialog = dialog ? dialog : new SearchDialog(window);
    dialog->inProject_->setChecked(inProject);
    dialog->show();
    dialog->activateWindow();
    dialog->text_->setFocus();
    dialog->text_->selectAll();
    return *dialog;
}

void SearchDialog::showFound(Workbench& window, const QString& text, const QList<LocatedProblem>& matches) {
    SearchDialog& dialog = open(window, true);
    dialog.text_->setText(text);
    dialog.list(matches);
}

SearchDialog::SearchDialog(Workbench& window)
    : QDialog(window.widget()), window_(window), text_(new QLineEdit), replacement_(new QLineEdit),
      inProject_(new QCheckBox(Tr::tr("Whole &project"))),
      isRegex_(new QCheckBox(Tr::tr("Regular e&xpression"))),
      matchesCase_(new QCheckBox(Tr::tr("Match &case"))), isProseOnly_(new QCheckBox(Tr::tr("Prose &only"))),
      list_(new QTreeWidget), outcome_(new QLabel) {
    setWindowTitle(Tr::tr("Find and Replace"));
    resize(900, 520);
    list_->setAccessibleName(Tr::tr("Matches"));
    list_->setColumnCount(2);
    list_->setColumnWidth(0, 300);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    outcome_->setTextFormat(Qt::PlainText);
    auto* find = new QPushButton(Tr::tr("Find"));
    auto* replaceAll = new QPushButton(Tr::tr("Replace &All…"));
    auto* row = new QHBoxLayout;
    for (QCheckBox* option : {inProject_, isRegex_, matchesCase_, isProseOnly_})
        row->addWidget(option);
    row->addStretch();
    row->addWidget(find);
    row->addWidget(replaceAll);
    auto* layout = new QFormLayout(this);
    layout->addRow(Tr::tr("&Find:"), text_);
    layout->addRow(Tr::tr("&Replace with:"), replacement_);
    layout->addRow(row);
    layout->addRow(list_);
    layout->addRow(outcome_);
    find->setDefault(true);
    connect(find, &QPushButton::clicked, this, &SearchDialog::search);
    connect(replaceAll, &QPushButton::clicked, this, &SearchDialog::replace);
    const auto showMatch = [this](QTreeWidgetItem* item) {
        window_.tabs().openProblem(matches_[list_->indexOfTopLevelItem(item)]);
    };
    connect(list_, &QTreeWidget::itemClicked, this, showMatch);
    connect(list_, &QTreeWidget::itemActivated, this, showMatch);
    connect(window.workspace(), &QObject::destroyed, this, &QObject::deleteLater);
}

std::optional<SearchResult> SearchDialog::search() {
    const Project project = window_.workspace()->snapshot();
    const OpenPage* current = window_.tabs().current();
    const QList<Page> pages =
        inProject_->isChecked() || !current ? project.pages.all : QList{current->page()};
    const SearchQuery query{text_->text(), replacement_->text(), isRegex_->isChecked(),
                            matchesCase_->isChecked(), isProseOnly_->isChecked()};
    Result<SearchResult> result;
    if (query.text.isEmpty() || (inProject_->isChecked() && !isProjectRead(window_)) ||
        !runWithProgress(this, Tr::tr("Searching…"), [&](const Progress& progress) {
            result = searchPages(project, pages, query, progress);
        }))
        return {};
    list(result ? result->matches : QList<LocatedProblem>());
    if (!result)
        outcome_->setText(result.failure().message());
    return result ? std::optional(*result) : std::nullopt;
}

void SearchDialog::list(const QList<LocatedProblem>& matches) {
    constexpr Index mostListed = 2000;
    matches_ = matches;
    list_->clear();
    for (const LocatedProblem& match : matches_.mid(0, mostListed))
        new QTreeWidgetItem(
            list_, {match.path + u':' + QString::number(match.line), match.lineText.trimmed().left(300)});
    outcome_->setText(Tr::tr("Matches: %1.").arg(matches_.size()) +
                      (matches_.size() > mostListed
                           ? u' ' + Tr::tr("The first %1 are listed.").arg(mostListed)
                           : QString()));
}

void SearchDialog::replace() {
    if (const auto result = search())
        confirmAndApply(window_, workspaceEditOf(window_.workspace()->snapshot().files, result->replacements),
                        Tr::tr("Replace"));
}

} // namespace diglot
