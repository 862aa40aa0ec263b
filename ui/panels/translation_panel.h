#pragma once

#include "bilingual/translation_memory.h"
#include "workspace/page_examiner.h"

#include <QElapsedTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QTextBrowser;

namespace diglot {

/// Help with the block at the cursor: what changed in the other language, and how like text was translated.
class TranslationPanel : public QWidget {
    Q_OBJECT
public:
    explicit TranslationPanel(QWidget* parent = nullptr);

    /// Adds a button above the help.
    void offer(QAction* action);
    void setWorkspace(Workspace* workspace);
    /// `block` lies in `report`, and may be none.
    void showBlock(const PageReport& report, const BlockAt& block);

signals:
    void changesRequested(const diglot::Changes& changes);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The block's counterpart, to look up, and the writer's own text, to replace.
    struct Query {
        Language language = Language::Chinese;
        QString source;
        DocumentId document;
        Range range;
        QString present;
        QString indent;

        bool operator==(const Query&) const = default;
    };

    BackgroundJob::Work prepareSearch();
    void searchIfShown();
    void follow(const QUrl& link);
    void rebuild();

    QPointer<Workspace> workspace_;
    QTextBrowser* view_;
    QBoxLayout* buttons_;
    QLabel* summary_;
    QString stateHtml_;
    Changes insertion_;
    Query query_;
    QList<TranslationMemory::Match> matches_;
    std::shared_ptr<const TranslationMemory> memory_;
    QElapsedTimer memoryAge_;
    bool hasProjectChanged_ = false;
    BackgroundJob job_;
};

} // namespace diglot
