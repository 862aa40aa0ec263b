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
    /// A dock behind another tab is not hidden, so its owner says when it comes to the front.
    void setInView(bool isInView);

signals:
    void docstringActivated(const DocumentId& id);

private:
    void refresh();
    void rebuild();
    BackgroundJob::Work prepare();

    QPointer<Workspace> workspace_;
    Coverage coverage_;
    bool isInView_ = false;
    QComboBox* gap_;
    QLabel* total_;
    HintedTree* tree_;
    BackgroundJob job_;
};

} // namespace diglot
