#pragma once

#include "publish/export.h"
#include "workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QSpinBox;

namespace diglot {

/// Exports a site, a PDF or the sources in the background, and reports what was left out.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Workspace& workspace, const QList<Page>& selection, const QString& openPage,
                 QWidget* parent);

    /// While an export runs, this cancels it and stays open.
    void reject() override;

private:
    void start();
    BackgroundJob::Work prepare();
    void finish(const Result<ExportReport>& report, const ExportOptions& options);
    void followFormat();
    void showWhatWouldGo();
    ExportFormat format() const;
    QString absolute(QString folder) const;
    QString suggestedFolder() const;
    /// That of this project in a group of the settings.
    QString settingsKey(const char* group) const;
    QString folderKey(ExportFormat format) const;
    void storeChoices() const;
    void restoreChoices();

    const Workspace& workspace_;
    QLineEdit* folder_;
    QLabel* replaced_;
    QComboBox* format_;
    QComboBox* pages_;
    QComboBox* language_;
    QCheckBox* isFacing_;
    QCheckBox* includesUnapproved_;
    QSpinBox* minutes_;
    QProgressBar* progress_;
    QLabel* outcome_;
    QPlainTextEdit* details_;
    QPushButton* start_;
    QPushButton* openSite_;
    QPushButton* close_;
    QString suggestion_;
    QString indexFile_;
    BackgroundJob job_;
};

} // namespace diglot
