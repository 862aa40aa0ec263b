#pragma once

#include "page/page_tabs.h"

namespace diglot {

class CommandRegistry;

/// What a feature may ask of the window.
class Workbench {
public:
    Workbench() = default;
    virtual ~Workbench() = default;
    Q_DISABLE_COPY_MOVE(Workbench)

    /// The parent of dialogs and menus.
    virtual QWidget* widget() = 0;
    /// Null while no project is open.
    virtual Workspace* workspace() const = 0;
    virtual PageTabs& tabs() const = 0;
    virtual CommandRegistry& commands() const = 0;

    /// A folder, a file or `FILE::PART`. `extraSources` apply if it opens another project.
    virtual void openPath(const QString& path, const QStringList& extraSources = {}) = 0;
    /// In the status bar.
    virtual void say(const QString& message) = 0;
    /// One of the side panels, or a mode's: `translation`, `review` or `comments`.
    virtual void showPanel(const QString& name) = 0;
    /// Takes the widget, and shows it in place of the pages until one is opened. Null takes it away.
    virtual void showInCentre(QWidget* view) = 0;

    /// A feature names the panel that it needs, so that no other depends on that panel's header.
    template <class Panel>
    Panel& panel() {
        return *widget()->findChild<Panel*>();
    }
    /// That of the side which the writer last worked in, or null.
    DocumentEditor* activeEditor() const { return tabs().view().activePane().editor(); }
};

} // namespace diglot
