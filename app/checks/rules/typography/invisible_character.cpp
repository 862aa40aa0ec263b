#include "checks/prose/prose.h"

namespace diglot::rules {
namespace {

void checkInvisibleCharacter(Check& check) {
    for (const Reading* reading : check.documents) {
        const QString& text = reading->text;
        std::optional<bool> hasRightToLeft;
        for (Index at = 0; at < text.size(); ++at) {
            const char16_t code = text[at].unicode();
            if (code >= 32 && code < 0xAD)
                continue;
            const bool turnsText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
            // A joiner has work to do in emoji and in some scripts, and a control character in a docstring
            // was an escape.
            const bool isJoiner = (code == 0x200C || code == 0x200D) && at > 0 &&
                                  text[at - 1].unicode() > 0x5FF &&
                                  text[at - 1].script() != QChar::Script_Han;
            const bool isHidden =
                (code >= 0x200B && code <= 0x200F && !isJoiner) || code == 0x2060 || code == 0xFEFF ||
                code == 0xAD ||
                (code < 32 && code != u'\n' && code != u'\t' && code != u'\f' && !reading->id.part);
            if ((!turnsText && !isHidden) || check.proseMap(*reading).isLeftAlone(at))
                continue;
            const QString number = QString::number(code, 16).toUpper().rightJustified(4, u'0');
            Problem& problem = check.report(
                reading->id, {at, at + 1},
                (turnsText ? Tr::tr("The control character U+%1 changes the order in which text is shown.")
                           : Tr::tr("There is an invisible character here, U+%1."))
                    .arg(number));
            problem.severity = turnsText ? Severity::Warning : Severity::Info;
            // A soft hyphen and a word joiner are typed on purpose, and right-to-left text needs its marks.
            const bool setsDirection = turnsText || code == 0x200E || code == 0x200F;
            if (!hasRightToLeft)
                hasRightToLeft = std::ranges::any_of(
                    text, [](QChar each) { return each.unicode() >= 0x590 && each.unicode() < 0x900; });
            offerReplacement(problem, {},
                             code != 0xAD && code != 0x2060 && !(setsDirection && *hasRightToLeft));
        }
    }
}

} // namespace

Rule invisibleCharacter() {
    return {
        "invisible-character",
        Severity::Warning,
        checkInvisibleCharacter,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The text has a character that cannot be seen. One that changes the direction of text is a warning, since the source then reads otherwise than the page."),
        {"//- page.rst\nSome\u200b text.\n", "\u200b", ""}};
}

} // namespace diglot::rules
