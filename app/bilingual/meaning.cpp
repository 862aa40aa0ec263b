#include "bilingual/meaning.h"

#include "bilingual/block_content.h"
#include "bilingual/terms/han_sounds.h"
#include "text/line_diff.h"

#include <QRegularExpression>
#include <QSet>

namespace diglot {
namespace {

// Words, numbers and operators, without punctuation, filler or what is left of broken markup. The stock
// phrases of a parameter list are put in English, so that they compare across the languages.
QStringList termsOf(QString wording) {
    static const QRegularExpression role(R"(:[a-z]+:(?=`))");
    static const QRegularExpression byDefault("默认值?[为是]?");
    static const QRegularExpression contraction(R"(n['’]t\b|(?<=\b[Cc]an)not\b)");
    static const QRegularExpression term(R"((?<!\w)-?\d+(?:\.\d+)*|\w+|!=|[\p{L}\p{N}\p{S}/%](?<![`¦|$]))");
    static const QSet<QString> fillers{"a", "an", "the", "A", "An", "The", "的", "地", "得", "了"};
    wording = wording.normalized(QString::NormalizationForm_KC);
    wording.remove(role).replace(byDefault, " Default ").replace("可选", " optional ");
    wording.replace("can't", "cannot").replace(contraction, " not").replace(u'您', u'你');
    QStringList terms;
    for (const auto& match : term.globalMatch(wording)) {
        if (!fillers.contains(match.captured()))
            terms.append(match.captured());
    }
    return terms;
}

bool isHanTerm(const QString& term) {
    return countHan(term) > 0;
}

// In Chinese prose every Latin word is a name. In English it takes a digit, an underscore or an inner
// capital.
bool isNameOrNumber(const QString& term, bool isInChinese) {
    static const QRegularExpression marked(R"([\d_]|\w[A-Z]|\A[^\p{L}])");
    static const QRegularExpression numeral(
        R"(\A(?:[二两三四五六七八九十百千万亿]|two|three|four|five|six|seven|eight|nine|ten|twice|hundred|thousand|True|False|None)\z)");
    return numeral.match(term).hasMatch() ||
           (!isHanTerm(term) && (isInChinese || marked.match(term).hasMatch()));
}

// Words that turn a sentence round, or bound what it says.
bool turnsMeaning(const QString& term) {
    static const QRegularExpression turning(
        R"(\A(?:[不无没未非勿禁否仅只必]|not|no|never|none|neither|nor|without|unless|only|must|on|off|before|after|)"
        R"(more|less|most|least|(?:en|dis)able[sd]?|(?:un)?supported|deprecated|optional|required|(?:min|max)(?:imum)?|[前后开关大小高低多少启])\z)",
        QRegularExpression::CaseInsensitiveOption);
    return turning.match(term).hasMatch();
}

// One letter added, dropped, replaced or swapped inside a long word. A prefix often turns the meaning round.
bool isRespelling(QStringView before, QStringView after) {
    constexpr Index shortestWord = 5;
    const auto isWord = [](QStringView word) {
        return std::ranges::all_of(word, [](QChar each) { return each.isLetter(); });
    };
    const Index longer = std::max(before.size(), after.size());
    const Index start = std::ranges::mismatch(before, after).in1 - before.begin();
    if (start == 0 || !isWord(before) || !isWord(after))
        return false;
    const auto restsMatch = [&](Index skipBefore, Index skipAfter) {
        return before.mid(start + skipBefore) == after.mid(start + skipAfter);
    };
    const bool isSwap = before.size() == after.size() && start + 1 < longer &&
                        before[start] == after[start + 1] && before[start + 1] == after[start];
    return (isSwap && restsMatch(2, 2)) ||
           (longer >= shortestWord && (restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1)));
}

bool isSpeltAnew(const QStringList& removed, const QStringList& added, const QSet<QString>& theirs) {
    constexpr Index longestSlip = 3;
    // Case matters in a name of the code, and not in a word.
    if (const QString old = removed.join(QString());
        old.compare(added.join(QString()), old.contains(u'_') ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0)
        return true;
    if (std::ranges::any_of(removed, [&theirs](const QString& term) { return theirs.contains(term); }))
        return false;
    if (removed.size() == added.size() && removed.size() <= longestSlip &&
        std::ranges::all_of(removed + added, isHanTerm))
        return soundOf(removed.join(QString())) == soundOf(added.join(QString()));
    return std::ranges::equal(removed, added, [](const QString& before, const QString& after) {
        return isRespelling(before.toLower(), after.toLower());
    });
}

double lengthOf(const QStringList& terms) {
    // About as many Chinese characters as it takes for one English word, once the fillers are gone.
    constexpr double hanPerWord = 1.7;
    const auto han = double(std::ranges::count_if(terms, isHanTerm));
    return double(terms.size()) - han + han / hanPerWord;
}

// How far the length of a text is from that of its translation.
double gapBetween(const QStringList& terms, const QStringList& theirs) {
    return std::abs(std::log((lengthOf(terms) + 2) / (lengthOf(theirs) + 2)));
}

Index negationsIn(const QStringList& terms) {
    static const QRegularExpression negation(
        R"(\A(?:[不无没未非勿禁]|not|no|never|neither|without|unable|unsupported|unavailable)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::count_if(terms, [](const QString& term) { return negation.match(term).hasMatch(); });
}

// The beginnings of the words that carry a sentence, so that "fetches" is still "fetch".
QSet<QString> stemsOf(const QString& text) {
    constexpr Index stemSize = 4;
    QSet<QString> stems;
    for (const QString& term : termsOf(text)) {
        if (isHanTerm(term) || term.size() >= stemSize)
            stems.insert(term.left(stemSize).toLower());
    }
    return stems;
}

// A rewording keeps a good part of its words, and a new sentence next to none.
bool hasSentenceBeyond(const QString& text, const QString& other) {
    static const QRegularExpression stop(R"([。！？；]|[.!?;](?:\s|\z))");
    const QSet<QString> known = stemsOf(other);
    return std::ranges::any_of(text.split(stop), [&known](const QString& sentence) {
        const QSet<QString> stems = stemsOf(sentence);
        return lengthOf(termsOf(sentence)) >= 3.5 && 3 * (stems & known).size() < stems.size();
    });
}

/// The terms that an edit brought and took, leaving out what it only respelt or moved.
QHash<QString, int> growthOf(const QStringList& old, const QStringList& now, const QSet<QString>& theirs) {
    QHash<QString, int> growth;
    for (const Hunk& hunk : diffLines(old.join(u'\n') + u'\n', now.join(u'\n') + u'\n')) {
        const QStringList removed = old.mid(hunk.before.begin, hunk.before.size());
        const QStringList added = now.mid(hunk.after.begin, hunk.after.size());
        if (isSpeltAnew(removed, added, theirs))
            continue;
        for (const QString& term : removed)
            --growth[term];
        for (const QString& term : added)
            ++growth[term];
    }
    growth.removeIf([](const auto& each) { return each.value() == 0; });
    return growth;
}

// One name for another, where the translation has neither, leaves it nothing to change. A number is another
// matter, since it may be spelt out there.
bool swapsUnsharedNames(const QHash<QString, int>& growth, const QSet<QString>& theirs, bool isChinese) {
    int balance = 0;
    for (const auto& [term, count] : growth.asKeyValueRange()) {
        const bool isName = isChinese ? !isHanTerm(term) : term.contains(u'_') || term != term.toLower();
        if (!isName || !term[0].isLetter() || !isNameOrNumber(term, isChinese) || theirs.contains(term) ||
            QStringList{"True", "False", "None"}.contains(term))
            return false;
        balance += count;
    }
    return balance == 0;
}

} // namespace

bool movesMeaning(const QString& before, const QString& after, const QString& theirs, bool isStrict) {
    const QStringList old = termsOf(before);
    const QStringList now = termsOf(after);
    const QStringList theirTerms = termsOf(theirs);
    if (old.join(QString()) == now.join(QString()))
        return false;
    if (old.isEmpty() || now.isEmpty())
        return true;
    const QSet<QString> known(theirTerms.begin(), theirTerms.end());
    const bool isChinese = countHan(theirs) == 0 && countHan(after) > 0;

    const auto isIn = [](const QStringList& terms, const QString& term) {
        return terms.contains(term, term.contains(u'_') ? Qt::CaseSensitive : Qt::CaseInsensitive);
    };
    QStringList came, went;
    bool tookTheirName = false;
    const QHash<QString, int> growth = growthOf(old, now, known);
    if (!isStrict && swapsUnsharedNames(growth, known, isChinese))
        return false;
    for (const auto& [term, count] : growth.asKeyValueRange()) {
        // A name that comes and that the translation has, or that goes and that it lacks, brings them closer.
        const bool isName = isNameOrNumber(term, isChinese);
        const bool isTheirs = isIn(theirTerms, term);
        if (count > 0 ? isName && !isTheirs && !isIn(old, term)
                      : isTheirs && !isIn(now, term) && !isHanTerm(term))
            return true;
        tookTheirName |= count > 0 && isTheirs && !isIn(old, term);
        if (!isName && !isTheirs)
            (count > 0 ? came : went).append(term);
    }
    const double gapBefore = gapBetween(old, theirTerms);
    const double gapAfter = gapBetween(now, theirTerms);
    const auto negationGap = [theirCount = negationsIn(theirTerms)](const QStringList& terms) {
        return std::abs(negationsIn(terms) - theirCount);
    };
    if (negationGap(now) > negationGap(old))
        return true;
    if ((gapBefore > 0.3 && gapAfter < gapBefore - 0.2) ||
        (tookTheirName && (came.isEmpty() || gapAfter < gapBefore + 0.1)) || (came + went).isEmpty())
        return false;
    constexpr double mostPolish = 2.5;
    const double changed = std::max(lengthOf(came), lengthOf(went));
    // In a sentence of two or three words, one is the sentence. A title or a label is more often just
    // renamed.
    const bool isSentence = after.endsWith(u'.') || after.endsWith(u'。');
    if (isStrict || changed <= mostPolish)
        return isStrict || (isSentence && !went.isEmpty() && 3 * changed >= lengthOf(now)) ||
               std::ranges::any_of(came + went, turnsMeaning);
    const bool hasOtherLength =
        std::abs(lengthOf(now) - lengthOf(old)) > mostPolish && gapAfter > gapBefore + 0.2;
    return hasOtherLength || hasSentenceBeyond(after, before) || hasSentenceBeyond(before, after);
}

} // namespace diglot
