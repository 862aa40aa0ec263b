#pragma once

#include "workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace diglot {

class ProblemTree;

/// One problem or a group of them, which the writer wants something done about.
struct ProblemChoice {
    QList<LocatedProblem> problems;
    bool isGroup = false;
    /// Set if they are all that this rule finds in the project.
    QString wholeRule;
};

/// The problems of the open page or of the whole project, and what could not be read.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setWorkspace(Workspace* workspace);
    /// `unaccepted` are those of them that the baseline does not hold.
    void setPageProblems(const QList<LocatedProblem>& all, const QList<LocatedProblem>& unaccepted);
    /// Turns to the outcome of something that the writer asked for, such as a check of the links.
    void showOutcome(const QString& title, const QList<LocatedProblem>& problems);
    void showPage();
    void showProject();
    /// As the filter lets them through.
    const QList<LocatedProblem>& listed() const;
    /// Goes to the next or the previous in the list. False if it is empty.
    bool step(bool forward);

signals:
    /// A failure comes as a problem with no range.
    void problemActivated(const diglot::LocatedProblem& problem, bool keepsFocus);
    void fixRequested(const diglot::ProblemChoice& choice, QPoint place);
    void ignoreRequested(const diglot::ProblemChoice& choice);
    void acceptRequested(const diglot::ProblemChoice& choice);
    void outcomeShown();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Scope : quint8 { OpenPage, WholeProject, Outcome };
    struct Found {
        QList<LocatedProblem> all, unaccepted;
    };

    void addActions();
    void arrange();
    BackgroundJob::Work prepareProjectCheck();
    void checkProjectIfShown();
    void rebuild();
    void explain();
    void activate(bool keepsFocus);
    ProblemChoice choice() const;

    QPointer<Workspace> workspace_;
    std::array<Found, 3> found_;
    QComboBox* scope_;
    QComboBox* grouping_;
    QLineEdit* filter_;
    QLabel* counts_;
    ProblemTree* list_;
    QWidget* details_;
    QLabel* message_;
    QLabel* reason_;
    QAction *showsNotes_, *showsAccepted_, *show_, *fix_, *ignore_, *accept_;
    QTimer editingPause_;
    BackgroundJob job_;
};

} // namespace diglot
