#pragma once

#include "workspace/background_job.h"
#include "workspace/trusted_runs.h"

#include <QDialog>

class QPlainTextEdit;

namespace diglot {

/// Runs the project's own Sphinx build, shows its log as it comes, and opens the result.
class SphinxDialog : public QDialog {
    Q_OBJECT
public:
    SphinxDialog(const Project& project, const QString& page, QWidget* parent);

    /// While the build runs, this stops it and stays open.
    void reject() override;

signals:
    void built(const QList<diglot::LocatedProblem>& problems);

private:
    void finish(const Result<SphinxBuild>& build);

    QPlainTextEdit* log_;
    QPushButton* close_;
    BackgroundJob job_;
};

} // namespace diglot
