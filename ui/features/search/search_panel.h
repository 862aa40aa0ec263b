#pragma once

#include "workspace/background_job.h"
#include "workspace/project_search.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace diglot {

class MatchTree;
class Workbench;

/// Finds and replaces in pages and docstrings, as the writer types and as the texts change.
class SearchPanel : public QWidget {
    Q_OBJECT
public:
    explicit SearchPanel(Workbench& window);

    void followWorkspace();
    /// Shows the panel, to search for what is selected in the editor.
    void open(bool inProject);
    /// The same, with places where `text` was found in some other way.
    void showFound(const QString& text, const QList<LocatedProblem>& matches);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Reach : quint8 { Match, File, All };

    void arrange();
    void connectControls();
    SearchQuery query() const;
    /// Nothing for the whole project.
    std::optional<Page> searchedPage() const;
    void searchSoon();
    BackgroundJob::Work prepare();
    void list(const Result<SearchResult>& result, Index files = 0);
    void showMatch(bool keepsFocus);
    void replace(Reach reach);
    void offerReplacing();

    Workbench& window_;
    QLineEdit *text_, *replacement_, *place_;
    QToolButton *matchesCase_, *isWholeWord_, *isRegex_, *isProseOnly_;
    QComboBox *scope_, *language_;
    QLabel* outcome_;
    MatchTree* list_;
    QAction *replaceOne_, *replaceFile_, *replaceAll_;
    /// The list is not of the query, and stays until that changes.
    bool showsFound_ = false;
    DocumentId lastPage_;
    quint64 revision_ = 0;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace diglot
