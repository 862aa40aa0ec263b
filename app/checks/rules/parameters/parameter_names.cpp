#include "checks/parameter_sources.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void reportStrayNames(Check& check, const ParameterComparison& comparison) {
    const auto& [entry, own, authority, sync] = comparison;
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

// Under a title that Diglot does not know, or in markup that is broken, readers still find the parameter.
bool isListedOutsideSections(const Description& described, const QString& name) {
    const QRegularExpression item(R"(^[ \t]*(?:- +)?\**)" + QRegularExpression::escape(name) +
                                      R"(\** ?(?:[(（]|:))",
                                  QRegularExpression::MultilineOption);
    Range extent{described.text.size(), 0};
    for (const Block& block : described.blocks) {
        if (block.isOwn())
            extent = {std::min(extent.begin, block.range.end), std::max(extent.end, block.range.end)};
    }
    for (const auto& match :
         item.globalMatchView(extent.isEmpty() ? QStringView() : extent.of(described.text))) {
        const auto holdsIt = [at = extent.begin + match.capturedEnd()](const Block& block) {
            return block.isOwn() && block.whole.touches(at) &&
                   (!block.isProse() || !block.name.isEmpty() ||
                    (!block.role.isEmpty() && block.role != u"parameters"));
        };
        if (std::ranges::none_of(described.blocks, holdsIt))
            return true;
    }
    return false;
}

void reportMissingNames(Check& check, const ParameterComparison& comparison) {
    const auto& [entry, own, authority, sync] = comparison;
    const bool isList = own.kind == ParameterSource::List;
    const auto written =
        isList && own.language == Language::Chinese ? writtenSignatureOf(*entry) : std::nullopt;
    for (const SeenParameter& parameter : authority.parameters) {
        const bool isListed = own.find(parameter.name);
        if (isList && parameter.isStarred) {
            if (check.otherwiseUsual("starred-parameters", isListed ? "listed" : "omitted") == u"listed" &&
                std::ranges::all_of(own.parameters, [&](const SeenParameter& each) {
                    return comparison.authority.find(each.name) != nullptr;
                }))
                reportOn(check, comparison, own.heading,
                         Tr::tr("“%1” is in %2, but not in %3.")
                             .arg(parameter.name, authority.title(), own.title()))
                    .severity = Severity::Info;
            continue;
        }
        if (isListed || parameter.name.startsWith(u'_') ||
            (!isList && own.takesAnyName && parameter.isOptional) ||
            (isList && isListedOutsideSections(entry->described[own.language], parameter.name)))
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
    for (const ParameterComparison& comparison : check.parameters().withSignature) {
        reportStrayNames(check, comparison);
        reportMissingNames(check, comparison);
    }
    // What no signature names can still be missing from one language.
    for (const ParameterComparison& lists : check.parameters().betweenLists) {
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
         "**lo**", "**low**"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
