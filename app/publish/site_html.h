#pragma once

#include "publish/navigation.h"
#include "publish/rendered_page.h"

namespace diglot {

/// The address of `path` as it is written in the file `from`.
QString siteUrl(const QString& from, const QString& path);

QString languageTag(Language language);
QString htmlDocument(const QString& title, Language language, const QString& head, const QString& body);
/// Loads styles and scripts from `_static`, and forbids the file `from` anything on the network.
QString htmlHead(const QString& from, const QStringList& assets);
/// A page by itself, with its styles inside and no script.
QString standaloneHtml(const QString& title, Language language, const QString& body);

} // namespace diglot
