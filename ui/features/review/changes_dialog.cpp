#include "features/review/changes_dialog.h"

#include "panels/diff_view.h"
#include "panels/wrapped_list.h"
#include "preview/preview_profile.h"
#include "preview/preview_view.h"
#include "storage/git_history.h"
#include "text/document_id.h"
#include "text/tr.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>

#include <set>

namespace diglot {

ChangesDialog::ChangesDialog(Project project, Page page, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), page_(std::move(page)),
      profile_(std::make_unique<PreviewProfile>()), history_(newWrappedList(Tr::tr("History"))),
      revision_(new QLineEdit), notice_(new QLabel), tabs_(new QTabWidget),
      job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {
    setWindowTitle(Tr::tr("Changes and History"));
    profile_->setFiles(project_.files);
    revision_->setPlaceholderText(Tr::tr("Any git revision, such as main"));
    revision_->setAccessibleName(revision_->placeholderText());
    notice_->setTextFormat(Qt::PlainText);
    auto* sources = new QSplitter;
    auto* previews = new QSplitter;
    for (const Language language : bothLanguages) {
        sources->addWidget(sources_[language] = new DiffView);
        previews->addWidget(previews_[language] = new PreviewView(*profile_));
        connect(previews_[language], &PreviewView::patched, this,
                [this, language] { previews_[language]->showFirstChange(); });
    }
    previews->setSizes({10000, 10000});
    tabs_->addTab(sources, Tr::tr("&Source"));
    tabs_->addTab(previews, Tr::tr("&Rendered"));
    history_->setFixedWidth(270);
    revision_->setFixedWidth(270);
    auto* layout = new QGridLayout(this);
    layout->addWidget(revision_, 0, 0);
    layout->addWidget(history_, 1, 0);
    layout->addWidget(notice_, 0, 1);
    layout->addWidget(tabs_, 1, 1);
    resize(parent->size() * 0.9);
    connect(revision_, &QLineEdit::returnPressed, &job_, &BackgroundJob::request);
    connect(history_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        revision_->setText(item->data(Qt::UserRole).toString());
        job_.request();
    });
    listHistory();
    history_->setFocus();
}

ChangesDialog::~ChangesDialog() {
    // WebEngine requires a profile to outlive its pages.
    delete tabs_;
}

void ChangesDialog::listHistory() {
    const auto add = [this](const QString& text, const QString& revision) {
        (new QListWidgetItem(text, history_))->setData(Qt::UserRole, revision);
    };
    add(Tr::tr("The last approval"), {});
    QSet<QString> paths{page_.files.chinese, page_.files.english};
    for (const Entry& entry : page_.entries)
        paths.insert(entry.docstring.path);
    std::set<Index> numbers;
    for (const QString& path : project_.history ? paths : QSet<QString>())
        std::ranges::transform(project_.history->versionsOf(path), std::inserter(numbers, numbers.end()),
                               &FileVersion::commit);
    for (const Index number : numbers) {
        const Commit& commit = project_.history->commits()[number];
        add(commit.at.toString("yyyy-MM-dd") + "  " + commit.author + u'\n' + commit.summary,
            QString::fromLatin1(commit.id.left(10)));
    }
    history_->setCurrentRow(
        ReviewLog::read(project_, page_).last(ReviewAction::Approve) || numbers.empty() ? 0 : 1);
}

BackgroundJob::Work ChangesDialog::prepare() {
    return [this, project = project_, page = page_, revision = revision_->text().trimmed()](const Progress&) {
        return [this, revision,
                changes = revision.isEmpty() ? PageChanges::sinceApproval(project, page)
                                             : PageChanges::sinceRevision(project, page, revision)] {
            notice_->setText(!changes             ? changes.failure().message()
                             : revision.isEmpty() ? Tr::tr("What changed since the last approval")
                                                  : Tr::tr("What changed since %1").arg(revision));
            present(changes);
        };
    };
}

void ChangesDialog::present(const Result<PageChanges>& changes) {
    const PageChanges shown = changes ? *changes : PageChanges();
    for (const Language language : bothLanguages) {
        sources_[language]->setPlaceholderText(
            changes ? nativeName(language) + ": " + Tr::tr("Nothing has changed.") : QString());
        sources_[language]->setPlainText(shown.source[language]);
        previews_[language]->present({{}, shown.rendered[language]}, language);
    }
}

} // namespace diglot
