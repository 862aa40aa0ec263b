#include "drafting/foreign_pieces.h"

#include "bilingual/block_content.h"
#include "bilingual/foreign_prose.h"
#include "drafting/guard/carried.h"
#include "drafting/guard/languages.h"
#include "project/unfinished_marks.h"

namespace diglot {

ForeignPieces::ForeignPieces(const Reading& reading, Language language, const QSet<Index>& drafted)
    : reading_(reading), language_(language),
      names_(language == Language::Chinese ? namesIn(reading.text) : QSet<QString>()) {
    // By weight, so that a reference page whose titles are all names does not count as a copy.
    Index foreign = 0, own = 0;
    for (Index number = 0; number < reading.blocks.size(); ++number) {
        const Block& block = reading.blocks[number];
        const QString wording = block.isOwn() && block.isProse() ? wordingOf(block) : QString();
        const Index han = countHan(wording);
        if (wording.contains(untranslatedMark(language)) || isLanguageSwitch(wording))
            continue;
        (drafted.contains(number) || (han > 0) == (language == Language::English) ? foreign : own) +=
            wording.size() + 2 * han;
    }
    constexpr Index lead = 4;
    isCopy_ = foreign > lead * own;
}

QString ForeignPieces::proseOf(const Piece& piece) const {
    return Carried::of(reading_, piece.holder, piece.range).prose.remove(untranslatedMark(language_));
}

bool ForeignPieces::hasWords(const Piece& piece) const {
    const QString prose = proseOf(piece);
    return hasForeignWords(prose, language_, names_) && !isLanguageSwitch(prose.simplified());
}

QList<Piece> ForeignPieces::in(Index block) const {
    QList<Piece> pieces = piecesOf(reading_, reading_.blocks[block]);
    pieces.removeIf([this](const Piece& piece) {
        if (piece.isMarked)
            return false;
        if ((countHan(piece.text) > 0) == (language_ == Language::Chinese) && !isCopy_)
            return true;
        return !hasWords(piece) ||
               !(isCopy_ || (piece.form != Piece::Cell && isForeignSentence(proseOf(piece), language_)));
    });
    return pieces;
}

} // namespace diglot
