#pragma once

#include <QHash>
#include <QMap>
#include <QString>

namespace diglot {

/// How a repository usually writes things. Each habit has a name, and a few ways, as `latin-spacing` has
/// `spaced` and `tight`.
struct Habits {
    void add(const Habits& more);
    /// The way to hold a page to. Empty where the repository is divided.
    QString settled(const QString& habit) const;
    /// The way to write something new.
    QString commonest(const QString& habit) const;

    /// How often each way was seen.
    QHash<QString, QMap<QString, int>> votes;
    /// From the dialect, for as long as there is too little to go by.
    QMap<QString, QString> assumed;
    /// From `diglot.toml`, whatever the pages do.
    QMap<QString, QString> declared;
};

} // namespace diglot
