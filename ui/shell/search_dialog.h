#pragma once

#include "workspace/project_search.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace diglot {

class MainWindow;

/// Finds and replaces in the open page or in all pages. It stays open while the writer works.
class SearchDialog : public QDialog {
    Q_OBJECT
public:
    /// Shows the window's one dialog, and runs the query if it has text.
    static void open(MainWindow& window, bool inProject, const SearchQuery& query = {});

private:
    explicit SearchDialog(MainWindow& window);
    std::optional<SearchResult> search();
    void replace();

    MainWindow& window_;
    QLineEdit *text_, *replacement_;
    QCheckBox *inProject_, *isRegex_, *matchesCase_, *isProseOnly_;
    QTreeWidget* list_;
    QLabel* outcome_;
    QList<LocatedProblem> matches_;
};

} // namespace diglot
