#include "panels/problems_panel.h"

#include "checks/conflicts/merge_conflicts.h"
#include "checks/ignoring.h"
#include "checks/known_problems.h"
#include "look/controls.h"
#include "panels/problem_tree.h"
#include "publish/checked_pages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace diglot {
namespace {

bool matches(const LocatedProblem& located, const QStringList& words) {
    return std::ranges::all_of(words, [&located](const QString& word) {
        return located.path.contains(word, Qt::CaseInsensitive) ||
               located.problem.rule.contains(word, Qt::CaseInsensitive) ||
               located.problem.message.contains(word, Qt::CaseInsensitive);
    });
}

bool hasSafeFix(const LocatedProblem& located) {
    return std::ranges::any_of(located.problem.fixes, &Fix::isSafe);
}

bool isFinding(const LocatedProblem& located) {
    return !located.problem.document.isEmpty() && located.problem.rule != mergeConflictRule;
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), scope_(new QComboBox), grouping_(new QComboBox),
      filter_(newField(Tr::tr("Filter by rule, path or words"))), counts_(newNote()), list_(new ProblemTree),
      details_(new QWidget), message_(newNote()), reason_(newNote()),
      job_(BackgroundJob::Urgency::Project, [this] { return prepareProjectCheck(); }) {
    scope_->addItems({Tr::tr("This page"), Tr::tr("Whole project")});
    scope_->setAccessibleName(Tr::tr("Problems to show"));
    scope_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    grouping_->addItems({Tr::tr("By rule"), Tr::tr("By page")});
    grouping_->setAccessibleName(Tr::tr("Grouping of the problems"));
    message_->setObjectName("problemMessage");
    message_->setForegroundRole(QPalette::WindowText);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reason_->setObjectName("problemReason");
    addActions();
    arrange();
    setFocusProxy(list_);
    editingPause_.setSingleShot(true);
    editingPause_.setInterval(400);
    connect(&editingPause_, &QTimer::timeout, this, &ProblemsPanel::checkProjectIfShown);
    connect(list_, &QTreeWidget::itemClicked, this, [this] { activate(true); });
    connect(list_, &QTreeWidget::itemActivated, this, [this] { activate(false); });
    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::explain);
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        if (!list_->currentItem())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(list_->actions());
        menu->popup(list_->viewport()->mapToGlobal(place));
    });
    connect(scope_, &QComboBox::currentIndexChanged, this, &ProblemsPanel::checkProjectIfShown);
    connect(grouping_, &QComboBox::currentIndexChanged, this, &ProblemsPanel::rebuild);
    connect(filter_, &QLineEdit::textChanged, this, &ProblemsPanel::rebuild);
    connect(filter_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    rebuild();
}

void ProblemsPanel::addActions() {
    const auto add = [this](const QString& text, const char* key, const std::function<void()>& act) {
        QAction* action = list_->addAction(text, QKeySequence(key), this, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    show_ = add(Tr::tr("Show in the Editor"), "Space", [this] { activate(true); });
    fix_ = add(Tr::tr("Fix"), "F", [this] {
        emit fixRequested(choice(), list_->viewport()->mapToGlobal(
                                        list_->visualItemRect(list_->currentItem()).bottomLeft()));
    });
    ignore_ = add(Tr::tr("Ignore…"), "I", [this] { emit ignoreRequested(choice()); });
    accept_ = add(Tr::tr("Accept into the Baseline"), "B", [this] { emit acceptRequested(choice()); });
    showsNotes_ = new QAction(Tr::tr("Notes on style"), this);
    showsAccepted_ = new QAction(Tr::tr("Problems that the baseline accepts"), this);
    for (QAction* option : {showsNotes_, showsAccepted_}) {
        option->setCheckable(true);
        option->setChecked(option == showsNotes_);
        connect(option, &QAction::toggled, this, &ProblemsPanel::rebuild);
    }
}

void ProblemsPanel::arrange() {
    QToolButton* options = newFlatButton(Tr::tr("What else to list"), iconOf(Icon::Options));
    options->addActions({showsNotes_, showsAccepted_});
    options->setPopupMode(QToolButton::InstantPopup);
    auto* explanation = new QVBoxLayout(details_);
    explanation->setContentsMargins({});
    explanation->setSpacing(smallGap);
    explanation->addWidget(message_);
    explanation->addWidget(reason_);
    QBoxLayout* buttons = newRow(
        {newActionButton(fix_), newActionButton(ignore_), newActionButton(accept_, {}, Tr::tr("Accept"))});
    for (int number = 0; number < buttons->count(); ++number) {
        auto* button = static_cast<QToolButton*>(buttons->itemAt(number)->widget());
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    explanation->addLayout(buttons);
    QBoxLayout* layout = newPanelLayout(this);
    layout->addLayout(newRow({scope_, grouping_, options}, 0));
    for (QWidget* widget : std::initializer_list<QWidget*>{filter_, counts_, list_, details_})
        layout->addWidget(widget, widget == list_ ? 1 : 0);
}

void ProblemsPanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    found_ = {};
    filter_->clear();
    scope_->setCurrentIndex(OpenPage);
    scope_->removeItem(Outcome);
    for (const auto signal : {&Workspace::scanned, &Workspace::loaded})
        connect(workspace, signal, this, &ProblemsPanel::checkProjectIfShown);
    connect(workspace, &Workspace::statusesChanged, this, &ProblemsPanel::rebuild);
    connect(workspace, &Workspace::edited, &editingPause_, qOverload<>(&QTimer::start));
}

void ProblemsPanel::setPageProblems(const QList<LocatedProblem>& all,
                                    const QList<LocatedProblem>& unaccepted) {
    found_[OpenPage] = {all, unaccepted};
    if (scope_->currentIndex() == OpenPage)
        rebuild();
}

void ProblemsPanel::showOutcome(const QString& title, const QList<LocatedProblem>& problems) {
    found_[Outcome] = {problems, problems};
    scope_->removeItem(Outcome);
    scope_->addItem(title);
    scope_->setCurrentIndex(Outcome);
    emit outcomeShown();
}

void ProblemsPanel::showPage() {
    scope_->setCurrentIndex(OpenPage);
}

void ProblemsPanel::showProject() {
    scope_->setCurrentIndex(WholeProject);
}

const QList<LocatedProblem>& ProblemsPanel::listed() const {
    return list_->problems();
}

bool ProblemsPanel::step(bool forward) {
    list_->step(forward);
    activate(list_->hasFocus());
    return !listed().isEmpty();
}

void ProblemsPanel::showEvent(QShowEvent*) {
    checkProjectIfShown();
}

void ProblemsPanel::checkProjectIfShown() {
    if (scope_->currentIndex() == WholeProject && isVisible() && workspace_ && workspace_->isLoaded())
        job_.request();
    rebuild();
}

BackgroundJob::Work ProblemsPanel::prepareProjectCheck() {
    return [this, checker = workspace_->checker(), workspace = workspace_](const Progress& progress) {
        Found found{checker.check(pagesToCheck(checker.project, {}), progress)};
        found.unaccepted = found.all;
        if (const auto known = KnownProblems::read(checker.project.files))
            known->dropFrom(found.unaccepted);
        return [this, workspace, found] {
            found_[WholeProject] = workspace == workspace_ ? found : Found();
            rebuild();
        };
    };
}

void ProblemsPanel::rebuild() {
    const int scope = scope_->currentIndex();
    const Found& found = found_[scope];
    QList<LocatedProblem> rows = showsAccepted_->isChecked() ? found.all : found.unaccepted;
    for (const Failure& failure : workspace_&& scope != Outcome ? workspace_->failures() : QList<Failure>())
        rows.append({{"project", Severity::Error, {}, {}, failure.cause}, failure.path, failure.line});
    const bool isChecking =
        scope == WholeProject && workspace_ && (job_.isRunning() || !workspace_->isLoaded());
    // Listed ahead of the first results, they would take the selection.
    const bool showsNotices = scope == WholeProject && workspace_ && !(isChecking && found.all.isEmpty());
    for (const Failure& notice : showsNotices ? workspace_->project().notices() : QList<Failure>())
        rows.append({{"unknown-markup", Severity::Info, {}, {}, notice.cause}, notice.path});
    const auto severityOf = [](const LocatedProblem& row) { return row.problem.severity; };
    const auto count = [&](Severity severity) { return std::ranges::count(rows, severity, severityOf); };
    const Index accepted = found.all.size() - found.unaccepted.size();
    counts_->setText(Tr::tr("Errors: %1. Warnings: %2. Notes: %3.")
                         .arg(count(Severity::Error))
                         .arg(count(Severity::Warning))
                         .arg(count(Severity::Info)) +
                     (accepted > 0 ? u' ' + Tr::tr("Accepted: %1.").arg(accepted) : QString()));
    list_->setHint(!rows.isEmpty() ? Tr::tr("The filter lets nothing through.")
                   : isChecking    ? Tr::tr("Checking every page…")
                                   : Tr::tr("No problems. What the checks find appears here as you type."));
    rows.removeIf([this, words = filter_->text().split(u' ', Qt::SkipEmptyParts)](const LocatedProblem& row) {
        return (row.problem.severity == Severity::Info && !showsNotes_->isChecked()) || !matches(row, words);
    });
    std::ranges::stable_sort(rows, std::greater(), severityOf);
    list_->setProblems(rows, ProblemTree::Grouping(grouping_->currentIndex()));
    explain();
}

ProblemChoice ProblemsPanel::choice() const {
    ProblemChoice chosen{list_->chosen(), list_->isOnGroup()};
    if (chosen.isGroup && scope_->currentIndex() == WholeProject && filter_->text().isEmpty() &&
        ProblemTree::Grouping(grouping_->currentIndex()) == ProblemTree::Grouping::ByRule)
        chosen.wholeRule = chosen.problems.value(0).problem.rule;
    return chosen;
}

void ProblemsPanel::explain() {
    constexpr Index longestMessage = 400;
    const auto [problems, isGroup, wholeRule] = choice();
    const LocatedProblem first = problems.value(0);
    const bool isOneRule = std::ranges::all_of(
        problems, [&first](const LocatedProblem& each) { return each.problem.rule == first.problem.rule; });
    const Rule* rule = isOneRule ? ruleNamed(first.problem.rule) : nullptr;
    const Index fixable = std::ranges::count_if(problems, hasSafeFix);
    const bool isOutcome = scope_->currentIndex() == Outcome;
    details_->setVisible(!problems.isEmpty());
    // A path has no spaces to wrap at.
    message_->setText(isGroup ? Tr::tr("Problems: %1. With a safe fix: %2.").arg(problems.size()).arg(fixable)
                              : first.problem.message.left(longestMessage) + u'\n' +
                                    QString(first.path).replace(u'/', u"/\u200B"_s) +
                                    (first.line > 0 ? u':' + QString::number(first.line) : QString()));
    reason_->setText(rule ? rule->name + u": "_s + Tr::tr(rule->explanation) : QString());
    reason_->setVisible(rule != nullptr);
    show_->setEnabled(!isGroup && !problems.isEmpty());
    fix_->setEnabled(!isOutcome && (isGroup ? fixable > 0 : !first.problem.fixes.isEmpty()));
    ignore_->setEnabled(!isOutcome &&
                        std::ranges::any_of(problems, wholeRule.isEmpty() ? canIgnoreInFile : isFinding));
    accept_->setEnabled(!isOutcome && !showsAccepted_->isChecked() &&
                        std::ranges::any_of(problems, isFinding));
}

void ProblemsPanel::activate(bool keepsFocus) {
    if (list_->currentItem() && !list_->isOnGroup())
        emit problemActivated(list_->chosen().first(), keepsFocus);
}

} // namespace diglot
