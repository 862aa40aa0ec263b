#include "checks/prose/term_search.h"
#include "text/characters.h"

namespace diglot::rules {
namespace {

bool isLatinAt(QStringView text, Index at) {
    return at >= 0 && at < text.size() && text[at].unicode() < 128 && text[at].isLetterOrNumber();
}

bool isChineseAt(QStringView text, Index at) {
    return at >= 0 && at < text.size() && text[at].unicode() >= 0x3400 && text[at].isLetter() &&
           isHan(text[at].unicode());
}

// The sign in "95%", "C#" and "C++" is part of the word.
bool endsLatinWord(QStringView text, Index end) {
    const QStringView word = text.first(end);
    if (word.endsWith(u'%') || word.endsWith(u'‰') || word.endsWith(u'°') || word.endsWith(u'℃'))
        return end > 1 && word[end - 2].isDigit();
    if (word.endsWith(u"C#") || word.endsWith(u"F#"))
        return !isLatinAt(text, end - 3);
    return isLatinAt(text, word.endsWith(u"++") ? end - 3 : end - 1);
}

bool meet(QStringView text, Index end, Index begin) {
    return isChineseAt(text, begin) ? endsLatinWord(text, end)
                                    : isLatinAt(text, begin) && isChineseAt(text, end - 1);
}

// In "为-1时" and "用5.0+版" a sign touches Chinese at the word's other end, and may belong to either side.
bool hasLooseSign(QStringView text, Index gap) {
    constexpr Index longestWord = 100;
    const Index step = isChineseAt(text, gap) ? -1 : 1;
    Index at = step < 0 ? gap - 1 : gap;
    while (std::abs(at - gap) < longestWord && at + step >= 0 && at + step < text.size() &&
           text[at + step].unicode() < 128 && !text[at + step].isSpace())
        at += step;
    return isChineseAt(text, at + step) && QStringView(u"-+~$.#%&*<>").contains(text[at]) &&
           !(step > 0 && endsLatinWord(text, at + 1));
}

void checkLatinSpacing(Check& check) {
    const bool isUsual = check.project.settings.habits.settled("latin-spacing") == u"spaced";
    int spaced = 0;
    int tight = 0;
    for (const Prose& prose : check.prose()) {
        const QStringView text = prose.reading->language == Language::Chinese ? prose.text() : QStringView();
        for (Index at = 1; at < text.size(); ++at) {
            spaced += text[at] == u' ' && meet(text, at, at + 1) ? 1 : 0;
            if (!meet(text, at, at) || (++tight, !isUsual))
                continue;
            const Index gap = prose.range.begin + at;
            Problem& problem =
                check.report(prose.reading->id, {gap - 1, gap + 1},
                             Tr::tr("Put a space between “%1” and “%2”.").arg(text[at - 1]).arg(text[at]));
            if (prose.isFixable)
                offerEdit(problem, Tr::tr("Add the space"), {{gap, gap}, " "},
                          !hasLooseSign(text, at) &&
                              !liesInAllowedTerm(check.setup.glossary, prose.reading->text, problem.range));
        }
    }
    check.votes.votes["latin-spacing"] = {{"spaced", spaced}, {"tight", tight}};
}

} // namespace

Rule latinSpacing() {
    return {
        "latin-spacing",
        Severity::Info,
        checkLatinSpacing,
        QT_TRANSLATE_NOOP(
            "Tr", "Chinese touches Latin letters or digits, in a project that puts a space between them."),
        {"//- guide_cn.md\n使用Python编写。\n", "Python", " Python "},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
