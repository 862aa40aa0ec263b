#include "features/projects/build_chooser.h"

#include "workbench/workbench.h"

#include <QMenu>
#include <QPointer>
#include <QStatusBar>
#include <QToolButton>

namespace diglot {
namespace {

class BuildChooser : public QToolButton {
public:
    explicit BuildChooser(Workbench& window)
        : window_(window), menu_(new QMenu(Tr::tr("Show One &Build"), this)) {
        setObjectName("buildChooser");
        setAccessibleName(Tr::tr("The build that is shown"));
        setAutoRaise(true);
        setPopupMode(InstantPopup);
        setMenu(menu_);
        connect(&window.tabs(), &PageTabs::currentChanged, this, &BuildChooser::followWorkspace);
    }

    void listTags() {
        QSet<QString> named(chosen_.begin(), chosen_.end());
        if (workspace_) {
            for (const PageFacts& facts : workspace_->project().pages.facts)
                named += facts.tags;
        }
        QStringList tags = named.values();
        tags.sort();
        // The menu may be open while a scan ends, so it is rebuilt only if it would differ.
        if (std::exchange(offered_, tags) != tags)
            fillMenu();
        showChoice();
    }

private:
    void followWorkspace() {
        if (workspace_ == window_.workspace())
            return;
        workspace_ = window_.workspace();
        chosen_.clear();
        if (workspace_)
            connect(workspace_, &Workspace::scanned, this, &BuildChooser::listTags);
        listTags();
    }

    void fillMenu() {
        menu_->clear();
        if (offered_.isEmpty())
            return;
        menu_->addAction(Tr::tr("All Builds"), this, [this] { choose({}); })->setCheckable(true);
        menu_->addSeparator();
        for (const QString& tag : std::as_const(offered_)) {
            QAction* action = menu_->addAction(tag, this, [this, tag] {
                QStringList tags = chosen_;
                choose(tags.removeOne(tag) ? tags : tags << tag);
            });
            action->setCheckable(true);
            action->setData(tag);
        }
    }

    void choose(const QStringList& tags) {
        chosen_ = tags;
        workspace_->chooseBuild(tags);
        showChoice();
    }

    void showChoice() {
        for (QAction* action : menu_->actions())
            action->setChecked(action->data().isValid() ? chosen_.contains(action->data().toString())
                                                        : chosen_.isEmpty());
        setText(chosen_.isEmpty() ? Tr::tr("All Builds") : Tr::tr("Build: %1").arg(chosen_.join(", ")));
        setVisible(!offered_.isEmpty());
        menu_->menuAction()->setVisible(!offered_.isEmpty());
    }

    Workbench& window_;
    QMenu* menu_;
    QPointer<Workspace> workspace_;
    QStringList offered_, chosen_;
};

} // namespace

QAction* addBuildChooser(Workbench& window, QStatusBar& bar) {
    auto* chooser = new BuildChooser(window);
    bar.addPermanentWidget(chooser);
    chooser->listTags();
    return chooser->menu()->menuAction();
}

} // namespace diglot
