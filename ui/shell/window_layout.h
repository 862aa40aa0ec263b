#pragma once

#include <QString>

namespace diglot {

/// How the writer left the side bar.
struct WindowLayout {
    /// The first release's arrangement of docks counts until there is a newer one.
    static WindowLayout restored();
    void save() const;

    /// Empty if it was closed.
    QString panel = "pages";
    int width = 280;
};

} // namespace diglot
