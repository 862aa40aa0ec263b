#include "checks/check.h"
#include "text/characters.h"

namespace diglot::rules {
namespace {

void checkLatinSpacing(Check& check) {
    const auto isLatin = [](QChar each) { return each.unicode() < 128 && each.isLetterOrNumber(); };
    const auto isChinese = [](QChar each) {
        return each.unicode() >= 0x3400 && each.isLetter() && isHan(each.unicode());
    };
    const auto meet = [&](QChar first, QChar second) {
        return (isLatin(first) && isChinese(second)) || (isChinese(first) && isLatin(second));
    };
    const bool isUsual = check.project.habits.settled("latin-spacing") == u"spaced";
    int spaced = 0;
    int tight = 0;
    for (const Prose& prose : check.prose()) {
        const QStringView text = prose.reading->language == Language::Chinese ? prose.text() : QStringView();
        for (Index at = 1; at < text.size(); ++at) {
            spaced += text[at] == u' ' && at + 1 < text.size() && meet(text[at - 1], text[at + 1]) ? 1 : 0;
            if (!meet(text[at - 1], text[at]) || (++tight, !isUsual))
                continue;
            const Index gap = prose.range.begin + at;
            Problem& problem =
                check.report(prose.reading->address, {gap - 1, gap + 1},
                             Tr::tr("Put a space between “%1” and “%2”.").arg(text[at - 1]).arg(text[at]));
            if (prose.isFixable)
                offerEdit(problem, Tr::tr("Add the space"), {{gap, gap}, " "}, true);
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
