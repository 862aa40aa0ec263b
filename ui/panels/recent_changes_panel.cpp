#include "panels/recent_changes_panel.h"

#include "look/controls.h"
#include "panels/diff_view.h"
#include "workspace/page_changes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diglot {

RecentChangesPanel::RecentChangesPanel(QWidget* parent)
    : QWidget(parent), heading_(newNote()), diff_(new DiffView),
      job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {
    QBoxLayout* layout = newPanelLayout(this);
    layout->setContentsMargins(panelMargin, smallGap, panelMargin, 0);
    layout->addLayout(newRow({heading_}, 0));
    layout->addWidget(diff_, 1);
    // Without a diff, the heading stays at the top.
    layout->addStretch();
    diff_->setObjectName("recentChanges");
    diff_->hide();
}

void RecentChangesPanel::offer(QAction* action, const QString& text) {
    layout()->itemAt(0)->layout()->addWidget(newActionButton(action, {}, text));
}

void RecentChangesPanel::setPage(const Workspace* workspace, const Page& page) {
    workspace_ = workspace;
    page_ = page;
    showEvent(nullptr);
}

void RecentChangesPanel::showEvent(QShowEvent*) {
    if (isVisible() && workspace_ && !page_.key().isEmpty())
        job_.request();
}

BackgroundJob::Work RecentChangesPanel::prepare() {
    return [this, project = workspace_ ? workspace_->snapshot() : Project(), page = page_](const Progress&) {
        const bool isApproved = bool(ReviewLog::read(project, page).last(ReviewAction::Approve));
        const auto changes = isApproved ? PageChanges::sinceApproval(project, page)
                                        : PageChanges::sinceRevision(project, page, "HEAD");
        return [this, isApproved, isKnown = bool(changes),
                diff = changes ? changes->source.chinese + changes->source.english : QString()] {
            heading_->setText(!isKnown         ? Tr::tr("There is no earlier version to compare with.")
                              : diff.isEmpty() ? (isApproved ? Tr::tr("Unchanged since the approval.")
                                                             : Tr::tr("Unchanged since the last commit."))
                              : isApproved     ? Tr::tr("Changed since the approval:")
                                               : Tr::tr("Changed since the last commit:"));
            if (diff != diff_->toPlainText())
                diff_->setPlainText(diff);
            diff_->setVisible(!diff.isEmpty());
        };
    };
}

} // namespace diglot
