#pragma once

#include "workspace/page_examiner.h"
#include "workspace/translating/block_in_hand.h"
#include "workspace/translating/translation_survey.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTextBrowser;

namespace diglot {

/// Help with the block at the cursor: its source, how that changed, how like text was translated, and its
/// terms. It also says how far the page and the project have come.
class TranslationPanel : public QWidget {
    Q_OBJECT
public:
    explicit TranslationPanel(QWidget* parent = nullptr);

    /// Adds a button above the help.
    void offer(QAction* action, const QString& text = {});
    /// The help names commands with their keys, and finds them by their ids.
    void setCommands(const std::function<QAction*(const QString& id)>& find) { findCommand_ = find; }
    void setWorkspace(Workspace* workspace);
    void setReport(const PageReport& report);
    void setCaret(const Caret& caret);

    /// As of the last report.
    const std::optional<BlockInHand>& blockInHand() const { return hand_; }
    /// Commands use it too, and so share what it has read.
    std::shared_ptr<TranslationSurveyor> surveyor() const { return surveyor_; }

signals:
    void matchChosen(const QString& translation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    BackgroundJob::Work preparePage();
    BackgroundJob::Work prepareSurvey();
    BackgroundJob::Work prepareSearch();
    void surveyIfShown();
    void takeUpBlock();
    void showProgress();
    void showHelp();
    QString commandHtml(const QString& id, const QString& text) const;
    QString stateHtml() const;
    QString sourceHtml() const;
    QString matchesHtml() const;
    void follow(const QUrl& link);

    QPointer<Workspace> workspace_;
    std::function<QAction*(const QString&)> findCommand_;
    QTextBrowser* view_;
    QBoxLayout* buttons_;
    QLabel* progress_;
    /// The first becomes the second once its work has been found.
    PageReport latest_, report_;
    PageWork work_;
    Glossary glossary_;
    Caret caret_;
    std::optional<BlockInHand> hand_;
    /// Whether the writer has edited it since the caret came there.
    bool isTypedIn_ = false;
    QString changesHtml_;
    /// Nothing while they are being looked for.
    std::optional<QList<TranslationMemory::Match>> matches_;
    std::shared_ptr<TranslationSurveyor> surveyor_;
    std::optional<TranslationSurvey> survey_;
    BackgroundJob pageJob_, surveyJob_, searchJob_;
};

} // namespace diglot
