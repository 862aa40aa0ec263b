#include "checks/code_comparison.h"

namespace diglot::rules {
namespace {

void checkExampleDrift(Check& check) {
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Link& link : part->entry.isEmpty() ? QList<Link>() : part->links) {
            if (const auto difference = codeDifferenceOf(*part, link)) {
                check.report(part->documents.chinese, difference->range,
                             Tr::tr("This example has drifted from the docstring's: “%1” here, “%2” there.")
                                 .arg(excerpt(difference->lines.chinese), excerpt(difference->lines.english)),
                             part->entry);
            }
        }
    }
}

} // namespace

Rule exampleDrift() {
    return {
        "example-drift",
        Severity::Warning,
        checkExampleDrift,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An example that was copied to a Chinese page no longer has the same statements as the docstring's."),
        {"//- one_cn.rst\n.. py:function:: pkg.one()\n\n    样例：\n        >>> one(2)\n//- pkg/__init__.py\ndef one():\n    \"\"\"\n    Examples:\n        >>> one()\n    \"\"\"\n",
         "one(2)", "one()"}};
}

} // namespace diglot::rules
