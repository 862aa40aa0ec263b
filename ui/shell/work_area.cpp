#include "shell/work_area.h"

#include "features/navigation/focus_order.h"
#include "panels/comments_panel.h"
#include "panels/recent_changes_panel.h"
#include "panels/review_panel.h"
#include "panels/translation_panel.h"

#include <QBoxLayout>
#include <QSettings>

namespace diglot {
namespace {

constexpr const char* modeSetting = "view/mode";

const char* layoutSetting(Mode mode) {
    return std::array{"view/layout", "view/translateLayout", "view/reviewLayout"}[size_t(mode)];
}

QWidget* asPanel(QWidget* panel, const char* name) {
    panel->setObjectName(name);
    panel->setProperty(panelProperty, true);
    return panel;
}

} // namespace

WorkArea::WorkArea(PageTabs* tabs)
    : tabs_(tabs), translation_(asPanel(new TranslationPanel, "translation")), reviewColumn_(new QWidget) {
    constexpr int columnWidth = 300;
    constexpr int helpHeight = 200;
    auto* column = new QVBoxLayout(reviewColumn_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(asPanel(new ReviewPanel, "review"));
    column->addWidget(asPanel(new RecentChangesPanel, "recent-changes"));
    column->addWidget(asPanel(new CommentsPanel, "comments"));
    auto* rows = new QSplitter(Qt::Vertical);
    for (const auto& [splitter, first, second, size] :
         {std::tuple<QSplitter*, QWidget*, QWidget*, int>{rows, tabs, translation_, helpHeight},
          {this, rows, reviewColumn_, columnWidth}}) {
        splitter->addWidget(first);
        splitter->addWidget(second);
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(0, 1);
        splitter->setSizes({size, size});
    }
    setMode(Mode(std::clamp(QSettings().value(modeSetting).toInt(), 0, int(Mode::Review))));
}

void WorkArea::setMode(Mode mode) {
    mode_ = mode;
    QSettings settings;
    settings.setValue(modeSetting, int(mode));
    translation_->setVisible(mode == Mode::Translate);
    reviewColumn_->setVisible(mode == Mode::Review);
    const auto usual = std::array{PageLayout::EditorsOverPreviews, PageLayout::EditorsOnly,
                                  PageLayout::PreviewsOnly}[size_t(mode)];
    const int layout = settings.value(layoutSetting(mode), int(usual)).toInt();
    tabs_->view().setPageLayout(PageLayout(std::clamp(layout, 0, int(PageLayout::PreviewsOnly))));
    emit changed();
}

void WorkArea::setPageLayout(PageLayout layout) {
    QSettings().setValue(layoutSetting(mode_), int(layout));
    setMode(mode_);
}

} // namespace diglot
