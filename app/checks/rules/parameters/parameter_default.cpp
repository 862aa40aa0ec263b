#include "checks/parameter_sources.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

/// A value as far as it can be understood from its spelling.
struct DefaultValue {
    enum Kind : quint8 { Unknown, None, Number, Text, Word, Sequence };

    static DefaultValue of(QString written) {
        static const QRegularExpression quoted(R"(\A["'“‘](.*)["'”’]\z)");
        static const QRegularExpression word(R"(\A[A-Za-z_]\w*\z)");
        static const QRegularExpression numbers(R"(\A[(\[]([-\d\s.,，e]*)[)\]]\z)");
        written = written.remove(u'`').trimmed();
        const QString lower = written.toLower();
        bool isNumber = false;
        const double number = lower == u"true" || lower == u"false"
                                  ? (isNumber = true, lower == u"true")
                                  : QString(lower).remove(u'_').toDouble(&isNumber);
        if (isNumber)
            return {Number, QString::number(number, 'g', 12)};
        if (const auto match = quoted.match(lower); match.hasMatch())
            return of(match.captured(1)).kind == Number || match.captured(1) == u"none"
                       ? DefaultValue{Text, of(match.captured(1)).text}
                       : DefaultValue{Text, match.captured(1).simplified()};
        if (const auto match = numbers.match(lower); match.hasMatch()) {
            QStringList items =
                match.captured(1).replace(u'，', u',').remove(u' ').split(u',', Qt::SkipEmptyParts);
            for (QString& item : items)
                item = of(item).text;
            return {Sequence, items.join(u',')};
        }
        return {lower == u"none" ? None : word.match(lower).hasMatch() ? Word : Unknown, lower};
    }

    Kind kind;
    QString text;
};

// `None` and a name in the code stand for a value that is chosen later, which the prose may well spell out.
bool contradicts(const DefaultValue& stated, const DefaultValue& actual, bool areBothSignatures) {
    using enum DefaultValue::Kind;
    if (stated.text == actual.text || stated.kind == Unknown || actual.kind == Unknown || actual.kind == Word)
        return false;
    if (actual.kind == None)
        return areBothSignatures && stated.kind != Word;
    return stated.kind == Word ? actual.kind == Text
                               : areBothSignatures || (stated.kind == Sequence) == (actual.kind == Sequence);
}

// A remark of its own, and not the default of something else that the sentence speaks of. A parameter that
// is also called optional has been reported for that.
bool statesOwnDefault(const ParameterComparison& comparison, const SeenParameter& listed) {
    if (listed.defaults.size() != 1 || listed.isOptional)
        return false;
    const StatedDefault& stated = listed.defaults.first();
    const QStringView before = QStringView(comparison.entry->described[comparison.own.language].text)
                                   .left(stated.remark.begin)
                                   .trimmed();
    return !before.isEmpty() && QStringView(u".。,，;；(（").contains(before.back()) &&
           DefaultValue::of(stated.value).kind != DefaultValue::Word;
}

void compareDefaults(Check& check, const ParameterComparison& comparison, const SeenParameter& own,
                     const SeenParameter& theirs) {
    const bool isSignature = comparison.own.kind == ParameterSource::Signature;
    const auto agrees = [&](const StatedDefault& stated) {
        return std::ranges::any_of(theirs.defaults, [&](const StatedDefault& actual) {
            const DefaultValue ours = DefaultValue::of(stated.value);
            const DefaultValue other = DefaultValue::of(actual.value);
            // Neither of two lists outranks the other, so they are compared both ways.
            return !contradicts(ours, other, isSignature) &&
                   (comparison.authority.kind != ParameterSource::List || !contradicts(other, ours, false));
        });
    };
    if (isSignature && own.defaults.isEmpty() != theirs.defaults.isEmpty()) {
        const QString message = Tr::tr("“%1” has a default in %2, but none in %3.");
        offerSync(check,
                  reportOn(check, comparison, own.range,
                           own.defaults.isEmpty()
                               ? message.arg(own.name, comparison.authority.title(), comparison.own.title())
                               : message.arg(own.name, comparison.own.title(), comparison.authority.title())),
                  comparison);
    } else if (!isSignature && comparison.authority.kind == ParameterSource::Code &&
               theirs.defaults.isEmpty() && !theirs.isStarred && statesOwnDefault(comparison, own)) {
        reportOn(check, comparison, own.defaults.last().range,
                 Tr::tr("“%1” has a default in %2, but none in %3.")
                     .arg(own.name, comparison.own.title(), comparison.authority.title()));
    } else if (!own.defaults.isEmpty() && !theirs.defaults.isEmpty() &&
               std::ranges::none_of(own.defaults, agrees)) {
        const StatedDefault& stated = own.defaults.last();
        const QString actual = theirs.defaults.last().value;
        offerReplacement(reportOn(check, comparison, stated.range,
                                  Tr::tr("The default of “%1” is %2 in %3, but %4 in %5.")
                                      .arg(own.name, stated.value, comparison.own.title(), actual,
                                           comparison.authority.title())),
                         actual, false);
    }
}

void checkParameterDefault(Check& check) {
    for (const ParameterComparison& comparison :
         check.parameters().withSignature + check.parameters().betweenLists) {
        const auto& code = comparison.entry->code;
        for (const SeenParameter& own : comparison.own.parameters) {
            // The two lists are held to each other only where the code has no value to hold them to.
            const bool isSettled =
                comparison.authority.kind == ParameterSource::List && code &&
                std::ranges::any_of(code->parameters, [&own](const python::Parameter& each) {
                    return each.name == own.name && !each.defaultValue.isEmpty() &&
                           DefaultValue::of(each.defaultValue).kind != DefaultValue::None &&
                           DefaultValue::of(each.defaultValue).kind != DefaultValue::Word;
                });
            if (const SeenParameter* theirs = comparison.authority.find(own.name);
                theirs && !isSettled && comparison.own.find(own.name) == &own)
                compareDefaults(check, comparison, own, *theirs);
        }
    }
}

} // namespace

Rule parameterDefault() {
    return {
        "parameter-default",
        Severity::Warning,
        checkParameterDefault,
        QT_TRANSLATE_NOOP("Tr",
                          "A default that the text or the Chinese signature gives is not the real one."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(low=0.5)\n\n    参数：\n        - **low** (float) - 下界。默认值为 0.1。\n",
         "0.1", "0.5"}};
}

} // namespace diglot::rules
