#pragma once

#include "text/result.h"
#include "workspace/analysis.h"

#include <QTreeWidget>

namespace diglot {

/// The problems of the open page, then what could not be read in the project.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setProblems(const QList<LocatedProblem>& problems);
    /// `notice` is information about the whole project, or empty.
    void setFailures(const QList<Failure>& failures, const QString& notice);

signals:
    /// A failure comes as a problem with no range.
    void problemActivated(const diglot::LocatedProblem& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();

    QList<LocatedProblem> problems_;
    QList<Failure> failures_;
    QString notice_;
    QList<LocatedProblem> rows_;
};

} // namespace diglot
