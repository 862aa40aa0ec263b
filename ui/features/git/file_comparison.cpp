#include "features/git/file_comparison.h"

#include "look/controls.h"
#include "page/changes_view.h"
#include "storage/git_repository.h"
#include "workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diglot {
namespace {

PageChanges changesOfFile(const Project& project, const QString& path) {
    if (const Page* page = project.pages.of(path); page && page->isEditable()) {
        if (const auto changes = PageChanges::sinceRevision(project, *page, "HEAD"))
            return *changes;
    }
    const auto bytes = GitRepository(project.files.root()).fileAt("HEAD", path);
    const auto before = bytes ? TextFile::decode(*bytes, path) : bytes.failure();
    const auto now = project.files.text(path);
    if ((bytes && !before) || (project.files.isFile(path) && !now) || (!bytes && !now))
        return {{Tr::tr("This file cannot be shown as text."), {}}};
    return {{unifiedDiff({path, before ? std::optional(before->text()) : std::nullopt,
                          now ? std::optional(*now) : std::nullopt}),
             {}}};
}

} // namespace

void FileComparison::open(Workbench& window, const QString& path) {
    auto* comparison = window.widget()->findChild<FileComparison*>();
    if (!comparison)
        window.showInCentre(comparison = new FileComparison(window));
    comparison->path_ = path;
    comparison->heading_->setText(Tr::tr("%1, against the last commit").arg(path));
    comparison->edit_->setVisible(bool(window.workspace()->project().files.text(path)));
    comparison->job_.request();
}

FileComparison::FileComparison(Workbench& window)
    : window_(window), heading_(newNote()), edit_(newFlatButton(Tr::tr("Edit"))),
      view_(new ChangesView(window.workspace()->project().files)),
      job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {
    QToolButton* close = newFlatButton(Tr::tr("Close"), iconOf(Icon::Close));
    close->setShortcut(Qt::Key_Escape);
    heading_->setForegroundRole(QPalette::WindowText);
    QBoxLayout* row = newRow({heading_, edit_, close}, 0);
    row->setContentsMargins(panelMargin, 2, smallGap, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(view_, 1);
    connect(edit_, &QToolButton::clicked, this, [this] { window_.tabs().open(path_); });
    connect(close, &QToolButton::clicked, this, [this] { window_.showInCentre(nullptr); });
    connect(window.workspace(), &Workspace::scanned, &job_, &BackgroundJob::request);
}

BackgroundJob::Work FileComparison::prepare() {
    return [this, project = window_.workspace()->snapshot(), path = path_](const Progress&) {
        return [this, changes = changesOfFile(project, path)] { view_->present(changes); };
    };
}

} // namespace diglot
