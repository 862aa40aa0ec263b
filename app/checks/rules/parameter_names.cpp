#include "checks/parameter_sources.h"

namespace diglot::rules {
namespace {

void reportStrayNames(Check& check, const ParameterComparison& comparison) {
    const auto& [entry, own, authority] = comparison;
    const bool isList = own.kind == ParameterSource::List;
    const bool takesAnyCount = std::ranges::any_of(authority.parameters, &SeenParameter::isStarred);
    for (const SeenParameter& parameter : own.parameters) {
        // A list may spell out what the stars stand for.
        if (!authority.find(parameter.name) && !(isList ? takesAnyCount : authority.takesAnyName))
            offerSync(check,
                      reportOn(check, comparison, parameter.range,
                               Tr::tr("“%1” is in %2, but not in %3.")
                                   .arg(parameter.name, own.title(), authority.title())),
                      comparison);
    }
}

void reportMissingNames(Check& check, const ParameterComparison& comparison) {
    const auto& [entry, own, authority] = comparison;
    const bool isList = own.kind == ParameterSource::List;
    const auto written =
        isList && own.language == Language::Chinese ? writtenSignatureOf(*entry) : std::nullopt;
    for (const SeenParameter& parameter : authority.parameters) {
        if (own.find(parameter.name) || parameter.name.startsWith(u'_') || (parameter.isStarred && isList) ||
            (!isList && own.takesAnyName && parameter.isOptional))
            continue;
        const SeenParameter* inSignature = written ? written->find(parameter.name) : nullptr;
        offerSync(
            check,
            reportOn(
                check, comparison, inSignature ? inSignature->range : own.heading,
                Tr::tr("“%1” is in %2, but not in %3.").arg(parameter.name, authority.title(), own.title())),
            comparison);
    }
}

void checkParameterNames(Check& check) {
    for (const ParameterComparison& comparison : comparisonsWithSignature(check)) {
        reportStrayNames(check, comparison);
        reportMissingNames(check, comparison);
    }
    // What no signature names can still be missing from one language.
    for (const ParameterComparison& lists : comparisonsOfLists(check)) {
        const auto code = lists.entry->code;
        const auto isNamed = [&code](const QString& name) {
            return std::ranges::find(code->parameters, name, &python::Parameter::name) !=
                   code->parameters.end();
        };
        const bool isOpen = !code || std::ranges::any_of(code->parameters, [](const python::Parameter& each) {
            return !each.isMarker() && each.name.startsWith(u'*');
        });
        for (const ParameterComparison& way :
             {lists, ParameterComparison{lists.entry, lists.authority, lists.own}}) {
            for (const SeenParameter& parameter : isOpen ? way.own.parameters : QList<SeenParameter>()) {
                if (!way.authority.find(parameter.name) && !(code && isNamed(parameter.name)))
                    reportOn(check, way, parameter.range,
                             Tr::tr("“%1” is in %2, but not in %3.")
                                 .arg(parameter.name, way.own.title(), way.authority.title()));
            }
        }
    }
}

} // namespace

Rule parameterNames() {
    return {
        "parameter-names",
        Severity::Warning,
        checkParameterNames,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The code, the docstring, the Chinese signature and the Chinese list do not name the same parameters."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(x, low=0)\n\n    参数：\n        - **x** (float) - 输入。\n        - **lo** (float) - 下界。\n",
         "**lo**", "**low**"}};
}

} // namespace diglot::rules
