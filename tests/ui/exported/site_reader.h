#pragma once

#include "support/folder.h"

#include <QWebEngineProfile>
#include <QWebEngineView>

namespace diglot::test {

inline constexpr QSize desktopWindow(1360, 800);
inline constexpr QSize phoneWindow(375, 700);

/// Exports a project and reads the site from disk, with real keys and clicks, in a browser of its own.
class SiteReader {
public:
    explicit SiteReader(const QString& project, QSize size = desktopWindow);

    /// By a path within the site, which may have a fragment.
    [[nodiscard]] bool open(const QString& address);
    /// Waits until the page at this path within the site has loaded, with this fragment if it has one.
    [[nodiscard]] bool reaches(const QString& address);
    QVariant evaluate(const QString& script);
    /// Waits until a script gives true.
    [[nodiscard]] bool satisfies(const QString& script);
    /// Waits until an element is within the window, and not covered.
    [[nodiscard]] bool sees(const QString& selector);
    /// Fails if the element cannot be seen once it has been scrolled to.
    [[nodiscard]] bool click(const QString& selector);
    void press(Qt::Key key);
    void type(const QString& text);
    QString textOf(const QString& selector);
    QWebEngineView& view() { return view_; }

    const Folder site;

private:
    QWebEngineProfile profile_;
    QWebEngineView view_{&profile_};
};

} // namespace diglot::test
