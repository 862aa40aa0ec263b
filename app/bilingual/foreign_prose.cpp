#include "bilingual/foreign_prose.h"

#include "bilingual/block_content.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Only sentences count: titles of papers, names and error messages are rightly left as they are.
bool readsAsEnglish(const QString& prose) {
    static const QStringList glue{"the",  "is",   "are",  "to",  "of", "a",   "an", "if", "be",
                                  "this", "that", "will", "can", "it", "you", "we", "by"};
    const QStringList words = prose.simplified().split(u' ');
    const auto capitalized = std::ranges::count_if(
        words, [](const QString& word) { return !word.isEmpty() && word[0].isUpper(); });
    return countHan(prose) == 0 && words.size() >= 5 && 2 * capitalized <= words.size() &&
           std::ranges::count_if(words, [](const QString& word) { return glue.contains(word.toLower()); }) >=
               2;
}

} // namespace

QString withoutQuotations(QString prose) {
    static const QRegularExpression citation(
        R"(\A\W*\[\d+\]|\bet al\b|\[[CJMD]\]|\barXiv\b|\bProceedings of\b|\bdoi:|\b[A-Z][a-z]+, [A-Z]\.|\A\W*(?:[\w.]*(?:Error|Exception|Warning)|ERROR|WARNING|error|fatal)\b ?:)");
    static const QRegularExpression quoted(R"("[^"]*"|“[^”]*”|「[^」]*」|《[^》]*》|(?<!\w)'[^']*'(?!\w))");
    return citation.match(prose).hasMatch() ? QString() : prose.remove(quoted);
}

bool isForeignSentence(const QString& prose, Language language) {
    const QString words = withoutQuotations(prose);
    return language == Language::Chinese ? readsAsEnglish(words)
                                         : countHan(words) >= 4 && countHan(words) * 3 > words.size();
}

bool isLanguageSwitch(const QString& wording) {
    static const QRegularExpression names(
        R"(\A(?:\b(?:en|zh(?:_cn)?|english|chinese|view|version)\b|简体|中文|英文|查看|版本?|[^\p{L}\p{N}])+\z)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr Index longest = 60;
    return wording.size() <= longest && names.match(wording).hasMatch();
}

} // namespace diglot
