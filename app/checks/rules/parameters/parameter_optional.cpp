#include "checks/parameter_sources.h"

namespace diglot::rules {
namespace {

void checkParameterOptional(Check& check) {
    for (const ParameterComparison& comparison : check.parameters().withSignature) {
        const Language language = comparison.own.language;
        for (const SeenParameter& own : comparison.own.kind == ParameterSource::List
                                            ? comparison.own.parameters
                                            : QList<SeenParameter>()) {
            const SeenParameter* real = comparison.authority.find(own.name);
            if (!real || real->isStarred || own.type.isEmpty())
                continue;
            // Some writers mean by it that None may be passed.
            const bool takesNone = real->type.contains(u"Optional") || real->type.contains(u"None");
            const ListedParameter* twin =
                comparison.entry->described[otherLanguage(language)].parameter(own.name);
            if (own.isOptional && !real->isOptional && !takesNone) {
                reportOn(check, comparison, own.typeRange,
                         Tr::tr("“%1” is called optional, but has no default in %2.")
                             .arg(own.name, comparison.authority.title()));
            } else if (real->isOptional &&
                       (check.otherwiseUsual("optional-" + languageCode(language),
                                             own.isOptional ? "marked" : "unmarked") == u"marked" ||
                        (!own.isOptional && twin && twin->saysOptional))) {
                Problem& problem = reportOn(
                    check, comparison, own.typeRange,
                    twin && twin->saysOptional
                        ? Tr::tr("“%1” is marked as optional in %2 only.")
                              .arg(own.name, languageName(otherLanguage(language)))
                        : Tr::tr("“%1” has a default, and this project marks such parameters as optional.")
                              .arg(own.name));
                problem.severity = Severity::Info;
                if (own.typeRange.of(comparison.entry->described[language].text).trimmed() == own.type)
                    offerEdit(problem, Tr::tr("Mark it as optional"),
                              {{own.typeRange.end, own.typeRange.end},
                               language == Language::Chinese ? "，可选" : ", optional"},
                              false);
            }
        }
    }
}

} // namespace

Rule parameterOptional() {
    return {
        "parameter-optional",
        Severity::Warning,
        checkParameterOptional,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A parameter with no default is called optional. Where a project or the other language marks optional parameters, one that is not marked is noted too."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    参数：\n        - **x** (float，可选) - 输入。\n",
         "，可选", ""},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
