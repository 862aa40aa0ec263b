#pragma once

#include "markup/node.h"

#include <QSet>

#include <optional>

namespace diglot {

/// The fragment of a link to a label or heading, formed as GitHub forms it.
QString anchorFor(const QString& name);
/// The name of an object in the index, and its anchor: as it is for Python, after its domain or type
/// otherwise.
QString objectKey(const QString& domain, const QString& type, const QString& name);
/// What a link can name on a page of a Markdown site, whose reader gives nodes their `anchor`. Nothing if a
/// node has `unseen-anchors`, since the build puts something there.
std::optional<QSet<QString>> anchorsOf(const Node& root);
/// The text of a heading, without the names of the icons in it.
QString headingWords(const Node& title);
/// Those of the first heading.
QString titleOf(const Node& root);

} // namespace diglot
