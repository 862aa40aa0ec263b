#include "drafting/guard/languages.h"

#include "bilingual/block_content.h"
#include "bilingual/foreign_prose.h"
#include "checks/check.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// A Chinese character says about as much as three letters.
Index weightOfProse(const QString& text) {
    return 3 * countHan(text) + countLatin(text);
}

bool hasThirdScript(const QString& source, const QString& reply) {
    return std::ranges::any_of(reply, [&source](QChar each) {
        const QChar::Script script = each.script();
        return each.isLetter() && script != QChar::Script_Latin && script != QChar::Script_Han &&
               script != QChar::Script_Common && script != QChar::Script_Greek && !source.contains(each);
    });
}

QString englishLeftIn(const QString& reply) {
    static const QRegularExpression run(R"([A-Za-z][ -~’]{20,})");
    for (const auto& match : run.globalMatch(withoutQuotations(reply))) {
        if (isForeignSentence(match.captured(), Language::Chinese))
            return match.captured();
    }
    return {};
}

// A name or a label of an interface may be given in Chinese too, in quotes or brackets.
QString chineseLeftIn(const QString& source, const QString& reply) {
    static const QRegularExpression bracketed(R"([(（【\[][^()（）]{1,20}[)）】\]]|简体中文|中文)");
    static const QRegularExpression run(R"(\p{sc:Han}+)");
    const QString left = run.match(withoutQuotations(reply).remove(bracketed)).captured();
    const QString any = run.match(reply).captured();
    return countHan(left) > 0                                              ? left
           : countHan(reply) > 0 && 2 * countHan(reply) > countHan(source) ? any
                                                                           : QString();
}

// Another language in Latin letters has none of the words that English cannot do without for long.
bool lacksEnglishGlue(const QString& reply) {
    constexpr Index fewestWords = 14;
    static const QRegularExpression lowerWord(R"((?<!\S)\p{Ll}{2,}(?!\S))");
    static const QRegularExpression glue(
        R"(\b(?:the|of|to|and|is|are|for|with|be|by|it|you|that|this|from|or|if|as|at|in|on|not|can|when)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return reply.count(u' ') >= fewestWords && !reply.contains(glue) && reply.count(lowerWord) >= fewestWords;
}

bool talksAboutItself(const QString& source, const QString& reply) {
    static const QRegularExpression remark(
        R"(\A\W*(?:Sure\b|Certainly\b|Here(?: is|'s) |好的[，！]|以下是)?[^.。:：]{0,30}(?:[Tt]ranslation|[Tt]ranslated text|翻译|译文)[^.。:：]{0,20}[:：])");
    static const QRegularExpression subject("[Tt]ranslat|[Ll]ocali[sz]|[Cc]onver|译|转");
    return reply.contains(remark) && !source.contains(subject);
}

} // namespace

Index countLatin(const QString& text) {
    return std::ranges::count_if(text, [](QChar each) { return each.unicode() < 128 && each.isLetter(); });
}

QSet<QString> namesIn(const QString& text) {
    static const QRegularExpression inSentence(
        R"((?<![A-Za-z])[a-z]+,? \K[A-Z][a-z]+(?![A-Za-z])|\p{sc:Han} ?\K[A-Z][a-z]+(?![A-Za-z]))");
    static const QRegularExpression inLowerCase(R"((?<= )[a-z]+(?= [a-z]|[,.]\s))");
    QSet<QString> names, ordinary;
    for (const auto& match : inLowerCase.globalMatch(text))
        ordinary.insert(match.captured());
    for (const auto& match : inSentence.globalMatch(text)) {
        if (!ordinary.contains(match.captured().toLower()))
            names.insert(match.captured());
    }
    return names;
}

bool hasForeignWords(const QString& prose, Language language, const QSet<QString>& names) {
    static const QRegularExpression word(R"((?<![\w./@-])[A-Za-z][a-z]+(?:-[a-z]+)*(?![\w/(@-]|\.\w))");
    if (language == Language::English)
        return countHan(prose) > 0 && 3 * countHan(prose) * 4 > countLatin(prose);
    QStringList words;
    for (const auto& match : word.globalMatch(countHan(prose) > 0 ? QString() : prose)) {
        if (!names.contains(match.captured()))
            words.append(match.captured());
    }
    // One word alone in lower case is the name of an option or a value.
    return words.size() > 1 ||
           (words.size() == 1 && (words[0][0].isUpper() || prose.simplified().contains(u' ')));
}

Result<> requireTranslated(const QString& source, const QString& reply, Language language) {
    const QString left = language == Language::Chinese ? englishLeftIn(reply) : chineseLeftIn(source, reply);
    const bool isInLanguage = language == Language::Chinese
                                  ? countHan(reply) > 0
                                  : countLatin(reply) > 0 && !lacksEnglishGlue(reply);
    if (hasThirdScript(source, reply) || (!isInLanguage && hasForeignWords(source, language)))
        return Failure{{}, Tr::tr("The reply is not in %1.").arg(languageName(language))};
    if (!left.isEmpty())
        return Failure{{}, Tr::tr("Some of the reply is not translated: “%1”").arg(excerpt(left))};
    if (talksAboutItself(source, reply))
        return Failure{{}, Tr::tr("The reply has a remark besides the translation.")};
    constexpr Index slack = 40;
    if (weightOfProse(reply) > 3 * weightOfProse(source) + slack)
        return Failure{{}, Tr::tr("The reply is far longer than its source.")};
    if (weightOfProse(source) > 3 * weightOfProse(reply) + slack)
        return Failure{{}, Tr::tr("The reply is far shorter than its source.")};
    return {};
}

} // namespace diglot
