#pragma once

#include "markup/markup_settings.h"
#include "text/range.h"

namespace diglot::markdown {

/// A block of MyST that CommonMark would take for a part of a paragraph.
struct MystBlock {
    enum Type : quint8 { Comment, Label, Attributes, Formula };

    Type type;
    Range range;
};

/// Finds them in a stretch of `text` outside fenced code, and blanks them there. The colon that begins a
/// definition becomes a bullet, so that what follows it is read as an item.
QList<MystBlock> maskMystBlocks(QString& text, Range prose, const MarkupSettings& settings);

} // namespace diglot::markdown
