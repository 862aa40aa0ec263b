#include "checks/parameter_sources.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

/// The names on which two places disagree, each with where it would be reported.
using Names = QList<std::pair<QString, Range>>;

bool isDataclass(const EntryReading& entry) {
    return entry.symbol && entry.symbol.definition->hasDecorator(u"dataclass");
}

Names strayNames(Check& check, const ParameterComparison& comparison) {
    const auto& [entry, own, authority, sync] = comparison;
    // A list may spell out what the stars stand for, and a base that is out of sight may bring any field.
    const bool isOpen = own.kind == ParameterSource::List
                            ? std::ranges::any_of(authority.parameters, &SeenParameter::isStarred)
                            : authority.takesAnyName;
    if (isOpen || (isDataclass(*entry) && !check.library.isWhollyKnown(entry->symbol)))
        return {};
    Names names;
    for (const SeenParameter& parameter : own.parameters) {
        if (!authority.find(parameter.name))
            names.emplace_back(parameter.name, parameter.range);
    }
    return names;
}

// What a base class documents or declares as a field need not be said again, and a field may be an attribute.
QSet<QString> namesDocumentedElsewhere(Check& check, const EntryReading& entry) {
    QSet<QString> names;
    if (!entry.symbol || entry.symbol.definition->kind != python::Definition::Class)
        return names;
    for (const python::Symbol& base : check.library.lineageOf(entry.symbol).mid(1)) {
        const EntryReading reading = EntryReading::of(check.project, check.library, {}, base);
        for (const ListedParameter& listed : reading.described.english.parameters)
            names.insert(listed.name);
        for (const python::Parameter& field :
             isDataclass(reading) && reading.code ? reading.code->parameters : QList<python::Parameter>())
            names.insert(field.name);
    }
    for (const Block& block : isDataclass(entry) ? entry.docstring.blocks : Blocks())
        names.insert(block.name);
    // The Chinese list is held to all that the English one has.
    for (const ListedParameter& listed : entry.described.english.parameters)
        names.remove(listed.name);
    return names;
}

// Under a title that Diglot does not know, or in markup that is broken, readers still find the parameter.
bool isListedOutsideSections(const Description& described, const QString& name) {
    const QRegularExpression item(R"(^[ \t]*(?:- +)?\**)" + QRegularExpression::escape(name) +
                                      R"(\** ?(?:[(（]|:))",
                                  QRegularExpression::MultilineOption);
    // Without a blank line above it, a field is a part of the paragraph.
    if (formatOf(described.document) == Format::Docstring &&
        QRegularExpression(R"(^[ \t]*:param +(?:\S+ +)?)" + QRegularExpression::escape(name) + u':',
                           QRegularExpression::MultilineOption)
            .match(described.text)
            .hasMatch())
        return true;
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

Names missingNames(Check& check, const ParameterComparison& comparison) {
    Names names;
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
        names.emplace_back(parameter.name, inSignature ? inSignature->range : own.heading);
    }
    const QSet<QString> elsewhere =
        isList && !names.isEmpty() ? namesDocumentedElsewhere(check, *entry) : QSet<QString>();
    names.removeIf([&elsewhere](const auto& each) { return elsewhere.contains(each.first); });
    return names;
}

QString sentenceOn(const Names& names, const ParameterSource& having, const ParameterSource& lacking) {
    QStringList quoted;
    for (const auto& [name, range] : names)
        quoted.append(u'“' + name + u'”');
    if (names.size() > 1)
        return Tr::tr("%1 are in %2, but not in %3.").arg(quoted.join(", "), having.title(), lacking.title());
    return names.isEmpty() ? QString()
                           : Tr::tr("“%1” is in %2, but not in %3.")
                                 .arg(names.first().first, having.title(), lacking.title());
}

// A list that has fallen behind is one mistake, however many names it takes to mend it.
Problem* reportNames(Check& check, const ParameterComparison& comparison, const Names& stray,
                     const Names& missing) {
    if (stray.isEmpty() && missing.isEmpty())
        return nullptr;
    const QString message = sentenceOn(stray, comparison.own, comparison.authority) + u' ' +
                            sentenceOn(missing, comparison.authority, comparison.own);
    return &reportOn(check, comparison, (stray + missing).first().second, message.trimmed());
}

void checkParameterNames(Check& check) {
    for (const ParameterComparison& comparison : check.parameters().withSignature) {
        if (Problem* problem = reportNames(check, comparison, strayNames(check, comparison),
                                           missingNames(check, comparison)))
            offerSync(check, *problem, comparison);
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
            Names stray;
            for (const SeenParameter& parameter : isOpen ? way.own.parameters : QList<SeenParameter>()) {
                if (!way.authority.find(parameter.name) && !(code && isNamed(parameter.name)))
                    stray.emplace_back(parameter.name, parameter.range);
            }
            reportNames(check, way, stray, {});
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
