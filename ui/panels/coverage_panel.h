#pragma once

#include "publish/coverage.h"
#include "workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace diglot {

class HintedTree;

/// What the public API lacks, by module. It is worked out only while it can be seen.
class CoveragePanel : public QWidget {
    Q_OBJECT
public:
    explicit CoveragePanel(QWidget* parent = nullptr);

    void setWorkspace(Workspace* workspace);

signals:
    void docstringActivated(const DocumentId& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild();
    BackgroundJob::Work prepare();

    QPointer<Workspace> workspace_;
    Coverage coverage_;
    QComboBox* gap_;
    QLabel* total_;
    HintedTree* tree_;
    BackgroundJob job_;
};

} // namespace diglot
