#pragma once

#include "drafting/pieces.h"

namespace diglot {

/// Says which pieces of one document are still in the other language.
class ForeignPieces {
public:
    /// `drafted` has the numbers of the blocks that a machine has translated so far.
    ForeignPieces(const Reading& reading, Language language, const QSet<Index>& drafted = {});

    /// Whether it has words to translate at all, and not only names and code.
    bool hasWords(const Piece& piece) const;
    /// Those of a block that wait for a translation. In a document that has been translated, only a marked
    /// piece or a whole sentence does, since a title or a cell may be a name.
    QList<Piece> in(Index block) const;

private:
    QString proseOf(const Piece& piece) const;

    const Reading& reading_;
    const Language language_;
    const QSet<QString> names_;
    bool isCopy_ = false;
};

} // namespace diglot
