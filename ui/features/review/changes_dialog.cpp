#include "features/review/changes_dialog.h"

#include "look/wrapped_list.h"
#include "page/changes_view.h"
#include "storage/git_history.h"
#include "text/document_id.h"
#include "text/tr.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace diglot {

ChangesDialog::ChangesDialog(Project project, Page page, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), page_(std::move(page)),
      history_(newWrappedList(Tr::tr("History"))), revision_(new QLineEdit), notice_(new QLabel),
      view_(new ChangesView(project_.files)),
      job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {
    setWindowTitle(Tr::tr("Changes and History"));
    revision_->setPlaceholderText(Tr::tr("Any git revision, such as main"));
    revision_->setAccessibleName(revision_->placeholderText());
    notice_->setTextFormat(Qt::PlainText);
    history_->setFixedWidth(270);
    revision_->setFixedWidth(270);
    auto* layout = new QGridLayout(this);
    layout->addWidget(revision_, 0, 0);
    layout->addWidget(history_, 1, 0);
    layout->addWidget(notice_, 0, 1);
    layout->addWidget(view_, 1, 1);
    resize(parent->size() * 0.9);
    connect(revision_, &QLineEdit::returnPressed, &job_, &BackgroundJob::request);
    connect(history_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        revision_->setText(item->data(Qt::UserRole).toString());
        job_.request();
    });
    listHistory();
    history_->setFocus();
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
            view_->present(changes ? *changes : PageChanges());
        };
    };
}

} // namespace diglot
