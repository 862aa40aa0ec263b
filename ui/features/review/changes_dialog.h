#pragma once

#include "workspace/background_job.h"
#include "workspace/page_changes.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace diglot {

class ChangesView;

/// A page's history, and what has changed since its last approval or any revision, in source and rendered.
class ChangesDialog : public QDialog {
    Q_OBJECT
public:
    ChangesDialog(Project project, Page page, QWidget* parent);

private:
    void listHistory();
    BackgroundJob::Work prepare();

    const Project project_;
    const Page page_;
    QListWidget* history_;
    QLineEdit* revision_;
    QLabel* notice_;
    ChangesView* view_;
    BackgroundJob job_;
};

} // namespace diglot
