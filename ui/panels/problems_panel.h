#pragma once

#include "workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace diglot {

class HintedTree;

/// The problems of the open page or of the whole project, and what could not be read.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setWorkspace(Workspace* workspace);
    void setPageProblems(const QList<LocatedProblem>& problems);
    /// Turns to the outcome of something that the writer asked for, such as a check of the links.
    void showOutcome(const QString& title, const QList<LocatedProblem>& problems);
    bool showsProject() const;

signals:
    /// A failure comes as a problem with no range.
    void problemActivated(const diglot::LocatedProblem& problem);
    void fixRequested(const diglot::Problem& problem, QPoint place);
    void fixAllRequested();

private:
    enum Scope : quint8 { OpenPage, WholeProject, Outcome };

    BackgroundJob::Work prepareProjectCheck();
    void checkProjectIfShown();
    void rebuild();
    void offerFix();

    QPointer<Workspace> workspace_;
    std::array<QList<LocatedProblem>, 3> problems_;
    QList<LocatedProblem> rows_;
    QComboBox* scope_;
    QCheckBox* showsNotes_;
    QLabel* counts_;
    QPushButton* fix_;
    QPushButton* fixAll_;
    HintedTree* list_;
    BackgroundJob job_;
};

} // namespace diglot
