#pragma once

#include "markup/site_markdown/draft.h"

namespace diglot::site_markdown {

/// The line that begins one of Docusaurus's admonitions, one of VitePress's containers or one of GitHub's
/// alerts.
struct BoxHead {
    static std::optional<BoxHead> ofColons(const Reading& reading, Range line);
    /// `line` is what follows the mark of the quotation.
    static std::optional<BoxHead> ofAlert(const Reading& reading, Range line);

    Piece piece;
    QString name;
    /// Markdown.
    Range title;
    Index colons = 0;
};

} // namespace diglot::site_markdown
