#include "checks/check.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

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
            offerReplacement(
                check.report(
                    described.document,
                    {first->range.begin + match.capturedStart(1), first->range.begin + match.capturedEnd()},
                    Tr::tr("This project puts “%1” between the type of a result and its description.")
                        .arg(mark.trimmed()),
                    entry.entry.name),
                mark, true);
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
