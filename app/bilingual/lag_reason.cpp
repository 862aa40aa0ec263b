#include "bilingual/staleness.h"
#include "storage/git_history.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

// From the first word that changed to the last.
QString changedWords(const Lag& lag, DiffPiece::Side side) {
    constexpr Index mostCharacters = 60;
    const QList<DiffPiece> pieces = diffWords(lag.before, lag.after);
    const auto isChange = [](const DiffPiece& piece) { return piece.side != DiffPiece::Both; };
    const auto end = std::find_if(pieces.rbegin(), pieces.rend(), isChange).base();
    QString words;
    for (auto piece = std::ranges::find_if(pieces, isChange); piece < end; ++piece) {
        if (piece->side == side || piece->side == DiffPiece::Both)
            words += piece->text;
    }
    words = words.simplified();
    return words.size() > mostCharacters
               ? words.left(mostCharacters - (words[mostCharacters].isLowSurrogate() ? 1 : 0)) + u'…'
               : words;
}

} // namespace

QString reasonFor(const Lag& lag, const Project& project) {
    if (lag.fuzzy && (lag.before.isEmpty() || lag.before == lag.after))
        return Tr::tr("Until it is edited or confirmed, readers get the original.");
    const QString went = changedWords(lag, DiffPiece::Removed);
    const QString came = changedWords(lag, DiffPiece::Added);
    const QString words = lag.before.isEmpty()               ? Tr::tr("the block was added")
                          : went.isEmpty() == came.isEmpty() ? Tr::tr("“%1” became “%2”").arg(went, came)
                          : went.isEmpty()                   ? Tr::tr("“%1” was added").arg(came)
                                                             : Tr::tr("“%1” was removed").arg(went);
    if (lag.fuzzy)
        return Tr::tr(
                   "Since it was translated, %1. Until it is edited or confirmed, readers get the original.")
            .arg(words);
    const Commit commit = project.history ? project.history->commits().value(lag.commit) : Commit();
    if (commit.id.isEmpty())
        return Tr::tr("In an edit that is not committed, %1.").arg(words);
    return Tr::tr("In commit %1 of %2 (%3), %4.")
        .arg(QString::fromLatin1(commit.id.left(8)), commit.at.date().toString(Qt::ISODate),
             commit.summary.left(80), words);
}

} // namespace diglot
