#include "checks/check.h"
#include "python/tokenizer.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// Every escape of a literal that is not raw, and whether its backslash was meant to be shown.
QList<std::pair<Range, bool>> escapesIn(QStringView literal) {
    static const QRegularExpression escape(R"(\\(?:([abfnrtvxuUN][A-Za-z]+)|[abfnrtvxuUN0-7\\'"\n]))");
    static const QRegularExpression command(
        R"(\A(?:a(?:lpha|ngle|pprox|rc(?:sin|cos|tan)|rg(?:max|min)?|st)|b(?:ar|egin|eta|f|ig+[a-z]*|inom|mod|old[a-z]*|ot|ra|ullet)|f(?:orall|rac)|n(?:abla|eg?|eq|ot(?:in)?|u)|)"
        R"(r(?:angle|ceil|floor|ho|ight[a-z]*|m|vert)|t(?:anh?|au|ext[a-z]*|frac|heta|ilde|imes|op?)|v(?:ar(?:epsilon|phi|theta|rho)|dots|ec|ee|ert)|xi|u(?:nder[a-z]+|p(?:arrow|silon))|Upsilon)\z)");
    static const QRegularExpression inFormula(R"((?::math:`[^`]*|\$[^$\n]*)\z)");
    // A line end within a string of an example breaks the example in two.
    static const QRegularExpression inExampleString(R"((?:>>>|\.\.\.) [^\n"']*(?:"[^\n"]*|'[^\n']*)\z)");
    QList<std::pair<Range, bool>> escapes;
    for (const auto& match : escape.globalMatchView(literal)) {
        const QStringView before = literal.first(match.capturedStart()).right(200);
        const bool isCommand =
            (match.hasCaptured(1) && (command.matchView(match.capturedView(1)).hasMatch() ||
                                      inFormula.matchView(before).hasMatch())) ||
            (match.capturedView().startsWith(u"\\n") && inExampleString.matchView(before).hasMatch());
        escapes.emplace_back(Range{match.capturedStart(), match.capturedEnd()}, isCommand);
    }
    return escapes;
}

void checkEatenBackslash(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        const python::Symbol holder =
            entry.symbol ? check.library.documentationOf(entry.symbol).holder : python::Symbol();
        const Range range = holder ? holder.definition->docstring : Range();
        const QStringView literal = holder ? range.of(holder.module->text) : QStringView();
        const Index prefixSize = python::stringPrefixSize(literal, 0);
        if (!literal.contains(u'\\') || literal.left(prefixSize).contains(u'r', Qt::CaseInsensitive))
            continue;
        const auto escapes = escapesIn(literal);
        QList<Edit> doubling;
        for (const auto& [escape, isCommand] : escapes) {
            if (isCommand)
                doubling.append({{range.begin + escape.begin, range.begin + escape.begin}, "\\"});
        }
        // With no other escape in it, and in one piece, the literal means the same when it is raw.
        const bool mayBeRaw =
            doubling.size() == escapes.size() && prefixSize == 0 && literal.count(literal.left(3)) == 2;
        // Outside a formula, "\to" and "\nu" may be a tab and a line end that were meant.
        const bool isSure = literal.contains(u":math:") || literal.contains(u"math::") ||
                            literal.contains(u">>> ") || literal.count(u'$') > 1;
        for (const auto& [escape, isCommand] : escapes) {
            if (!isCommand)
                continue;
            check
                .report(holder.module->path, {range.begin + escape.begin, range.begin + escape.end},
                        Tr::tr("Python reads the start of “%1” as an escape, so the published text loses it.")
                            .arg(escape.of(literal)),
                        entry.entry.name)
                .fixes.append({mayBeRaw ? Tr::tr("Make the docstring raw") : Tr::tr("Double the backslashes"),
                               {{holder.module->path,
                                 mayBeRaw ? QList<Edit>{{{range.begin, range.begin}, "r"}} : doubling}},
                               mayBeRaw && isSure});
        }
    }
}

} // namespace

Rule eatenBackslash() {
    return {
        "eaten-backslash",
        Severity::Error,
        checkEatenBackslash,
        QT_TRANSLATE_NOOP(
            "Tr",
            "In a docstring that is not raw, Python turns the start of a command such as \\frac or \\beta into a control character, and \\n in an example into a line end."),
        {"//- maths.py\ndef half(x):\n    \"\"\"Give :math:`\\frac{x}{2}`.\"\"\"\n", "\"\"\"Give",
         "r\"\"\"Give"},
        Rule::RepairsMarkup};
}

} // namespace diglot::rules
