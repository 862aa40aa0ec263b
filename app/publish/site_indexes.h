#pragma once

#include "markup/node.h"
#include "text/language.h"

#include <optional>

namespace diglot {

/// What the search and other sites need to know of one HTML file.
struct IndexedPage {
    static IndexedPage of(const QString& path, const QString& title, Language language, const Node& root);

    struct Target {
        QString name, role, anchor;
    };

    QString path;
    QString title;
    Language language;
    QString text;
    QList<Target> targets;
};

/// A script, since a page that is opened from disk may load nothing else.
QByteArray searchIndexOf(const QList<IndexedPage>& pages);
/// Sphinx's `objects.inv`, for one language's folder or for the whole site, where English comes first.
QByteArray inventoryOf(const QString& siteName, QList<IndexedPage> pages, std::optional<Language> language);

} // namespace diglot
