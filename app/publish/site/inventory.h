#pragma once

#include "markup/node.h"
#include "text/language.h"

#include <optional>

namespace diglot {

/// What other sites can link to in one HTML file.
struct PageTargets {
    static PageTargets of(const QString& path, const QString& title, Language language, const Node& root);

    struct Target {
        QString name, role, anchor;
    };

    QString path;
    QString title;
    Language language;
    QList<Target> targets;
};

/// Sphinx's `objects.inv`, for one language's folder or for the whole site, where English comes first.
QByteArray inventoryOf(const QString& siteName, QList<PageTargets> pages, std::optional<Language> language);

} // namespace diglot
