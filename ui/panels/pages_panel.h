#pragma once

#include "panels/pages_model.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSortFilterProxyModel;
class QTreeView;

namespace diglot {

/// The project's pages, with a filter.
class PagesPanel : public QWidget {
    Q_OBJECT
public:
    explicit PagesPanel(QWidget* parent = nullptr);

    void setWorkspace(Workspace* workspace);
    void showCurrent(const QString& key);
    void focusFilter();
    void showOnlyMissing();
    /// Drops the filter, and puts the keyboard on the open page.
    void revealCurrent();
    /// Missing, untranslated or stale; or just the one of them that the filter is set to.
    bool isToBeTranslated(TranslationState state) const;

signals:
    void pageActivated(const QString& key);
    /// For one page, or for all in a folder.
    void menuRequested(const QList<diglot::Page>& pages, QPoint place);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPages();
    void showStatuses();
    void showSummary();
    void applyFilter();
    void restoreView();
    void offerMenu(QPoint place);
    void activate(const QModelIndex& index);
    QModelIndex firstPage() const;

    QPointer<Workspace> workspace_;
    PagesModel* model_;
    QSortFilterProxyModel* filtered_;
    QLineEdit* filter_;
    QComboBox* state_;
    QComboBox* order_;
    QTreeView* tree_;
    QProgressBar* progress_;
    QLabel* summary_;
    QSet<QString> openFolders_;
    QString currentKey_;
};

} // namespace diglot
