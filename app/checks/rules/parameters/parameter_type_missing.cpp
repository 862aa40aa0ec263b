#include "checks/parameter_sources.h"

namespace diglot::rules {
namespace {

void checkParameterTypeMissing(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        const QList<python::Parameter> real = entry.signature().value_or(python::Signature()).parameters;
        for (const Language language : bothLanguages) {
            for (const ListedParameter& listed : entry.described[language].parameters) {
                const auto parameter = std::ranges::find(real, listed.name, &python::Parameter::name);
                if (parameter == real.end() || listed.isIncluded ||
                    check.otherwiseUsual("types-" + languageCode(language),
                                         listed.type.isEmpty() ? "omitted" : "written") != u"written")
                    continue;
                const ListedParameter* other =
                    entry.described[otherLanguage(language)].parameter(listed.name);
                const QString type = other && !other->type.isEmpty() ? other->type : parameter->annotation;
                const Description& described = entry.described[language];
                Problem& problem =
                    check.report(described.document, listed.nameRange,
                                 Tr::tr("“%1” has no type in %2.").arg(listed.name, languageName(language)),
                                 entry.entry.name);
                const bool takesBrackets =
                    language == Language::Chinese ||
                    QStringView(described.text).mid(listed.nameRange.end).startsWith(u": ");
                if (!type.isEmpty() && listed.typeRange.isEmpty() && takesBrackets &&
                    described.text[listed.whole.begin] != u':')
                    offerEdit(problem, Tr::tr("Add the type “%1”").arg(excerpt(type)),
                              {listed.typeRange, " (" + type + u')'}, false);
            }
        }
    }
}

} // namespace

Rule parameterTypeMissing() {
    return {"parameter-type-missing",
            Severity::Info,
            checkParameterTypeMissing,
            QT_TRANSLATE_NOOP("Tr", "A listed parameter has no type, in a project that gives types."),
            {"//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    参数：\n        - **x** - 输入。\n",
             "**x**", "**x** (float)"},
            Rule::LearnsHabits};
}

} // namespace diglot::rules
