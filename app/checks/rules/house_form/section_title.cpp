#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkSectionTitle(Check& check) {
    for (const Reading* reading : check.documents) {
        for (const Node& section : reading->tree.root.children) {
            if (section.kind != Kind::DocSection || section.get("style") != u"google")
                continue;
            // Titles that share a role may differ in meaning, so only singular and plural are compared.
            const QString title = section.get("section");
            const QString singular = title.endsWith(u's') ? title.chopped(1) : title;
            const QString usual = check.otherwiseUsual("title-" + singular.toLower(), title);
            const Range range = section.children.first().place.range;
            if (const Index at = range.of(reading->text).indexOf(title); at >= 0 && !usual.isEmpty())
                offerReplacement(check.report(reading->id,
                                              {range.begin + at, range.begin + at + title.size()},
                                              Tr::tr("This project calls this section “%1”.").arg(usual)),
                                 usual, false);
        }
    }
}

} // namespace

Rule sectionTitle() {
    return {
        "section-title",
        Severity::Info,
        checkSectionTitle,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A docstring's section is titled in the singular where the project uses the plural, or the other way round."),
        {"//- diglot.toml\n[habits]\ntitle-example = \"Examples\"\n//- maths.py\ndef one():\n    \"\"\"\n    Example:\n        >>> one()\n    \"\"\"\n",
         "Example:", "Examples:"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
