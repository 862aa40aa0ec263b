#pragma once

#include "workspace/project_search.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace diglot {

class Workbench;

/// Finds and replaces in the open page or in all pages. It stays open while the writer works.
class SearchDialog : public QDialog {
    Q_OBJECT
public:
    /// Shows the window's one dialog.
    static SearchDialog& open(Workbench& window, bool inProject);
    /// The same, with places where `text` was found in some other way.
    static void showFound(Workbench& window, const QString& text, const QList<LocatedProblem>& matches);

private:
    explicit SearchDialog(Workbench& window);
    std::optional<SearchResult> search();
    void list(const QList<LocatedProblem>& matches);
    void replace();

    Workbench& window_;
    QLineEdit *text_, *replacement_;
    QCheckBox *inProject_, *isRegex_, *matchesCase_, *isProseOnly_;
    QTreeWidget* list_;
    QLabel* outcome_;
    QList<LocatedProblem> matches_;
};

} // namespace diglot
