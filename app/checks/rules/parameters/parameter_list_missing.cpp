#include "assist/api/signature_sync.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

// A docstring of one paragraph will do for what has no page, and a variant of another object sends readers
// there.
bool needsNoList(const EntryReading& entry, Language language) {
    const Description& described = entry.described[language];
    bool refersOn = false;
    for (const Block& block : described.blocks) {
        visit(block.node, [&refersOn](const Node& node) {
            refersOn |= node.kind == Kind::CrossReference && node.get("reftype") == u"ref";
        });
    }
    return refersOn || (language == Language::English && described.blocks.size() == 1 &&
                        entry.described.chinese.blocks.isEmpty());
}

void checkParameterListMissing(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        for (const Language language : bothLanguages) {
            const Description& described = entry.described[language];
            const auto signature = language == Language::Chinese ? entry.signature() : entry.code;
            QStringList names;
            for (const python::Parameter& parameter :
                 signature ? signature->parameters : QList<python::Parameter>()) {
                if (!parameter.isMarker() && !parameter.name.startsWith(u'*') &&
                    !parameter.name.startsWith(u'_'))
                    names.append(parameter.name);
            }
            const bool isSpecial =
                entry.entry.name.endsWith(u"__") ||
                (language == Language::English && entry.origin != python::Documentation::Own &&
                 entry.origin != python::Documentation::Assigned);
            if (names.isEmpty() || described.blocks.isEmpty() || isSpecial)
                continue;
            const bool hasList =
                !described.parameters.isEmpty() || described.has("parameters") || described.has("inputs");
            const bool isUsual = check.otherwiseUsual("lists-" + languageCode(language),
                                                      hasList ? "written" : "omitted") == u"written";
            const bool otherHasList = !entry.described[otherLanguage(language)].parameters.isEmpty();
            if (hasList || (!otherHasList && (!isUsual || needsNoList(entry, language))))
                continue;
            Problem& problem = check.report(
                described.document, firstLineOf(described.text, described.blocks.first().range),
                Tr::tr("There is no list of parameters in %1, though %2 takes: %3")
                    .arg(languageName(language), entry.entry.name.section(u'.', -1), names.join(", ")),
                entry.entry.name);
            problem.severity = otherHasList ? Severity::Warning : Severity::Info;
            if (const Changes list = addedList(check.project, entry, language); !list.isEmpty())
                problem.fixes.append({Tr::tr("Add the list"), list});
        }
    }
}

} // namespace

Rule parameterListMissing() {
    return {
        "parameter-list-missing",
        Severity::Warning,
        checkParameterListMissing,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An object takes parameters, and its description lists none. It is a warning when the other language has a list."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    限制数值。\n", "数值。\n",
         "数值。\n\n    参数：\n        - **x** (float) - 输入。\n"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
