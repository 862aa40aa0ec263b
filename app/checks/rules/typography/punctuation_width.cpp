#include "bilingual/block_content.h"
#include "checks/check.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

constexpr QStringView narrowMarks = u",;:?!.";
constexpr QStringView wideMarks = u"，；：？！。";

bool isHanAt(const QString& text, Index at) {
    return at >= 0 && at < text.size() && text[at].unicode() >= 0x3400 && text[at].isLetter() &&
           isHan(text[at].unicode());
}

// A half-width mark that ends a Chinese clause, or begins one. The space after it goes with it.
std::optional<Edit> widenedMark(const QString& text, Range prose, Index at) {
    const Index kind = narrowMarks.indexOf(text[at]);
    const Index next = at + 1 < prose.end && text[at + 1] == u' ' ? at + 2 : at + 1;
    const QChar after = at + 1 < text.size() ? text[at + 1] : u'\n';
    if (kind < 0 || after == text[at] || (at > 0 && text[at - 1] == text[at]))
        return {};
    // Before Latin letters a full stop is part of a name, and a colon may begin a role.
    const bool isFree = after.isSpace() || isHanAt(text, at + 1) || (text[at] != u'.' && text[at] != u':');
    // A comma in a list of Latin names, or at the end of an address, is not one of a Chinese sentence.
    const auto followsChinese = [&] {
        constexpr Index reach = 200;
        const QStringView before = QStringView(text).first(at).right(reach);
        const QStringView line = before.mid(before.lastIndexOf(u'\n') + 1);
        return (countHan(line) > 0 || !text[at - 1].isLetterOrNumber()) &&
               !line.mid(line.lastIndexOf(u' ') + 1).contains(u"://");
    };
    const bool isChinese =
        (isHanAt(text, at - 1) && isFree) ||
        (text[at] == u',' && isHanAt(text, next) && at > 0 && !text[at - 1].isSpace() && followsChinese());
    return isChinese ? std::optional(Edit{{at, next < prose.end ? next : at + 1}, wideMarks[kind]})
                     : std::nullopt;
}

void checkChineseWidths(Check& check, const Prose& prose) {
    const QString& text = prose.reading->text;
    for (Index at = prose.range.begin; at < prose.range.end; ++at) {
        const char16_t code = text[at].unicode();
        std::optional<Edit> edit;
        if (code < 64) {
            edit = widenedMark(text, prose.range, at);
            if (edit && check.otherwiseUsual("punctuation", "half-width") != u"full-width")
                continue;
        } else if (code >= 0xFF10 && code <= 0xFF5A && text[at].isLetterOrNumber()) {
            const auto gap = [&](Index beside) {
                return isHanAt(text, beside) &&
                               check.project.settings.habits.settled("latin-spacing") == u"spaced"
                           ? u" "_s
                           : QString();
            };
            edit = Edit{{at, at + 1}, gap(at - 1) + QChar(code - 0xFEE0) + gap(at + 1)};
        } else if (code >= 0x3000 && (code == u'，' || code == u'。')) {
            ++check.votes.votes["punctuation"]["full-width"];
        }
        if (!edit)
            continue;
        Problem& problem = check.report(
            prose.reading->id, {at, at + 1},
            Tr::tr("In Chinese text, write “%1” for “%2”.").arg(edit->text.trimmed()).arg(text[at]));
        if (prose.isFixable)
            offerEdit(problem, Tr::tr("Change to “%1”").arg(edit->text.trimmed()), *edit, true);
    }
}

bool quotesChinese(const Prose& prose) {
    return std::ranges::any_of(prose.block->range.of(prose.reading->text),
                               [](QChar each) { return each.unicode() >= 0x3040 && each.isLetter(); });
}

bool closesEmphasis(const QString& text, Index at) {
    static const QRegularExpression stars(R"(\A\*{1,3}(?:\s|\z))");
    return stars.matchView(QStringView(text).mid(at, 4)).hasMatch();
}

void checkEnglishWidths(Check& check, const Prose& prose) {
    const QString& text = prose.reading->text;
    for (Index at = prose.range.begin; at < prose.range.end; ++at) {
        if (const Index kind = text[at].unicode() < 0x3000 ? -1 : wideMarks.indexOf(text[at]); kind >= 0) {
            const bool isFollowed = at + 1 < text.size() && !text[at + 1].isSpace() &&
                                    !QStringView(u")]）”’|").contains(text[at + 1]) &&
                                    !closesEmphasis(text, at + 1);
            const QString narrow = narrowMarks[kind] + QString(isFollowed ? " " : "");
            Problem& problem = check.report(
                prose.reading->id, {at, at + 1},
                Tr::tr("In English text, write “%1” for “%2”.").arg(narrowMarks[kind]).arg(text[at]));
            if (prose.isFixable)
                offerReplacement(problem, narrow, true);
        }
    }
}

void checkPunctuationWidth(Check& check) {
    // A block may have any number of pieces, and is searched once for them all.
    const Block* searched = nullptr;
    bool isExempt = false;
    for (const Prose& prose : check.prose()) {
        if (prose.reading->language == Language::Chinese) {
            checkChineseWidths(check, prose);
            continue;
        }
        if (std::exchange(searched, prose.block) != prose.block)
            isExempt = quotesChinese(prose);
        if (!isExempt)
            checkEnglishWidths(check, prose);
    }
}

} // namespace

Rule punctuationWidth() {
    return {
        "punctuation-width",
        Severity::Info,
        checkPunctuationWidth,
        QT_TRANSLATE_NOOP(
            "Tr",
            "Chinese text has half-width punctuation or full-width letters, or English text has full-width punctuation."),
        {"//- guide_cn.md\n先安装,再运行。\n", ",", "，"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
