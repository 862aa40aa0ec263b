#pragma once

#include "publish/site_export.h"
#include "workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace diglot {

/// Exports the site in the background, and reports what was left out.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Workspace& workspace, QWidget* parent);

    /// While an export runs, this cancels it and stays open.
    void reject() override;

private:
    void start();
    BackgroundJob::Work prepare();
    void finish(const Result<ExportReport>& report);
    QString settingsKey() const;

    const Workspace& workspace_;
    QLineEdit* folder_;
    QCheckBox* includesUnapproved_;
    QProgressBar* progress_;
    QLabel* outcome_;
    QPlainTextEdit* details_;
    QPushButton* start_;
    QPushButton* openSite_;
    QPushButton* close_;
    QString indexFile_;
    BackgroundJob job_;
};

} // namespace diglot
