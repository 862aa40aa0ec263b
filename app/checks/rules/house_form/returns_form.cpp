#include "checks/check.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// A word before a comma may begin a sentence, and one before a colon may be the result's name.
bool isSurelyType(const Check& check, QStringView word) {
    static const QRegularExpression type(
        R"(\A(?::class:|(?:int|float|bool|str|string|bytes|complex|list|tuple|dict|set|object|callable|iterator|generator|ndarray|number|tensor|union|optional|sequence|any)\b|(?-i)(?:\w+\.)++(?:[A-Z]|ndarray)|[A-Z][a-z]+[A-Z]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = word.toString().remove(u'`').trimmed();
    return type.match(name).hasMatch() ||
           (!name.isEmpty() && name[0].isUpper() &&
            check.project.index.references.find(Referent::Object, name, {}, Language::Chinese, true));
}

void checkReturnsForm(Check& check) {
    static const QRegularExpression lead(
        R"(\A(?:(?::\w+:)?`+[^`\n]+`+|[A-Za-z][\w.]*(?:\[[^\n]*\]|\([^\n()]*\))?) ?([,，:：]) ?(?=[^\s:/`]|`{1,2}\w|:\w+:`))");
    for (const EntryReading& entry : check.page.entries) {
        for (const Language language : bothLanguages) {
            const Description& described = entry.described[language];
            const Block* heading = described.headingOf("returns");
            const Block* first = heading && heading != &described.blocks.last() ? heading + 1 : nullptr;
            if (!first || first->type != Block::Paragraph || first->role != u"returns" || !first->isOwn())
                continue;
            // Results that each have a line, and no bullet, run together as one paragraph.
            const QList<QStringView> lines = first->range.of(described.text).split(u'\n');
            if (lines.size() > 1 && lines.first().endsWith(language == Language::Chinese ? u'。' : u'.') &&
                std::ranges::all_of(
                    lines, [](QStringView line) { return lead.matchView(line.trimmed()).hasMatch(); }))
                check.report(described.document, firstLineOf(described.text, first->range),
                             Tr::tr("These results run together as one paragraph. Put a bullet before each."),
                             entry.entry.name);
            const auto match = lead.matchView(first->range.of(described.text).left(400));
            const bool isComma = match.capturedView(1) == u"," || match.capturedView(1) == u"，";
            const QString usual = match.hasMatch() ? check.otherwiseUsual("returns-" + languageCode(language),
                                                                          isComma ? "comma" : "colon")
                                                   : QString();
            if (usual.isEmpty())
                continue;
            const QString mark =
                language == Language::Chinese ? (isComma ? "：" : "，") : (isComma ? ": " : ", ");
            // With a second type after the mark, or on a later line, the mark has other work to do.
            const auto beginsWithType = [&](QStringView text) {
                const auto next = lead.matchView(text.trimmed().left(400));
                return next.hasMatch() && isSurelyType(check, text.trimmed().first(next.capturedStart(1)));
            };
            static const QRegularExpression alternative(R"(\A(?:or\b|或|\w+ (?:or\b|或)))");
            const QStringView rest = lines.first().mid(match.capturedEnd());
            // Only a colon lets the next line hang.
            const bool hangs =
                lines.size() > 1 && leadingSpace(lines[1]).size() >
                                        first->range.begin - lineAt(described.text, first->range.begin).begin;
            const bool isSafe = !hangs && beginsWithType(lines.first()) && !beginsWithType(rest) &&
                                !alternative.matchView(rest).hasMatch() &&
                                std::ranges::none_of(lines.sliced(1), beginsWithType);
            offerReplacement(
                check.report(
                    described.document,
                    {first->range.begin + match.capturedStart(1), first->range.begin + match.capturedEnd()},
                    Tr::tr("This project puts “%1” between the type of a result and its description.")
                        .arg(mark.trimmed()),
                    entry.entry.name),
                mark, isSafe);
        }
    }
}

} // namespace

Rule returnsForm() {
    return {
        "returns-form",
        Severity::Info,
        checkReturnsForm,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The type of a result is divided from its description with another mark than the project uses, or several results lack bullets."),
        {"//- diglot.toml\ndialect = \"mindspore\"\n//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    返回：\n        float：结果。\n",
         "float：", "float，"},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
