#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// The words of one paragraph, title or cell, without the bullet, underline or name that goes with them.
struct Piece {
    enum Form : quint8 { Paragraph, Title, Cell, Value, Message };

    Form form = Paragraph;
    /// The node that holds them.
    Node holder;
    /// With any mark that says they are to be translated.
    Range range;
    /// Without that mark and without a margin, and on one line unless it `keepsLines`.
    QString text;
    bool isMarked = false;
    bool keepsLines = false;
    /// False where other text lies within its range, as for a cell of several lines in a drawn table.
    bool isWritable = true;
};

/// Those of a block of prose, in order.
QList<Piece> piecesOf(const Reading& reading, const Block& block);
/// Joins lines as a reader would, with no space between Chinese characters.
QString onOneLine(const QString& text);

} // namespace diglot
