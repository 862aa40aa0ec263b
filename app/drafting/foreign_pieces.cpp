#include "drafting/foreign_pieces.h"

#include "bilingual/block_content.h"
#include "bilingual/foreign_prose.h"
#include "drafting/guard/carried.h"
#include "drafting/guard/languages.h"
#include "project/unfinished_marks.h"
#include "storage/git_history.h"

namespace diglot {

ForeignPieces::ForeignPieces(const Reading& reading, Language language, const QSet<Index>& drafted,
                             bool isNew)
    : reading_(reading), language_(language), drafted_(drafted),
      names_(language == Language::Chinese ? namesIn(reading.text) : QSet<QString>()) {
    // By weight, so that a reference page whose titles are all names does not count as a copy.
    Index foreign = 0, own = 0;
    for (Index number = 0; number < reading.blocks.size(); ++number) {
        const Block& block = reading.blocks[number];
        const QString wording = block.isOwn() && block.isProse() ? wordingOf(block) : QString();
        const Index han = countHan(wording);
        if (wording.contains(untranslatedMark(language)) || isLanguageSwitch(wording) ||
            drafted.contains(number))
            continue;
        ((han > 0) == (language == Language::English) ? foreign : own) += wording.size() + 2 * han;
    }
    constexpr Index lead = 4;
    isCopy_ = foreign > lead * own;
    if (!isCopy_)
        addStretches(isNew);
}

ForeignPieces ForeignPieces::of(const Project& project, const Reading& reading, const QSet<Index>& drafted) {
    const auto& history = project.history;
    return {reading, reading.language, drafted,
            !reading.id.part && history && history->isWhole() && !history->commits().isEmpty() &&
                history->versionsOf(reading.id.path).isEmpty()};
}

QString ForeignPieces::proseOf(const Piece& piece) const {
    return Carried::of(reading_, piece.holder, piece.range).prose.remove(untranslatedMark(language_));
}

bool ForeignPieces::hasWords(const Piece& piece) const {
    const QString prose = proseOf(piece);
    return hasForeignWords(prose, language_, names_) && !isLanguageSwitch(prose.simplified());
}

// Whoever translates a copy leaves its rest as it was, with titles and items that are no sentences.
void ForeignPieces::addStretches(bool isAllWaiting) {
    QList<Index> stretch;
    bool hasSentence = false;
    const auto close = [&] {
        if (std::exchange(hasSentence, false) || isAllWaiting)
            waiting_.unite({stretch.begin(), stretch.end()});
        stretch.clear();
    };
    for (Index number = 0; number < reading_.blocks.size(); ++number) {
        const Block& block = reading_.blocks[number];
        if (!block.isOwn() || !block.isProse())
            continue;
        const QString wording = wordingOf(block);
        if (language_ == Language::Chinese ? countHan(wording) > 0
                                           : 6 * countHan(wording) <= countLatin(wording)) {
            close();
        } else if (!drafted_.contains(number)) {
            stretch.append(number);
            hasSentence =
                hasSentence || std::ranges::any_of(piecesOf(reading_, block), [this](const Piece& each) {
                    return !each.isMarked && isSentence(each);
                });
        }
    }
    close();
}

bool ForeignPieces::isSentence(const Piece& piece) const {
    static const QRegularExpression shortSentence(
        R"(\A\s*(?:[A-Z][a-z]+(?: +(?:[a-z]+|\d+),?){2,} *[.!?]|[\p{sc:Han}，、 \d]{2,}[。！？])\s*\z)");
    const QString prose = proseOf(piece);
    return piece.form != Piece::Cell &&
           (isForeignSentence(prose, language_) || prose.contains(shortSentence));
}

QList<Piece> ForeignPieces::in(Index block) const {
    QList<Piece> pieces = piecesOf(reading_, reading_.blocks[block]);
    const bool isWaiting =
        waiting_.contains(block) || (isCopy_ && (!drafted_.contains(block) || pieces.size() > 1));
    pieces.removeIf([&](const Piece& piece) {
        if (piece.isMarked)
            return false;
        if ((countHan(piece.text) > 0) == (language_ == Language::Chinese) && !isCopy_)
            return true;
        return !hasWords(piece) || !(isWaiting || (!drafted_.contains(block) && isSentence(piece)));
    });
    return pieces;
}

} // namespace diglot
