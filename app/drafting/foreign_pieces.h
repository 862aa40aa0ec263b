#pragma once

#include "drafting/pieces.h"

namespace diglot {

/// Says which pieces of one document are still in the other language.
class ForeignPieces {
public:
    /// `drafted` has the numbers of the blocks that a machine has translated so far.
    ForeignPieces(const Reading& reading, Language language, const QSet<Index>& drafted = {},
                  bool isNew = false);
    /// Of a translation. One that git has not seen yet is new, and all that it has in the other language
    /// waits.
    static ForeignPieces of(const Project& project, const Reading& reading, const QSet<Index>& drafted);

    /// Whether it has words to translate at all, and not only names and code.
    bool hasWords(const Piece& piece) const;
    /// Those of a block that wait for a translation. In a document that has been translated, only a marked
    /// piece, a whole sentence and what adjoins that do, since a title or a cell may be a name.
    QList<Piece> in(Index block) const;

private:
    QString proseOf(const Piece& piece) const;
    bool isSentence(const Piece& piece) const;
    void addStretches(bool isAllWaiting);

    const Reading& reading_;
    const Language language_;
    const QSet<Index> drafted_;
    const QSet<QString> names_;
    QSet<Index> waiting_;
    bool isCopy_ = false;
};

} // namespace diglot
