#pragma once

#include "workspace/page_changes.h"

#include <QTabWidget>

namespace diglot {

class DiffView;
class PreviewProfile;
class PreviewView;

/// How a page has changed, as source and rendered, with its languages side by side.
class ChangesView : public QTabWidget {
    Q_OBJECT
public:
    explicit ChangesView(const ProjectFiles& files);
    ~ChangesView() override;

    /// A language that has not changed is left out.
    void present(const PageChanges& changes);

private:
    void render();

    const ProjectFiles files_;
    PageChanges changes_;
    std::unique_ptr<PreviewProfile> profile_;
    PerLanguage<DiffView*> sources_;
    PerLanguage<PreviewView*> previews_;
};

} // namespace diglot
