#pragma once

#include "preview/source_map.h"

#include <QTimer>
#include <QWidget>

class QJsonArray;
class QLabel;
class QWebEngineView;

namespace diglot {

class PreviewProfile;

/// Shows a rendered document. The shell is loaded once; after that only changed blocks are replaced.
class PreviewView : public QWidget {
    Q_OBJECT
public:
    explicit PreviewView(PreviewProfile& profile, QWidget* parent = nullptr);

    /// Starts to load the shell, which otherwise waits until there is something to present.
    void prepare();
    void present(const SourceMap& content, Language language);
    void scrollToOffset(Index offset);
    void reveal(Index offset);
    void showAnchor(const QString& anchor);
    void showFirstChange();
    /// The text that what it shows was made from.
    const QString& text() const { return content_.text; }
    /// Those that apply where it was last right-clicked.
    QList<QAction*> copyActions() const;
    /// Gives an empty range if nothing is selected.
    void findSelection(const std::function<void(Range)>& use);

    /// Gives the height at which each offset stands, or -1, and then that of the whole page. -1 is the first
    /// block.
    void measureRows(const QList<Index>& offsets, const std::function<void(const QVariantList&)>& use);
    /// Adds room above each row that was last measured, and below the page.
    void spreadRows(const QList<double>& room, double below);
    /// Opens the tab or dropdown that hides such a row.
    void openRow(int row);
    void scrollToTop(double top);
    /// Emits `moved` though it has not.
    void reportPosition();

    /// Evaluates a script beside the preview's own, as tests and benchmarks do to read the page.
    void evaluate(const QString& script, const std::function<void(const QVariant&)>& done = {});

signals:
    /// The page shows what was last presented.
    void patched();
    /// The page was loaded afresh, and has lost its place.
    void restarted();
    void resized();
    /// A tab or dropdown has opened. `row` is the first of those last measured that lies in it, or -1.
    void opened(int row);
    /// If nobody listens, it offers only to copy.
    void menuRequested(QPoint place);
    void moved(double top, bool isByReader);
    void sourceClicked(diglot::Index offset);
    void scrolledTo(diglot::Index offset);
    void pageRequested(const DocumentId& id, const QString& anchor);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBridge();
    void loadShell();
    void takeUpShell();
    void restartAfter(const QString& cause);
    void sendPatch();
    void sendTheme();
    void call(const char* function, const QJsonArray& arguments,
              const std::function<void(const QVariant&)>& done = {});
    void openLink(const QString& url);

    QLabel* notice_;
    QWebEngineView* view_;
    QTimer settling_;
    SourceMap content_;
    Language language_ = Language::English;
    /// What the page holds.
    QList<HtmlBlock> sent_;
    bool isPrepared_ = false;
    bool isReady_ = false;
    bool hasKatex_ = false;
    /// Since the text last changed.
    int restarts_ = 0;
    bool isRestarting_ = false;
};

} // namespace diglot
