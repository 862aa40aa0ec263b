#include "panels/problems_panel.h"

#include "panels/hinted_tree.h"
#include "publish/checked_pages.h"
#include "text/paths.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace diglot {

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), scope_(new QComboBox), showsNotes_(new QCheckBox(Tr::tr("Notes on style"))),
      counts_(new QLabel), fix_(new QPushButton(Tr::tr("Fix"))), fixAll_(new QPushButton(Tr::tr("Fix All…"))),
      list_(new HintedTree(Tr::tr("Problems"), 3)),
      job_(BackgroundJob::Urgency::Project, [this] { return prepareProjectCheck(); }) {
    scope_->addItems({Tr::tr("This page"), Tr::tr("Whole project")});
    scope_->setAccessibleName(Tr::tr("Problems to show"));
    scope_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    showsNotes_->setChecked(true);
    list_->setObjectName("problemList");
    list_->setUniformRowHeights(true);
    auto* bar = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{scope_, showsNotes_, counts_, fix_, fixAll_}) {
        widget->setFocusPolicy(widget == counts_ ? Qt::NoFocus : Qt::TabFocus);
        bar->addWidget(widget, widget == counts_ ? 1 : 0);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(list_);

    const auto activate = [this](QTreeWidgetItem* item) {
        emit problemActivated(rows_.value(list_->indexOfTopLevelItem(item)));
    };
    connect(list_, &QTreeWidget::itemClicked, this, activate);
    connect(list_, &QTreeWidget::itemActivated, this, activate);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::offerFix);
    connect(scope_, &QComboBox::currentIndexChanged, this, &ProblemsPanel::checkProjectIfShown);
    connect(showsNotes_, &QCheckBox::toggled, this, &ProblemsPanel::rebuild);
    connect(fixAll_, &QPushButton::clicked, this, &ProblemsPanel::fixAllRequested);
    connect(fix_, &QPushButton::clicked, this, [this] {
        emit fixRequested(rows_.value(list_->currentIndex().row()).problem,
                          fix_->mapToGlobal(fix_->rect().bottomLeft()));
    });
    rebuild();
}

void ProblemsPanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    problems_ = {};
    scope_->setCurrentIndex(OpenPage);
    scope_->removeItem(Outcome);
    for (const auto signal : {&Workspace::scanned, &Workspace::loaded})
        connect(workspace, signal, this, &ProblemsPanel::checkProjectIfShown);
    connect(workspace, &Workspace::statusesChanged, this, &ProblemsPanel::rebuild);
}

void ProblemsPanel::setPageProblems(const QList<LocatedProblem>& problems) {
    problems_[OpenPage] = problems;
    rebuild();
}

void ProblemsPanel::showOutcome(const QString& title, const QList<LocatedProblem>& problems) {
    problems_[Outcome] = problems;
    scope_->removeItem(Outcome);
    scope_->addItem(title);
    scope_->setCurrentIndex(Outcome);
    parentWidget()->show();
    parentWidget()->raise();
}

bool ProblemsPanel::showsProject() const {
    return scope_->currentIndex() == WholeProject;
}

void ProblemsPanel::checkProjectIfShown() {
    if (showsProject() && workspace_ && workspace_->isLoaded())
        job_.request();
    rebuild();
}

BackgroundJob::Work ProblemsPanel::prepareProjectCheck() {
    return [this, checker = workspace_->checker(), workspace = workspace_](const Progress& progress) {
        return [this, workspace, problems = checker.check(pagesToCheck(checker.project, {}), progress)] {
            problems_[WholeProject] = workspace == workspace_ ? problems : QList<LocatedProblem>();
            rebuild();
        };
    };
}

// Only the open page's problems are sure to be of the text as it is now.
void ProblemsPanel::offerFix() {
    fix_->setEnabled(scope_->currentIndex() == OpenPage &&
                     !rows_.value(list_->currentIndex().row()).problem.fixes.isEmpty());
}

void ProblemsPanel::rebuild() {
    constexpr Index mostRows = 2000;
    QList<LocatedProblem> rows = problems_[scope_->currentIndex()];
    fixAll_->setEnabled(scope_->currentIndex() != Outcome &&
                        std::ranges::any_of(rows, [](const LocatedProblem& row) {
                            return std::ranges::any_of(row.problem.fixes, &Fix::isSafe);
                        }));
    const bool isOutcome = scope_->currentIndex() == Outcome;
    for (const Failure& failure : workspace_ && !isOutcome ? workspace_->failures() : QList<Failure>())
        rows.append({{"project", Severity::Error, {}, {}, failure.cause}, failure.path, failure.line});
    for (const Failure& notice :
         workspace_&& showsProject() ? workspace_->project().notices() : QList<Failure>())
        rows.append({{"unknown-markup", Severity::Info, {}, {}, notice.cause}, notice.path});
    const auto severityOf = [](const LocatedProblem& row) { return row.problem.severity; };
    const auto count = [&](Severity severity) { return std::ranges::count(rows, severity, severityOf); };
    counts_->setText(
        Tr::tr("Errors: %1. Warnings: %2. Notes: %3.")
            .arg(count(Severity::Error))
            .arg(count(Severity::Warning))
            .arg(count(Severity::Info)) +
        (rows.size() > mostRows ? u' ' + Tr::tr("The first %1 are listed.").arg(mostRows) : QString()));
    list_->setHint(showsProject() && job_.isRunning()
                       ? Tr::tr("Checking every page…")
                       : Tr::tr("No problems. What the checks find appears here as you type."));
    std::ranges::stable_sort(rows, std::greater(), severityOf);
    rows =
        rows.first(std::min(mostRows, rows.size() - (showsNotes_->isChecked() ? 0 : count(Severity::Info))));
    const auto looksTheSame = [](const LocatedProblem& a, const LocatedProblem& b) {
        return a.path == b.path && a.line == b.line && a.problem.message == b.problem.message;
    };
    if (!std::ranges::equal(std::exchange(rows_, rows), rows, looksTheSame)) {
        list_->clear();
        for (const LocatedProblem& row : std::as_const(rows)) {
            const Problem& problem = row.problem;
            const QString place = (problem.document.isEmpty() ? row.path : fileNameOf(row.path)) +
                                  (row.line > 0 ? u':' + QString::number(row.line) : QString());
            auto* item = new QTreeWidgetItem(list_, {place, problem.rule, problem.message});
            const Rule* rule = ruleNamed(problem.rule);
            item->setIcon(0, QIcon::fromTheme(std::array{"data-information", "data-warning",
                                                         "data-error"}[int(problem.severity)]));
            item->setForeground(1, mutedColour);
            item->setToolTip(1,
                             rule ? "<p>" + Tr::tr(rule->explanation).toHtmlEscaped() + "</p>" : QString());
            item->setToolTip(2, "<p>" + problem.message.toHtmlEscaped() + "</p>");
        }
        list_->header()->resizeSections(QHeaderView::ResizeToContents);
    }
    offerFix();
}

} // namespace diglot
