#include "checks/check.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void checkParameterForm(Check& check) {
    static const QRegularExpression separator(R"(\G[)）]( ?[-–—:：] ?))");
    static const QRegularExpression cutType(R"(\A[*\w]+ ?\([^)]*\z)");
    for (const EntryReading& entry : check.page.entries) {
        const Description& english = entry.described.english;
        for (const ListedParameter& listed : english.parameters) {
            if (!listed.isIncluded && cutType.match(listed.name).hasMatch())
                check.report(
                    english.document, listed.nameRange,
                    Tr::tr(
                        "The first colon ends a parameter's name, so the one in this type cuts it in two."),
                    entry.entry.name);
        }
        const Description& chinese = entry.described.chinese;
        for (const ListedParameter& listed : chinese.parameters) {
            // The matcher first validates all the text that it is given.
            const auto match = separator.matchView(
                QStringView(chinese.text).left(lineAt(chinese.text, listed.typeRange.end).end),
                listed.typeRange.end);
            if (listed.isIncluded || !match.hasMatch() || listed.description.isEmpty() ||
                check.otherwiseUsual("separator-zh", match.captured(1) == u" - " ? "dash" : "free") !=
                    u"dash")
                continue;
            Problem& problem =
                check.report(chinese.document, {match.capturedStart(1), match.capturedEnd(1)},
                             Tr::tr("This project puts a hyphen between spaces after a parameter's type."),
                             entry.entry.name);
            problem.severity = Severity::Info;
            offerReplacement(problem, " - ", false);
        }
    }
}

} // namespace

Rule parameterForm() {
    return {
        "parameter-form",
        Severity::Warning,
        checkParameterForm,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A colon in a parameter's type cuts it in two. A Chinese parameter with another separator than the project's is noted."),
        {"//- maths.py\ndef total(counts):\n    \"\"\"\n    Args:\n        counts (dict[str: int]): By name.\n    \"\"\"\n",
         "str: int", "str, int"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
