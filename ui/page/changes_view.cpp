#include "page/changes_view.h"

#include "panels/diff_view.h"
#include "preview/preview_profile.h"
#include "preview/preview_view.h"
#include "text/tr.h"

#include <QSplitter>
#include <QTabBar>

namespace diglot {

ChangesView::ChangesView(const ProjectFiles& files) : files_(files) {
    setDocumentMode(true);
    tabBar()->setAccessibleName(Tr::tr("How the changes are shown"));
    auto* sources = new QSplitter;
    for (const Language language : bothLanguages) {
        sources->addWidget(sources_[language] = new DiffView);
        sources_[language]->setFrameShape(QFrame::NoFrame);
    }
    addTab(sources, Tr::tr("&Source"));
    addTab(new QSplitter, Tr::tr("Ren&dered"));
    connect(this, &QTabWidget::currentChanged, this, &ChangesView::render);
}

ChangesView::~ChangesView() {
    // WebEngine requires a profile to outlive its pages.
    disconnect(this);
    delete widget(1);
}

void ChangesView::present(const PageChanges& changes) {
    changes_ = changes;
    for (const Language language : bothLanguages) {
        sources_[language]->setPlainText(changes.source[language]);
        sources_[language]->setVisible(!changes.source[language].isEmpty() ||
                                       (language == Language::Chinese && changes.source.english.isEmpty()));
    }
    setTabVisible(1, !changes.rendered.chinese.isEmpty() || !changes.rendered.english.isEmpty());
    render();
}

// Previews are costly, so they are made when they are first looked at.
void ChangesView::render() {
    if (currentIndex() != 1)
        return;
    if (!profile_) {
        profile_ = std::make_unique<PreviewProfile>();
        profile_->setFiles(files_);
        auto* row = static_cast<QSplitter*>(widget(1));
        for (const Language language : bothLanguages) {
            PreviewView* preview = previews_[language] = new PreviewView(*profile_);
            preview->setAccessibleName(Tr::tr("Preview: %1").arg(nativeName(language)));
            row->addWidget(preview);
            connect(preview, &PreviewView::patched, preview, &PreviewView::showFirstChange);
        }
        row->setSizes({10000, 10000});
    }
    for (const Language language : bothLanguages) {
        previews_[language]->setVisible(!changes_.rendered[language].isEmpty());
        previews_[language]->present({{}, changes_.rendered[language]}, language);
    }
}

} // namespace diglot
