#pragma once

#include "markup/markdown/myst_lines.h"
#include "markup/markup_settings.h"
#include "text/range.h"

namespace diglot::markdown {

// cmark-gfm knows neither formulas, front matter nor colon fences. They are disguised for it character
// by character, so that every position stays the same.

/// The dollar signs that delimit a formula become these.
inline constexpr QChar mathOpen = u'\uF7F0';
inline constexpr QChar mathClose = u'\uF7F1';

struct MaskedText {
    QString text;
    Range frontMatter;
    QList<MystBlock> blocks;
};

MaskedText mask(const QString& text, const MarkupSettings& settings, bool mayHaveFrontMatter, bool isMyst);
QString unmask(QString text);

} // namespace diglot::markdown
