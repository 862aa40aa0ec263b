#include "features/git/changes_panel.h"

#include "features/git/file_comparison.h"
#include "features/git/git_commands.h"
#include "features/problems/conflict_commands.h"
#include "look/controls.h"
#include "look/hinted_tree.h"
#include "text/paths.h"
#include "workbench/command_registry.h"
#include "workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace diglot {
namespace {

// The window has a command on Ctrl+Enter too, and two shortcuts for one key would both be ignored.
class MessageField : public QPlainTextEdit {
public:
    explicit MessageField(std::function<void()> commit) : commit_(std::move(commit)) {}

protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Return))
            return QPlainTextEdit::event(event);
        event->accept();
        if (event->type() == QEvent::KeyPress)
            commit_();
        return true;
    }

private:
    const std::function<void()> commit_;
};

using enum PendingFile::Stage;

constexpr int stageRole = Qt::UserRole;
constexpr int numberRole = Qt::UserRole + 1;
constexpr int mostListed = 3000;

QTreeWidgetItem* newFileRow(const PendingFile& file) {
    auto* row = new QTreeWidgetItem({fileNameOf(file.path)});
    row->setData(0, RowDelegate::DetailRole, folderOf(file.path));
    row->setData(0, RowDelegate::BadgeRole,
                 std::array{QString(), Tr::tr("new"), Tr::tr("deleted"), Tr::tr("renamed")}[file.change]);
    row->setToolTip(0, "<p style='white-space:pre'>" + file.path.toHtmlEscaped() + "</p>");
    return row;
}

} // namespace

ChangesPanel::ChangesPanel(Workbench& window)
    : window_(window), controls_(new QWidget), notice_(newNote()),
      message_(new MessageField([this] { commit_->click(); })), commit_(new QPushButton),
      abort_(new QPushButton(Tr::tr("Give Up…"))), save_(new QPushButton),
      list_(new HintedTree(Tr::tr("Changed files"), 1)), buttons_(new QWidget),
      job_(BackgroundJob::Urgency::Project, [this] { return prepare(); }) {
    message_->setObjectName("commitMessage");
    message_->setAccessibleName(Tr::tr("Commit message"));
    message_->setPlaceholderText(Tr::tr("What changed? Ctrl+Enter commits."));
    message_->setTabChangesFocus(true);
    message_->setFixedHeight(fontMetrics().lineSpacing() * 4);
    list_->setObjectName("changedFiles");
    list_->showGroups();
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    addFileActions();
    auto* above = new QVBoxLayout(controls_);
    above->setContentsMargins({});
    above->setSpacing(smallGap);
    for (QWidget* widget : std::initializer_list<QWidget*>{notice_, message_})
        above->addWidget(widget);
    above->addLayout(newRow({commit_, abort_}, 0));
    above->addWidget(save_);
    QBoxLayout* layout = newPanelLayout(this);
    layout->addWidget(controls_);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons_);
    setFocusProxy(list_);
    connect(message_, &QPlainTextEdit::textChanged, this, &ChangesPanel::offerActions);
    connect(commit_, &QPushButton::clicked, this, &ChangesPanel::commit);
    connect(abort_, &QPushButton::clicked, this, [this] { abortUnfinished(window_, tree_.unfinished); });
    connect(save_, &QPushButton::clicked, this,
            [this] { saveBuffers(this, window_.workspace()->modifiedBuffers()); });
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ChangesPanel::offerActions);
    connect(list_, &QTreeWidget::itemClicked, this, [this] { activate(false); });
    connect(list_, &QTreeWidget::itemActivated, this, [this] { activate(true); });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (QAction* action : list_->actions()) {
            if (action->isEnabled() && list_->currentItem())
                menu->addAction(action);
        }
        menu->popup(list_->viewport()->mapToGlobal(place));
    });
    present(Failure{{}, Tr::tr("Asking git…")});
}

void ChangesPanel::addFileActions() {
    const auto add = [this](const QString& text, const char* key, const std::function<void()>& act) {
        QAction* action = list_->addAction(text, QKeySequence(key), this, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    add(Tr::tr("Show the Changes"), "Space", [this] { activate(false); });
    stage_ = add(Tr::tr("Stage"), "S", [this] { stageChosen(window_, chosen({Conflicted, Unstaged})); });
    unstage_ = add(Tr::tr("Unstage"), "U", [this] { unstageChosen(window_, chosen({Staged})); });
    discard_ = add(Tr::tr("Discard…"), "Del", [this] { discardChosen(window_, chosen({Unstaged})); });
    buttons_->setLayout(newRow({}));
    for (QAction* action : {stage_, unstage_, discard_}) {
        QToolButton* button = newActionButton(action);
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons_->layout()->addWidget(button);
    }
}

void ChangesPanel::addBranchRow() {
    const CommandRegistry& commands = window_.commands();
    branch_ = newActionButton(commands.action("git.switch-branch"), iconOf(Icon::Changes));
    pull_ = newActionButton(commands.action("git.pull"), iconOf(Icon::Pull));
    push_ = newActionButton(commands.action("git.push"), iconOf(Icon::Push));
    for (QToolButton* button : {branch_, pull_, push_}) {
        button->setAccessibleName(button->text());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    branch_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    static_cast<QBoxLayout*>(controls_->layout())->insertLayout(0, newRow({branch_, pull_, push_}, 0));
}

void ChangesPanel::followWorkspace() {
    message_->clear();
    present(Failure{{}, Tr::tr("Asking git…")});
    connect(window_.workspace(), &Workspace::scanned, this, &ChangesPanel::refresh);
    connect(window_.workspace(), &Workspace::buffersChanged, this, &ChangesPanel::offerActions);
}

void ChangesPanel::focusMessage() {
    // It is hidden until git has answered for the first time.
    wantsMessage_ = !message_->isVisible();
    message_->setFocus();
}

void ChangesPanel::showEvent(QShowEvent*) {
    refresh();
}

void ChangesPanel::refresh() {
    if (isVisible() && window_.workspace())
        job_.request();
}

BackgroundJob::Work ChangesPanel::prepare() {
    return [this, root = window_.workspace()->project().files.root()](const Progress& progress) {
        return [this, root, tree = WorkingTree::read(GitCommand(root, progress))] {
            if (root != window_.workspace()->project().files.root())
                return;
            present(tree);
            if (std::exchange(wantsMessage_, false))
                message_->setFocus();
        };
    };
}

void ChangesPanel::present(const Result<WorkingTree>& tree) {
    const bool hasOtherFiles = std::exchange(tree_, tree ? *tree : WorkingTree()).files != tree_.files;
    controls_->setVisible(bool(tree));
    list_->setHint(tree ? Tr::tr("Everything is committed.") : tree.failure().message());
    if (tree) {
        const auto counted = [](const QString& text, int count) {
            return count > 0 ? u"%1 %2"_s.arg(text).arg(count) : text;
        };
        branch_->setText((tree_.branch.isEmpty() ? Tr::tr("No branch") : tree_.branch).replace("&", "&&"));
        pull_->setText(counted(Tr::tr("Pull"), tree_.behind));
        push_->setText(counted(Tr::tr("Push"), tree_.ahead));
    }
    if (hasOtherFiles)
        listFiles();
    offerActions();
}

void ChangesPanel::listFiles() {
    const QModelIndex before = list_->currentIndex();
    const QVariant stageBefore = before.data(stageRole);
    const int rowBefore = before.parent().isValid() ? before.row() : -1;
    list_->clear();
    for (const auto stage : {Conflicted, Staged, Unstaged}) {
        auto heading = std::make_unique<QTreeWidgetItem>(
            QStringList{std::array{Tr::tr("Conflicts"), Tr::tr("Staged"), Tr::tr("Changed")}[stage]});
        for (Index number = 0; number < tree_.files.size() && heading->childCount() < mostListed; ++number) {
            if (tree_.files[number].stage != stage)
                continue;
            QTreeWidgetItem* row = newFileRow(tree_.files[number]);
            row->setData(0, stageRole, int(stage));
            row->setData(0, numberRole, number);
            heading->addChild(row);
        }
        if (heading->childCount() == 0)
            continue;
        heading->setData(0, stageRole, int(stage));
        heading->setData(0, RowDelegate::BadgeRole, tree_.in(stage).size());
        heading->setIcon(0, stage == Conflicted ? iconOf(Severity::Error) : QIcon());
        QTreeWidgetItem* shown = heading.release();
        list_->addTopLevelItem(shown);
        shown->setExpanded(true);
        if (stageBefore == int(stage))
            list_->setCurrentItem(rowBefore < 0 ? shown
                                                : shown->child(std::min(rowBefore, shown->childCount() - 1)));
    }
    if (!list_->currentItem())
        list_->setCurrentItem(list_->topLevelItem(0));
}

PendingFiles ChangesPanel::chosen(std::initializer_list<PendingFile::Stage> stages) const {
    PendingFiles files;
    for (const QTreeWidgetItem* item : list_->selectedItems()) {
        const auto stage = PendingFile::Stage(item->data(0, stageRole).toInt());
        if (std::ranges::find(stages, stage) == stages.end())
            continue;
        if (!item->parent())
            files += tree_.in(stage);
        else if (!item->parent()->isSelected())
            files.append(tree_.files.value(item->data(0, numberRole).toLongLong()));
    }
    return files;
}

void ChangesPanel::offerActions() {
    const bool isUnfinished = !tree_.unfinished.isEmpty();
    const Index unsaved = window_.workspace() ? window_.workspace()->modifiedBuffers().size() : 0;
    notice_->setText(
        Tr::tr("Git is in the middle of “git %1”. Resolve each conflict in its page, then continue.")
            .arg(tree_.unfinished));
    notice_->setVisible(isUnfinished);
    abort_->setVisible(isUnfinished);
    message_->setVisible(!isUnfinished);
    commit_->setText(isUnfinished                 ? Tr::tr("Continue")
                     : tree_.in(Staged).isEmpty() ? Tr::tr("Commit All")
                                                  : Tr::tr("Commit Staged"));
    commit_->setEnabled(isUnfinished || ((unsaved > 0 || !tree_.files.isEmpty()) &&
                                         !message_->toPlainText().trimmed().isEmpty()));
    save_->setText(Tr::tr("Save Edited Files (%1)").arg(unsaved));
    save_->setVisible(unsaved > 0);
    buttons_->setVisible(!tree_.files.isEmpty());
    stage_->setEnabled(!chosen({Conflicted, Unstaged}).isEmpty());
    unstage_->setEnabled(!chosen({Staged}).isEmpty());
    discard_->setEnabled(!chosen({Unstaged}).isEmpty());
}

void ChangesPanel::activate(bool opensPage) {
    const QTreeWidgetItem* item = list_->currentItem();
    if (!item || !item->parent())
        return;
    const PendingFile file = tree_.files.value(item->data(0, numberRole).toLongLong());
    if (file.stage == Conflicted)
        showConflictIn(window_, file.path);
    else if (opensPage && window_.workspace()->project().files.text(file.path))
        window_.tabs().open(file.path);
    else
        FileComparison::open(window_, file.path);
}

void ChangesPanel::commit() {
    const bool usesMessage = tree_.unfinished.isEmpty();
    if (!commitPending(window_, message_->toPlainText()))
        return;
    if (usesMessage)
        message_->clear();
    window_.showInCentre(nullptr);
}

} // namespace diglot
