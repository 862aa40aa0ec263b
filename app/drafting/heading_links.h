#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

// A heading that is translated gets another anchor, and the links that name it must still arrive.

/// The anchors that the project's Markdown may link to.
QSet<QString> linkedAnchors(const Project& project);
/// That of the heading with this title. Empty if the title is not a section's.
QString anchorOfTitle(const Project& project, const ParsedDocument& document, const Node& title);
/// Edits of `after`, which has the headings of `before` in other words. A heading whose old anchor is among
/// `linked` keeps it, where the site lets a heading name its anchor. Otherwise the page's own links follow.
QList<Edit> headingLinksKept(const Project& project, const ParsedDocument& before,
                             const ParsedDocument& after, const QSet<QString>& linked);

} // namespace diglot
