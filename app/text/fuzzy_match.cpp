#include "text/fuzzy_match.h"

namespace diglot {

std::optional<qsizetype> fuzzyScore(QStringView typed, QStringView text) {
    const auto startsWord = [text](qsizetype at) {
        return at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower());
    };
    // The typed text in one piece beats any scattering of it, and a short text beats a long one.
    if (const qsizetype at = text.lastIndexOf(typed, Qt::CaseInsensitive); at >= 0 && !typed.isEmpty())
        return 10'000 + (startsWord(at) ? 1000 : 0) + (at + typed.size() == text.size() ? 500 : 0) -
               text.size();
    qsizetype score = -text.size();
    qsizetype last = -1;
    for (const QChar character : typed) {
        if (character.isSpace())
            continue;
        const qsizetype at = text.indexOf(character, last + 1, Qt::CaseInsensitive);
        if (at < 0)
            return {};
        score += at == last + 1 || startsWord(at) ? 50 : 0;
        last = at;
    }
    return score;
}

} // namespace diglot
