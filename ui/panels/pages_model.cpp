#include "panels/pages_model.h"

#include "panels/review_look.h"
#include "project/language_marks.h"
#include "text/paths.h"

#include <QApplication>

namespace diglot {
namespace {

constexpr int stateRole = PagesModel::SearchRole + 1;

QString languagesOf(const Page& page) {
    if (!page.isEditable)
        return extensionOf(page.key());
    const bool hasChinese = !page.address(Language::Chinese).isEmpty();
    return !hasChinese ? "EN" : page.address(Language::English).isEmpty() ? "中" : "中 EN";
}

// In the folder "gates", the page "pkg.core.gates.RX" is just "RX".
QString shortName(const QString& subject) {
    return fileNameOf(subject).section(u'.' + fileNameOf(folderOf(subject)) + u'.', -1);
}

} // namespace

QStandardItem* PagesModel::folderItem(const QString& path) {
    if (path.isEmpty())
        return invisibleRootItem();
    if (!folderItems_.contains(path)) {
        auto* item = new QStandardItem(fileNameOf(path));
        item->setData(path, FolderRole);
        folderItem(folderOf(path))->appendRow({item, new QStandardItem});
        folderItems_.insert(path, item);
    }
    return folderItems_[path];
}

void PagesModel::setPages(const QList<Page>& pages) {
    // One reset costs the views far less than thousands of single rows.
    beginResetModel();
    QSignalBlocker quiet(this);
    setRowCount(0);
    pages_ = pages;
    pageItems_.clear();
    folderItems_.clear();
    QMultiMap<QString, std::pair<QString, const Page*>> sorted;
    for (const Page& page : pages) {
        const QString subject = LanguageMarks::of(page.key()).subject;
        sorted.insert(subject.toLower(), {subject, &page});
    }
    for (const auto& [subject, page] : std::as_const(sorted))
        folderItem(folderOf(subject));
    for (const auto& [subject, page] : std::as_const(sorted)) {
        auto* name = new QStandardItem(shortName(subject));
        auto* languages = new QStandardItem(languagesOf(*page));
        name->setData(page->key(), KeyRole);
        languages->setForeground(QColor(0x80, 0x88, 0x92));
        if (!page->isEditable)
            name->setForeground(languages->foreground());
        folderItem(folderOf(subject))->appendRow({name, languages});
        pageItems_.insert(page->key(), name);
    }
    quiet.unblock();
    endResetModel();
}

void PagesModel::showStatuses(const Workspace& workspace) {
    for (const Page& page : std::as_const(pages_)) {
        const PageStatus status = workspace.statusOf(page);
        const QString state = reviewKey(status.review) + u' ' + translationKey(status.translation);
        QStandardItem* item = pageItems_.value(page.key());
        if (item->data(stateRole) == state)
            continue;
        QStringList lines{page.title, page.files.chinese, page.address(Language::English),
                          page.isEditable
                              ? reviewLabel(status.review) + " · " + translationLabel(status.translation)
                              : Tr::tr("Diglot cannot edit this kind of page.")};
        lines.removeAll(QString());
        QStringList searched = lines + QStringList{state};
        std::ranges::transform(page.entries, std::back_inserter(searched), &Entry::name);
        setItemData(
            item->index(),
            {{stateRole, state},
             {SearchRole, searched.join(u'\n')},
             {Qt::AccessibleDescriptionRole, lines.last()},
             {Qt::ToolTipRole, "<p style='white-space:pre'>" + lines.join(u'\n').toHtmlEscaped() + "</p>"},
             {Qt::DecorationRole,
              page.isEditable ? reviewIcon(status.review) : QIcon::fromTheme("object-locked")}});
    }
}

QModelIndex PagesModel::indexOfPage(const QString& key) const {
    return indexFromItem(pageItems_.value(key));
}

QModelIndex PagesModel::indexOfFolder(const QString& path) const {
    return indexFromItem(folderItems_.value(path));
}

} // namespace diglot
