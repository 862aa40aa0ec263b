#pragma once

#include "review/text_anchor.h"

#include <QList>

namespace diglot {

/// What `findIn` gives for each of the anchors, for the time of reading the text once.
QList<std::optional<TextAnchor::Place>> placesOf(const QList<TextAnchor>& anchors, const QString& text);

} // namespace diglot
