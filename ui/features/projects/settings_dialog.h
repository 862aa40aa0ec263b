#pragma once

#include "workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace diglot {

/// Edits `diglot.toml`. A field left empty is found from the repository.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    void chooseSource();

    Workspace& workspace_;
    QPlainTextEdit* docs_;
    QPlainTextEdit* sources_;
    QPlainTextEdit* exclude_;
    QComboBox* dialect_;
};

} // namespace diglot
