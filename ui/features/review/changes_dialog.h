#pragma once

#include "workspace/background_job.h"
#include "workspace/page_changes.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QTabWidget;

namespace diglot {

class DiffView;
class PreviewProfile;
class PreviewView;

/// A page's history, and what has changed since its last approval or any revision, in source and rendered.
class ChangesDialog : public QDialog {
    Q_OBJECT
public:
    ChangesDialog(Project project, Page page, QWidget* parent);
    ~ChangesDialog() override;

private:
    void listHistory();
    BackgroundJob::Work prepare();
    void present(const Result<PageChanges>& changes);

    const Project project_;
    const Page page_;
    std::unique_ptr<PreviewProfile> profile_;
    QListWidget* history_;
    QLineEdit* revision_;
    QLabel* notice_;
    QTabWidget* tabs_;
    PerLanguage<DiffView*> sources_;
    PerLanguage<PreviewView*> previews_;
    BackgroundJob job_;
};

} // namespace diglot
