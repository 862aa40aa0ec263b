#include "checks/check.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void checkFormulaSpelling(Check& check) {
    // Text is matched first, so that nothing within it is reported.
    static const QRegularExpression slip(
        R"(\\(?:text\w*|operatorname|mbox)\{[^{}]*\}|\\[A-Za-z]+|(?<=[(\[][A-Z] )(x)(?= [A-Za-z1-9])|[A-Za-z]{3,}(_)(?=[a-z]{3,}))");
    for (const Reading* reading : check.documents) {
        visit(reading->tree.root, [&](const Node& node) {
            if ((node.kind != Kind::Math && node.kind != Kind::MathBlock) || node.place.document != 0)
                return;
            const Range range = node.place.range;
            for (const auto& match : slip.globalMatchView(range.of(reading->text))) {
                const int group = match.lastCapturedIndex();
                if (group > 0)
                    check.report(
                        reading->id,
                        {range.begin + match.capturedStart(group), range.begin + match.capturedEnd(group)},
                        group == 1
                            ? Tr::tr(
                                  "This “x” is set as a variable. The sign of multiplication is “\\times”.")
                            : Tr::tr("This underscore lowers the next letter. Within a name, write “\\_”."));
            }
        });
    }
}

} // namespace

Rule formulaSpelling() {
    return {
        "formula-spelling",
        Severity::Info,
        checkFormulaSpelling,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A formula has the letter x between the sizes of a shape, or a name whose underscore makes a subscript."),
        {"//- page.rst\nThere are :math:`batch_size` rows.\n", "h_s", "h\\_s"}};
}

} // namespace diglot::rules
