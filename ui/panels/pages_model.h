#pragma once

#include "project/sites/page_order.h"
#include "workspace/workspace.h"

#include <QStandardItemModel>

namespace diglot {

/// The pages as a tree: under the pages that list them, and else in their folders, with both languages'
/// folders folded into one.
class PagesModel : public QStandardItemModel {
    Q_OBJECT
public:
    enum Role : int {
        KeyRole = Qt::UserRole, ///< A page's key; empty for a folder.
        /// What a row is known by when the tree is made anew: a page's key, or a folder's path.
        PathRole,
        /// All that the filter may match: paths, title, API names and states.
        SearchRole,
    };

    using QStandardItemModel::QStandardItemModel;

    const QList<Page>& pages() const { return pages_; }
    const QList<ListedPage>& order() const { return order_; }
    void setPages(const Project& project, const QList<ListedPage>& order);
    /// Returns whether any state is new.
    bool showStatuses(const Workspace& workspace);
    QModelIndex indexOf(const QString& path) const;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using States = std::pair<ReviewState, TranslationState>;

    QStandardItem* folderItem(const QString& path);
    QStandardItem* pageItem(Index number, const QString& path, const QString& listedTitle);

    QList<Page> pages_;
    QList<ListedPage> order_;
    QList<States> states_;
    QHash<QString, QStandardItem*> items_;
};

} // namespace diglot
