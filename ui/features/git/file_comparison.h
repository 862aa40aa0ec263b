#pragma once

#include "workspace/background_job.h"
#include "workspace/page_changes.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace diglot {

class ChangesView;
class Workbench;

/// How a changed file, and the rest of its page, differ from the last commit. It stands in place of the
/// pages.
class FileComparison : public QWidget {
    Q_OBJECT
public:
    /// Turns the window's one comparison to this file.
    static void open(Workbench& window, const QString& path);

private:
    explicit FileComparison(Workbench& window);
    BackgroundJob::Work prepare();

    Workbench& window_;
    QString path_;
    QLabel* heading_;
    QToolButton* edit_;
    ChangesView* view_;
    BackgroundJob job_;
};

} // namespace diglot
