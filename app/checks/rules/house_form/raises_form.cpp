#include "checks/check.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void checkRaisesForm(Check& check) {
    static const QRegularExpression lead(
        R"(\A(?:[-*] +)?(?:\*\*|`+)?([A-Z][\w.]*)(?:\*\*|`+)? ?(?:--?(?!\d)|[:：，,–]) *)");
    // Anything else may be the first word of a sentence, or the first of several names.
    static const QRegularExpression oneException(
        R"(\A[^A-Z]*[\w.]*(?:Error|Exception|Warning|Interrupt|Exit|Iteration)\b(?![^\w\x{3400}-\x{9FFF}]*\w*(?:Error|Exception)\b)(?![*`]* ?[-:：，,–] ?[-:：，,–](?!\d))[^\n]*\z)");
    for (const EntryReading& entry : check.page.entries) {
        const Description& described = entry.described.chinese;
        for (const Block& block : described.blocks) {
            const auto match =
                block.role == u"raises" && block.isOwn() && block.depth <= 1 && block.type != Block::Heading
                    ? lead.matchView(block.range.of(described.text))
                    : QRegularExpressionMatch();
            const QString bullet = "- **" + match.captured(1) + "** - ";
            if (!match.hasMatch() ||
                check.otherwiseUsual("raises-zh", match.captured() == bullet ? "bullets" : "plain") !=
                    u"bullets")
                continue;
            Problem& problem = check.report(
                described.document, {block.range.begin, block.range.begin + match.capturedEnd()},
                Tr::tr("This project writes an exception as “%1”.").arg(bullet + u'…'), entry.entry.name);
            offerReplacement(problem, bullet,
                             oneException.matchView(block.range.of(described.text)).hasMatch());
        }
    }
}

} // namespace

Rule raisesForm() {
    return {
        "raises-form",
        Severity::Info,
        checkRaisesForm,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An exception on a Chinese page is not a bullet with its name in bold, in a project that writes them so."),
        {"//- diglot.toml\ndialect = \"mindspore\"\n//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    异常：\n        ValueError：下界过大。\n",
         "ValueError：", "- **ValueError** - "},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
