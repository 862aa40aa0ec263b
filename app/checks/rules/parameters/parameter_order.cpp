#include "checks/parameter_sources.h"

namespace diglot::rules {
namespace {

QStringList sharedNames(const ParameterSource& source, const ParameterSource& other) {
    QStringList names;
    for (const SeenParameter& parameter : source.parameters) {
        if (const SeenParameter* same = other.find(parameter.name);
            same && !same->isStarred && !parameter.isStarred)
            names.append(parameter.name);
    }
    names.removeDuplicates();
    return names;
}

void checkParameterOrder(Check& check) {
    for (const ParameterComparison& comparison : check.parameters().withSignature) {
        const QStringList own = sharedNames(comparison.own, comparison.authority);
        const QStringList wanted = sharedNames(comparison.authority, comparison.own);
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
