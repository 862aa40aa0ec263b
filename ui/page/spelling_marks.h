#pragma once

#include "workspace/background_job.h"

class QMenu;

namespace diglot {

class DocumentEditor;
class PageView;

/// Underlines the misspelled words of the English editor, by the latest report on its page.
class SpellingMarks : public QObject {
    Q_OBJECT
public:
    explicit SpellingMarks(PageView* view);

    void setEnabled(bool isEnabled);
    void refresh() { job_.request(); }
    /// If the cursor is in a misspelled word, adds its corrections, and the offer to accept it.
    void offerCorrections(DocumentEditor& editor, QMenu& menu);

signals:
    /// There is no dictionary, or the project's word list cannot be read.
    void failed(const QString& message);

private:
    BackgroundJob::Work prepare();

    PageView* view_;
    bool isEnabled_ = true;
    QString failure_;
    BackgroundJob job_;
};

} // namespace diglot
