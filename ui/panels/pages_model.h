#pragma once

#include "workspace/workspace.h"

#include <QAbstractItemModel>
#include <QPointer>

namespace diglot {

/// Shows an outline, with each page's state. It does nothing for a row until a view asks for that row.
class PagesModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Role : int {
        KeyRole = Qt::UserRole, ///< A page's key; empty for a folder.
        /// What a row is known by when the tree is made anew: a page's key, or a folder's path.
        PathRole,
        /// All that the filter may match: paths, title, API names and states.
        SearchRole,
    };

    using QAbstractItemModel::QAbstractItemModel;

    const PageOutline& outline() const { return *outline_; }
    void setOutline(const Workspace* workspace, std::shared_ptr<const PageOutline> outline);
    /// Tells the views of the pages whose states are new.
    void showStatesOf(const QStringList& keys);
    QModelIndex indexOf(const QString& path) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const PageOutline::Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexOfRow(Index number) const;

    QPointer<const Workspace> workspace_;
    std::shared_ptr<const PageOutline> outline_ = std::make_shared<const PageOutline>();
};

} // namespace diglot
