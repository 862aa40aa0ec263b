#include "checks/parameter_sources.h"
#include <set>

namespace diglot::rules {
namespace {

// Those that have a place in both, and lie in that section of the list.
QStringList orderedNames(const ParameterSource& source, const ParameterComparison& comparison,
                         Index section) {
    QStringList names;
    for (const SeenParameter& parameter : source.parameters) {
        const SeenParameter* own = comparison.own.find(parameter.name);
        const SeenParameter* real = comparison.authority.find(parameter.name);
        if (own && real && own->section == section && real->section == 0)
            names.append(parameter.name);
    }
    names.removeDuplicates();
    return names;
}

void checkParameterOrder(Check& check) {
    for (const ParameterComparison& comparison : check.parameters().withSignature) {
        QStringList own, wanted;
        std::set<Index> sections;
        for (const SeenParameter& parameter : comparison.own.parameters) {
            if (parameter.section >= 0 && sections.insert(parameter.section).second) {
                own += orderedNames(comparison.own, comparison, parameter.section);
                wanted += orderedNames(comparison.authority, comparison, parameter.section);
            }
        }
        if (const auto [found, expected] = std::ranges::mismatch(own, wanted); found != own.end()) {
            const QString message =
                Tr::tr("“%1” comes before “%2” in %3, but after it in %4.")
                    .arg(*found, *expected, comparison.own.title(), comparison.authority.title());
            offerSync(check, reportOn(check, comparison, comparison.own.find(*found)->range, message),
                      comparison);
        }
    }
}

} // namespace

Rule parameterOrder() {
    return {
        "parameter-order",
        Severity::Warning,
        checkParameterOrder,
        QT_TRANSLATE_NOOP(
            "Tr",
            "Parameters are listed in another order than the signature has, which misleads a reader who passes them by position."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(low, x)\n\n    参数：\n        - **x** (float) - 输入。\n        - **low** (float) - 下界。\n",
         "low, x", "x, low"}};
}

} // namespace diglot::rules
