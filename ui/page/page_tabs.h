#pragma once

#include "page/page_view.h"

class QBoxLayout;
class QTabBar;

namespace diglot {

/// The open pages of one workspace, one tab each.
class PageTabs : public QWidget {
    Q_OBJECT
public:
    explicit PageTabs(QWidget* parent = nullptr);
    ~PageTabs() override;

    /// Drops every tab without asking. Null lets go of the workspace.
    void setWorkspace(Workspace* workspace);

    /// Opens the document's page, with the cursor in that document.
    void open(const DocumentId& id);
    /// Opens a page on the side that the writer last used there.
    void openPage(const QString& key);
    void openProblem(const LocatedProblem& located);

    OpenPage* current() const;
    QString currentName() const;
    /// Each tab's document and cursor, and that of the current tab again at the end.
    QList<std::pair<DocumentId, Index>> places() const;
    Buffers modifiedInCurrent() const;
    PageView& view() const { return *view_; }

    void saveCurrent();
    void closeCurrent();
    void closeOthers();
    /// Opens the tab that was closed last, where its cursor was. False if there is none.
    bool reopenClosed();
    /// Puts widgets at the two ends of the row of tabs.
    void flank(QWidget* before, QWidget* after);
    /// Moves to a later or earlier tab, round the ends.
    void step(int by);

signals:
    /// Another tab is current, or its page or its being modified has changed.
    void currentChanged();
    /// A page was asked for, though it may have been the current one.
    void opened();
    /// For the current tab.
    void menuRequested(QPoint place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    OpenPage& tabFor(const DocumentId& id);
    const OpenPage* ownerOf(const Buffer& buffer, Range edited) const;
    /// False if the writer keeps it.
    bool closeTab(int number);
    void presentCurrent();
    void refreshPages();
    void followFiles(const QMap<QString, QString>& newPaths);
    void refreshLabels();
    void followLink(const DocumentId& id, const QString& anchor);
    void createCounterpart();

    QTabBar* bar_;
    QBoxLayout* topRow_;
    QList<std::pair<DocumentId, Index>> closed_;
    PageView* view_;
    std::unique_ptr<EditorPool> pool_;
    std::vector<std::unique_ptr<OpenPage>> pages_;
};

} // namespace diglot
