#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// The bullet or number that would start an item at `offset`, or an empty range.
Range listMarkerAt(const QString& text, Index offset);
/// Where the text of that item begins.
Index itemContentAt(const QString& text, Index offset);
/// The margin of the blocks within that item. Python-Markdown wants four spaces, however wide the marker.
QString marginInItem(const ParsedDocument& document, Index offset);
/// The markers of the items that the reader found to start on this line, in order. The rows and cells of a
/// `list-table` are among them, even while it is not whole.
QList<Range> listMarkersOn(const ParsedDocument& document, Range line);
/// Whether the line holds nothing but a marker and its space. It takes no tree.
bool isBareMarker(QStringView line);

/// The marker of the item after one with this marker.
QString nextMarker(const QString& marker);
/// The marker that starts a list of the same kind.
QString firstMarker(const QString& marker);
/// Whether the list counts, and does not give all its items one marker.
bool counts(const ParsedDocument& document, const Node& list);
/// Whether blank lines part the list's items or rows.
bool isSpaced(const ParsedDocument& document, const Node& list);

/// The text of the item that ends `path`, without a margin, and with another marker.
QString itemWithMarker(const ParsedDocument& document, const NodePath& path, const QString& marker);
/// Edits that number the items of the list that ends `path`, from its item `first`, which gets `marker`.
QList<Edit> renumbered(const ParsedDocument& document, const NodePath& path, Index first, QString marker);

} // namespace diglot
