#include "workbench/edit_preview.h"

#include "panels/diff_view.h"
#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QSplitter>
#include <QTimer>
#include <QTreeWidget>

namespace diglot {
namespace {

constexpr int lineRole = Qt::UserRole;

QTreeWidgetItem* ticked(QTreeWidgetItem* item) {
    item->setCheckState(0, Qt::Checked);
    return item;
}

// The new words, with a little of what comes before them on their line.
QString summaryOf(const QString& text, const Edit& part) {
    constexpr Index lead = 16, most = 120;
    const Range lines{lineAt(text, part.range.begin).begin, lineAt(text, part.range.end).end};
    const bool removesLines = part.text.isEmpty() && part.range.of(text).contains(u'\n');
    if (part.text.trimmed().isEmpty() && (removesLines ? part.range : lines).of(text).trimmed().isEmpty())
        return Tr::tr("White space");
    if (removesLines)
        return Tr::tr("Remove: %1").arg(part.range.of(text).left(most).toString().simplified());
    const Index begin = std::max(lines.begin, part.range.begin - lead);
    const QString before =
        (begin > lines.begin ? u"…"_s : QString()) + Range{begin, part.range.begin}.of(text);
    const QStringView rest = Range{part.range.end, lines.end}.of(text);
    return QString((part.text.startsWith(u'\n') ? QString() : before) + part.text.left(most) +
                   rest.left(most))
        .simplified();
}

} // namespace

EditPreview::EditPreview(QWidget* parent, const WorkspaceEdit& edit, const QString& action,
                         const QString& text)
    : FormDialog(parent, action, text), edit_(edit), tree_(new QTreeWidget), diff_(new DiffView) {
    constexpr Index mostExpanded = 20;
    tree_->setAccessibleName(Tr::tr("Changes to make"));
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideMiddle);
    for (const FileChange& change : edit)
        list(change);
    if (edit.size() <= mostExpanded)
        tree_->expandAll();
    auto* splitter = add(new QSplitter);
    splitter->addWidget(tree_);
    splitter->addWidget(diff_);
    splitter->setSizes({400, 620});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    resize(1080, 600);
    showDiff();
    // Ticking a file ticks each of its changes.
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(settled, &QTimer::timeout, this, &EditPreview::showDiff);
    connect(tree_, &QTreeWidget::itemChanged, settled, qOverload<>(&QTimer::start));
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &EditPreview::showDiff);
}

void EditPreview::list(const FileChange& change) {
    const QString name = !change.before  ? Tr::tr("%1 (new)").arg(change.path)
                         : !change.after ? Tr::tr("%1 (deleted)").arg(change.path)
                                         : change.path;
    QTreeWidgetItem* file = ticked(new QTreeWidgetItem(tree_, {name}));
    file->setFlags(file->flags() | Qt::ItemIsAutoTristate);
    file->setToolTip(0, "<p style='white-space:pre'>" + name.toHtmlEscaped() + "</p>");
    const QString text = change.before.value_or(QString());
    const LineIndex lines(text);
    for (const Edit& part : parts_.emplace_back(partsOf(change))) {
        const Index line = lines.lineOf(part.range.begin) + 1;
        ticked(new QTreeWidgetItem(file, {QString::number(line) + ": " + summaryOf(text, part)}))
            ->setData(0, lineRole, line);
    }
    if (!change.movedTo.isEmpty())
        ticked(new QTreeWidgetItem(file, {Tr::tr("Rename to %1").arg(fileNameOf(change.movedTo))}));
}

std::optional<FileChange> EditPreview::tickedIn(int number) const {
    const QTreeWidgetItem* file = tree_->topLevelItem(number);
    FileChange change = edit_[number];
    if (file->checkState(0) != Qt::PartiallyChecked)
        return file->checkState(0) == Qt::Checked ? std::optional(change) : std::nullopt;
    QList<Edit> chosen;
    for (int part = 0; part < file->childCount(); ++part) {
        const bool isTicked = file->child(part)->checkState(0) == Qt::Checked;
        if (part < parts_[number].size() && isTicked)
            chosen.append(parts_[number][part]);
        else if (part == parts_[number].size() && !isTicked)
            change.movedTo.clear();
    }
    change.after = withEdits(*change.before, chosen);
    return change;
}

// All files at first, and then the one that is selected.
void EditPreview::showDiff() {
    constexpr Index mostShown = 1 << 20;
    QTreeWidgetItem* selected = tree_->selectedItems().value(0);
    const int only =
        tree_->indexOfTopLevelItem(selected && selected->parent() ? selected->parent() : selected);
    QString diff;
    for (int file = 0; file < edit_.size() && diff.size() <= mostShown; ++file) {
        if (const auto change = only < 0 || file == only ? tickedIn(file) : std::nullopt)
            diff += unifiedDiff(*change);
    }
    diff_->setPlainText(diff.size() > mostShown ? diff.left(mostShown) + "\n…" : diff);
    if (selected)
        diff_->showLine(selected->data(0, lineRole).toLongLong());
    validate();
}

std::optional<WorkspaceEdit> EditPreview::ask() {
    const auto isAnyTicked = [this] {
        for (int file = 0; file < edit_.size(); ++file) {
            if (tree_->topLevelItem(file)->checkState(0) != Qt::Unchecked)
                return true;
        }
        return false;
    };
    tree_->setFocus();
    if (!run(isAnyTicked))
        return {};
    WorkspaceEdit chosen;
    for (int file = 0; file < edit_.size(); ++file) {
        if (const auto change = tickedIn(file))
            chosen.append(*change);
    }
    return chosen;
}

} // namespace diglot
