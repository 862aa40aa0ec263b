#include "bilingual/block_content.h"
#include "checks/parameter_sources.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// "Union[int, List[paddle.Tensor]]" and "int|list" are compared by the last names that they hold.
QSet<QString> typeNamesIn(const QString& type) {
    static const QRegularExpression name(R"((?<![\w:])(?:\w+\.)*([A-Za-z_]\w*)(?![\w:.]))");
    static const QHash<QString, QString> synonyms{
        {"integer", "int"},   {"string", "str"},        {"boolean", "bool"},  {"dictionary", "dict"},
        {"ndarray", "array"}, {"function", "callable"}, {"func", "callable"}, {"double", "float"}};
    static const QStringList fillers{"union", "optional", "none", "or", "of", "and", "typing"};
    QSet<QString> names;
    for (const auto& match : name.globalMatch(type)) {
        if (const QString word = match.captured(1).toLower(); !fillers.contains(word))
            names.insert(synonyms.value(word, word));
    }
    return names;
}

void checkParameterType(Check& check) {
    static const QSet<QString> basic{"int", "float", "bool", "str", "list", "tuple", "dict", "complex"};
    static const QSet<QString> numeric{"int", "float"};
    static const QSet<QString> sequences{"list", "tuple"};
    for (const ParameterComparison& comparison :
         check.parameters().withSignature + check.parameters().betweenLists) {
        for (const SeenParameter& own : comparison.own.parameters) {
            const SeenParameter* theirs = comparison.authority.find(own.name);
            if (!theirs || theirs->isStarred || theirs->type.isEmpty() || theirs->type == own.type)
                continue;
            const QSet<QString> ours = typeNamesIn(own.type);
            const QSet<QString> wanted = typeNamesIn(theirs->type);
            if (ours.isEmpty() || wanted.isEmpty() || ours == wanted || countHan(own.type) > 0)
                continue;
            // An annotation is often more exact than a list means to be, or uses a name of its own.
            const bool isAnnotation = comparison.authority.kind != ParameterSource::List &&
                                      comparison.own.kind == ParameterSource::List;
            if (isAnnotation && (ours.intersects(wanted) || !basic.contains(wanted) || !basic.contains(ours)))
                continue;
            Problem& problem = reportOn(check, comparison, own.typeRange,
                                        Tr::tr("The type of “%1” is %2 in %3, but %4 in %5.")
                                            .arg(own.name, excerpt(own.type), comparison.own.title(),
                                                 excerpt(theirs->type), comparison.authority.title()));
            if (ours.intersects(wanted) ||
                (isAnnotation && (numeric.contains(ours + wanted) ||
                                  (ours.intersects(sequences) && wanted.intersects(sequences)))))
                problem.severity = Severity::Info;
            if (const Index at = own.typeRange.of(comparison.entry->described[comparison.own.language].text)
                                     .indexOf(own.type);
                at >= 0)
                offerEdit(
                    problem, Tr::tr("Change to “%1”").arg(excerpt(theirs->type)),
                    {{own.typeRange.begin + at, own.typeRange.begin + at + own.type.size()}, theirs->type},
                    false);
        }
    }
}

} // namespace

Rule parameterType() {
    return {
        "parameter-type",
        Severity::Warning,
        checkParameterType,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A parameter's type differs between the two languages, or from its annotation. Types that overlap are only noted."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(low: float)\n\n    参数：\n        - **low** (str) - 下界。\n",
         "(str)", "(float)"}};
}

} // namespace diglot::rules
