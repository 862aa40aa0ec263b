#include "checks/lone_blocks.h"

namespace diglot::rules {
namespace {

void checkParityNumbers(Check& check) {
    for (const auto& [part, link, only] :
         ingredientDifferences(check, [](const Ingredients& found) { return found.numbers; })) {
        const Block& block = part->blocks.chinese[link.chinese.begin];
        const QString chinese =
            part->rangeOf(Language::Chinese, link.chinese).of(part->texts.chinese).toString();
        const QString english =
            part->rangeOf(Language::English, link.english).of(part->texts.english).toString();
        // A number may stand in the other language as code or within a name, and 万 counts in other units.
        const auto absentFrom = [](QStringList numbers, const QString& text) {
            numbers.removeIf([&text](const QString& number) {
                return text.contains(number) &&
                       text.count(number) > text.count(u'.' + number) + text.count(number + u'.' + u'0') &&
                       number.size() > 1;
            });
            return numbers;
        };
        const PerLanguage<QStringList> lacking{absentFrom(only.chinese, english),
                                               absentFrom(only.english, chinese)};
        if (!block.isProse() || block.type == Block::Heading || chinese.contains(u'万') ||
            chinese.contains(u'亿'))
            continue;
        if (!lacking.chinese.isEmpty() && !lacking.english.isEmpty()) {
            reportLinked(check, *part, link, Language::Chinese,
                         Tr::tr("The numbers differ: %1 in Chinese, %2 in English.")
                             .arg(excerpt(lacking.chinese.join(", ")), excerpt(lacking.english.join(", "))));

            continue;
        }
        const Language language = lacking.chinese.isEmpty() ? Language::English : Language::Chinese;
        QStringList notable = lacking[language];
        notable.removeIf([&](const QString& number) {
            return number.toInt() <= 12 && (number == u"0" || number.toInt() > 0);
        });
        if (!notable.isEmpty() && block.type != Block::Parameter)
            reportLinked(check, *part, link, language,
                         Tr::tr("These numbers are in %1 only: %2")
                             .arg(languageName(language), excerpt(notable.join(", "))));
    }
}

} // namespace

Rule parityNumbers() {
    return {
        "parity-numbers",
        Severity::Info,
        checkParityNumbers,
        QT_TRANSLATE_NOOP(
            "Tr",
            "Text that says the same in both languages gives different numbers. Small numbers may be written as words."),
        {"//- guide_cn.md\n最多 64 个。\n//- guide_en.md\nThere are at most 32.\n", "32", "64"}};
}

} // namespace diglot::rules
