#include "features/drafting/service_runner.h"

#include "look/controls.h"
#include "panels/problems_panel.h"
#include "workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace diglot {

ServiceRunner::ServiceRunner(Workbench& window)
    : window_(window), doing_(new QLabel), bar_(new QProgressBar),
      applying_(BackgroundJob::Urgency::Project, [this] { return prepareApplying(); }) {
    QToolButton* stop = newFlatButton(Tr::tr("Cancel"));
    stop->setFixedHeight(fontMetrics().height() + smallGap);
    bar_->setFixedSize(140, fontMetrics().height());
    bar_->setFormat("%v / %m");
    setLayout(newRow({doing_, bar_, stop}));
    hide();
    connect(stop, &QToolButton::clicked, this, &ServiceRunner::cancel);
    connect(&job_, &ServiceJob::progressed, this, [this](int done, int total) {
        bar_->setMaximum(total);
        bar_->setValue(done);
    });
    connect(&job_, &ServiceJob::pageDrafted, this, [this](const PageDrafts& page) {
        note(page.refused + page.unanswered, Severity::Warning);
        if (page.drafts.isEmpty())
            return;
        arrived_.append(page);
        if (!applying_.isRunning())
            applying_.request();
    });
    connect(&job_, &ServiceJob::compared, this, [this](const MeaningFindings& found) {
        findings_ = found.problems;
        unusableAnswers_ = found.unusable;
    });
    connect(&job_, &ServiceJob::finished, this, [this](const QString& failure) {
        ending_ = failure;
        finishIfDone();
    });
}

void ServiceRunner::start(const QString& doing) {
    if (workspace_ != window_.workspace()) {
        workspace_ = window_.workspace();
        connect(workspace_, &Workspace::edited, this, [this] { ++edits_; });
        connect(workspace_, &QObject::destroyed, this, &ServiceRunner::cancel);
    }
    drafted_ = 0;
    findings_.clear();
    unusableAnswers_.reset();
    ending_.reset();
    isCancelled_ = false;
    afterwards_ = {};
    doing_->setText(doing);
    bar_->setRange(0, 0);
    show();
}

void ServiceRunner::draft(const Service& service, const DraftPlan& plan,
                          const std::function<void()>& afterwards) {
    start(Tr::tr("Drafting…"));
    afterwards_ = afterwards;
    note(plan.leftAlone, Severity::Info);
    job_.draft(service, plan);
}

void ServiceRunner::compare(const Service& service, const MeaningPlan& plan) {
    start(Tr::tr("Comparing…"));
    unusableAnswers_ = 0;
    job_.compare(service, plan);
}

void ServiceRunner::cancel() {
    isCancelled_ = true;
    job_.cancel();
}

BackgroundJob::Work ServiceRunner::prepareApplying() {
    return [this, page = arrived_.first(), edits = edits_,
            project = workspace_ ? std::optional(workspace_->snapshot()) : std::nullopt](const Progress&) {
        return [this, edits,
                applied =
                    project ? AppliedDrafts::of(*project, page.page, page.drafts) : Result<AppliedDrafts>()] {
            const ProjectFiles files = workspace_ ? workspace_->snapshot().files : ProjectFiles();
            const auto isOvertaken = [&files](const FileChange& change) {
                const auto now = change.isEdit() ? files.text(change.path) : Failure();
                return now && *now != *change.before;
            };
            // After a key in one of its files, the edit is worked out again.
            if (!workspace_ || edits == edits_ || !applied ||
                std::ranges::none_of(applied->edit, isOvertaken)) {
                arrived_.removeFirst();
                apply(applied);
            }
            arrived_.isEmpty() ? finishIfDone() : applying_.request();
        };
    };
}

void ServiceRunner::apply(const Result<AppliedDrafts>& applied) {
    if (!workspace_)
        return;
    if (const auto made = applied ? workspace_->apply(applied->edit) : applied.failure(); !made)
        return note({made.failure()}, Severity::Warning);
    drafted_ += applied->count;
    note(applied->leftOut, Severity::Info);
}

void ServiceRunner::note(const QList<Failure>& failures, Severity severity) {
    for (const Failure& failure : failures)
        findings_.append({{"not-drafted", severity, {}, {}, failure.cause}, failure.path, failure.line});
}

void ServiceRunner::finishIfDone() {
    if (!ending_ || !arrived_.isEmpty())
        return;
    hide();
    if (!workspace_)
        return;
    const bool hasCompared = unusableAnswers_.has_value();
    QStringList words{isCancelled_ ? Tr::tr("Cancelled.") : *ending_};
    if (hasCompared) {
        words << (findings_.isEmpty() && words.first().isEmpty()
                      ? Tr::tr("The service found no difference in fact.")
                      : Tr::tr("Differences that the service found: %1.").arg(findings_.size()));
        if (*unusableAnswers_ > 0)
            words << Tr::tr("Answers that could not be used: %1.").arg(*unusableAnswers_);
    } else {
        words << Tr::tr("Drafted: %1.").arg(drafted_);
        if (!findings_.isEmpty())
            words << Tr::tr("Not drafted: %1.").arg(findings_.size());
        if (drafted_ > 0)
            words << Tr::tr("Read each draft and confirm it. Ctrl+Z undoes those of a page.");
    }
    window_.say(words.join(u' ').trimmed());
    if (!ending_->isEmpty())
        findings_.prepend({{"service", Severity::Error, {}, {}, *ending_}});
    if (!findings_.isEmpty())
        showFindings(hasCompared ? Tr::tr("Does it say the same?") : Tr::tr("Machine drafts"));
    if (drafted_ > 0 && afterwards_)
        afterwards_();
}

void ServiceRunner::showFindings(const QString& title) {
    const QPointer<QWidget> focused = window_.widget()->focusWidget();
    window_.panel<ProblemsPanel>().showOutcome(title, findings_);
    if (focused && focused->isVisible())
        focused->setFocus();
}

} // namespace diglot
