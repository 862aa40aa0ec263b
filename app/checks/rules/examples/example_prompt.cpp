#include "checks/check.h"
#include "python/signature.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

bool leavesLineOpen(const QString& statement) {
    QList<python::Token> tokens;
    python::Tokenizer(statement).nextLine(tokens);
    return statement.endsWith(u'\\') ||
           (!tokens.isEmpty() &&
            (tokens.last().depth > 0 || QStringView(u"([{").contains(tokens.last().text)));
}

void checkPromptsOf(Check& check, const Reading& reading, const Block& block) {
    static const QRegularExpression prompt(R"(\G[ \t]*(>{2,4}|\.{3,4})?( ?)(.*))");
    static const QRegularExpression clause(R"(\A(?:  +[^\s#]|(?:else|elif|except|finally)\b))");
    constexpr Index longestStatement = 4000;
    const QString goesOn = Tr::tr("This line goes on with the statement above, so its prompt is “...”.");
    QString statement;
    QList<Edit> continuations;
    for (Index at = lineAt(reading.text, block.range.begin).begin; at < block.range.end;
         at = lineAt(reading.text, at).end + 1) {
        const auto match = prompt.match(reading.text, at);
        const QString mark = match.captured(1);
        const QString code = match.captured(3);
        const Range range{match.capturedStart(1), match.capturedEnd(2)};
        const bool isOpen = statement.size() < longestStatement && leavesLineOpen(statement);
        if (mark.startsWith(u'>') && (mark != u">>>" || (match.capturedLength(2) == 0 && !code.isEmpty())))
            offerReplacement(check.report(reading.id, range, Tr::tr("A prompt is three “>” and a space.")),
                             ">>> ", false);
        else if (mark == u">>>" && !statement.isEmpty() &&
                 (isOpen || statement.startsWith(u'@') || clause.match(code).hasMatch()))
            continuations.append({{range.begin, range.begin + mark.size()}, "..."});
        else if (mark.isEmpty() && isOpen && !code.isEmpty())
            check.report(reading.id, {match.capturedStart(3), match.capturedEnd(3)}, goesOn);
        statement = mark.isEmpty() ? QString() : isOpen ? statement + u'\n' + code : code;
    }
    // Readers and copy buttons cope with this, and only doctest does not. One note serves the whole example.
    if (!continuations.isEmpty()) {
        Problem& problem = check.report(reading.id, continuations.first().range, goesOn);
        problem.severity = Severity::Info;
        problem.fixes.append({Tr::tr("Change to “%1”").arg("..."), {{reading.id, continuations}}});
    }
}

void checkExamplePrompt(Check& check) {
    static const QRegularExpression session(R"(\A\s*>{2,4} ?[\w#])");
    for (const Reading* reading : check.documents) {
        for (const Block& block : reading->blocks) {
            const bool isExample = block.node.kind == Kind::DoctestBlock || block.role == u"examples";
            if (isExample && block.isOwn() && (block.type == Block::Code || block.type == Block::Paragraph) &&
                session.match(block.node.plainText()).hasMatch())
                checkPromptsOf(check, *reading, block);
        }
    }
}

} // namespace

Rule examplePrompt() {
    return {
        "example-prompt",
        Severity::Warning,
        checkExamplePrompt,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An example's prompts are out of form, so doctest cannot run it and a copy button takes the wrong lines."),
        {"//- page.rst\n>>> for x in range(2):\n>>>     print(x)\n", ">>>     print", "...     print"}};
}

} // namespace diglot::rules
