#pragma once

#include "workspace/workspace.h"

#include <QStandardItemModel>

namespace diglot {

/// The pages as a tree of folders, with both languages' folders folded into one.
class PagesModel : public QStandardItemModel {
    Q_OBJECT
public:
    enum Role : int {
        KeyRole = Qt::UserRole, ///< A page's key; empty for a folder.
        FolderRole,
        /// All that the filter may match: paths, title, API names and states.
        SearchRole,
    };

    using QStandardItemModel::QStandardItemModel;

    const QList<Page>& pages() const { return pages_; }
    void setPages(const QList<Page>& pages);
    void showStatuses(const Workspace& workspace);
    QModelIndex indexOfPage(const QString& key) const;
    QModelIndex indexOfFolder(const QString& path) const;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using States = std::pair<ReviewState, TranslationState>;

    QStandardItem* folderItem(const QString& path);

    QList<Page> pages_;
    QList<States> states_;
    QHash<QString, QStandardItem*> pageItems_;
    QHash<QString, QStandardItem*> folderItems_;
};

} // namespace diglot
