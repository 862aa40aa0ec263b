#pragma once

#include "text/range.h"

#include <QHash>
#include <QVariantMap>

namespace diglot {

/// A repository's habits, as data. The presets are in `resources/dialects`.
struct Dialect {
    static QStringList presetNames();
    static Dialect preset(const QString& name);
    /// The preset with the most of its signs among `habits`, which counts each sign's uses.
    static Dialect detect(const QHash<QString, int>& habits);
    /// Turns tables of texts into keys such as `entry.args`.
    static QMap<QString, QString> flattenSnippets(const QVariantMap& tables);

    QString name;
    /// What marks a page as written this way: an element's name and text, as in `title:参数`.
    QStringList signs;
    /// Whether a heading such as `step(closure=None)` describes a method of the class above it.
    bool methodsAreHeadings = false;
    QMap<QString, QString> snippets;
};

} // namespace diglot
