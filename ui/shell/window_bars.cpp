#include "shell/window_bars.h"

#include "features/drafting/service_runner.h"
#include "features/navigation/focus_order.h"
#include "features/writing/word_count.h"
#include "look/controls.h"
#include "panels/problems_panel.h"
#include "panels/review_look.h"
#include "shell/main_window.h"
#include "workbench/command_registry.h"

#include <QBoxLayout>
#include <QStatusBar>
#include <QToolButton>

namespace diglot {
namespace {

class StatusItems : public QWidget {
public:
    explicit StatusItems(MainWindow& window) : window_(window) {
        setObjectName("status");
        setProperty(panelProperty, true);
        setLayout(newRow({}));
        layout()->setContentsMargins(0, 0, panelMargin, 0);
        branch_ = add("branch", Tr::tr("Show the changes"), Icon::Changes,
                      [&window] { window.showPanel("changes"); });
        problems_ = add("problemCount", Tr::tr("Show this page's problems"), Icon::Problems, [&window] {
            window.problems().showPage();
            window.showPanel("problems");
        });
        behind_ = add("behindCount", Tr::tr("Translate what is behind"), Icon::Behind, [&window] {
            window.showPanel("translation");
            window.commands().action("go.next-to-translate")->trigger();
        });
        comments_ = add("commentCount", Tr::tr("Show the comments"), Icon::Comment,
                        [&window] { window.showPanel("comments"); });
        review_ = add("reviewBadge", Tr::tr("Review this page"), Icon::Draft,
                      [&window] { window.showPanel("review"); });
        place_ = add("cursorPlace", Tr::tr("Go to Line"), {},
                     [&window] { window.commands().action("go.line")->trigger(); });
        layout()->addWidget(newWordCount(window.tabs()));
        PageView& view = window.tabs().view();
        connect(&view.examiner(), &PageExaminer::examined, this, &StatusItems::showCounts);
        connect(&window, &MainWindow::statusChanged, this, &StatusItems::showCounts);
        connect(&view, &PageView::placeChanged, this, &StatusItems::showPlace);
        showCounts();
    }

private:
    QToolButton* add(const char* name, const QString& purpose, std::optional<Icon> icon,
                     const std::function<void()>& act) {
        QToolButton* button = newFlatButton({}, icon ? iconOf(*icon) : QIcon());
        button->setObjectName(name);
        button->setToolTip(purpose);
        button->setAccessibleDescription(purpose);
        button->setText(purpose);
        button->setToolButtonStyle(icon ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
        button->setFixedHeight(fontMetrics().height() + smallGap);
        connect(button, &QToolButton::clicked, this, act);
        layout()->addWidget(button);
        return button;
    }

    static void say(QToolButton* button, bool isShown, QString text) {
        button->setVisible(isShown);
        if (isShown)
            button->setText(text.replace("&", "&&"));
    }

    void showCounts() {
        const Workspace* workspace = window_.workspace();
        const OpenPage* page = window_.tabs().current();
        const PageReport& report = window_.tabs().view().examiner().report();
        const auto count = [&report](Severity severity) {
            return std::ranges::count(report.unaccepted, severity,
                                      [](const LocatedProblem& each) { return each.problem.severity; });
        };
        const Index errors = count(Severity::Error);
        const Index faults = errors + count(Severity::Warning);
        const Index lags = report.findings.staleness.lags.size();
        const Index open = std::ranges::count(report.threads, false, &CommentThread::isResolved);
        const bool isReviewed = page && page->isInProject() && page->page().isEditable();
        const ReviewState state = isReviewed ? workspace->statusOf(page->page()).review : ReviewState::Draft;
        say(branch_, workspace && !workspace->branch().isEmpty(),
            workspace ? fontMetrics().elidedText(workspace->branch(), Qt::ElideMiddle, 200) : QString());
        say(problems_, page && !report.unaccepted.isEmpty(),
            faults > 0 ? Tr::tr("Problems: %1").arg(faults)
                       : Tr::tr("Notes: %1").arg(report.unaccepted.size()));
        problems_->setIcon(iconOf(errors > 0   ? Severity::Error
                                  : faults > 0 ? Severity::Warning
                                               : Severity::Info));
        say(behind_, page && lags > 0, Tr::tr("Blocks behind: %1").arg(lags));
        say(comments_, page && open > 0, Tr::tr("Comments: %1").arg(open));
        say(review_, isReviewed, reviewLabel(state));
        review_->setIcon(reviewIcon(state));
        showPlace();
    }

    void showPlace() {
        const DocumentEditor* editor = window_.tabs().current() ? window_.activeEditor() : nullptr;
        const QTextCursor cursor = editor ? editor->textCursor() : QTextCursor();
        say(place_, editor != nullptr,
            Tr::tr("Ln %1, Col %2")
                .arg((editor ? editor->source().firstLine() : 0) + cursor.blockNumber() + 1)
                .arg(cursor.positionInBlock() + 1));
        // Were its width to follow the digits, the whole bar would be laid out again at each key.
        place_->setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Ln %1, Col %2").arg(88888).arg(888)) +
                              panelMargin);
    }

    MainWindow& window_;
    QToolButton *branch_, *problems_, *behind_, *comments_, *review_, *place_;
};

} // namespace

void fillTabRow(MainWindow& window) {
    const auto button = [&window](const char* id, std::optional<Icon> icon = {}) -> QWidget* {
        return newActionButton(window.commands().action(id), icon ? iconOf(*icon) : QIcon());
    };
    auto* history = new QWidget;
    history->setLayout(newRow({button("go.back", Icon::Back), button("go.forward", Icon::Forward)}));
    history->layout()->setSpacing(0);
    QBoxLayout* row = newRow(
        {button("mode.write"), button("mode.translate"), button("mode.review"),
         button("layout.both", Icon::EditorsOverPreviews), button("layout.editors", Icon::EditorsOnly),
         button("layout.one-language", Icon::OneLanguage), button("layout.previews", Icon::PreviewsOnly)});
    row->setSpacing(1);
    row->insertSpacing(3, 2 * panelMargin);
    row->setContentsMargins(0, 0, smallGap, 0);
    auto* modes = new QWidget;
    modes->setLayout(row);
    window.tabs().flank(history, modes);
}

void fillStatusBar(MainWindow& window) {
    window.statusBar()->setSizeGripEnabled(false);
    window.statusBar()->addPermanentWidget(new ServiceRunner(window));
    window.statusBar()->addPermanentWidget(new StatusItems(window));
}

} // namespace diglot
