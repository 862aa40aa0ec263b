#include "checks/check.h"
#include "python/signature.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

bool leavesStatementOpen(const QString& statement) {
    QList<python::Token> tokens;
    python::Tokenizer(statement).nextLine(tokens);
    const bool isInBrackets =
        !tokens.isEmpty() && (tokens.last().depth > 0 || QStringView(u"([{").contains(tokens.last().text));
    return isInBrackets || (!tokens.isEmpty() && tokens.last().is(u":")) || statement.endsWith(u'\\');
}

void checkPromptsOf(Check& check, const Reading& reading, const Block& block) {
    static const QRegularExpression prompt(R"(\G[ \t]*(>{2,4}|\.{3,4})?( ?)(.*))");
    QString statement;
    for (Index at = lineAt(reading.text, block.range.begin).begin; at < block.range.end;
         at = lineAt(reading.text, at).end + 1) {
        const auto match = prompt.match(reading.text, at);
        const QString mark = match.captured(1);
        const Range range{match.capturedStart(1), match.capturedEnd(2)};
        const bool isOpen = leavesStatementOpen(statement);
        if (mark.startsWith(u'>') &&
            (mark != u">>>" || (match.capturedLength(2) == 0 && match.capturedLength(3) > 0))) {
            offerReplacement(
                check.report(reading.address, range, Tr::tr("A prompt is three “>” and a space.")), ">>> ",
                false);
        } else if (mark == u">>>" &&
                   (isOpen || (match.captured(3).startsWith(u"  ") && !statement.isEmpty())) &&
                   !match.captured(3).trimmed().startsWith(u'#')) {
            offerReplacement(
                check.report(reading.address, range,
                             Tr::tr("This line goes on with the statement above, so its prompt is “...”.")),
                "... ", false);
            statement += u'\n' + match.captured(3);
            continue;
        } else if (mark.isEmpty() && isOpen && match.capturedLength(3) > 0) {
            check.report(reading.address, {match.capturedStart(3), match.capturedEnd(3)},
                         Tr::tr("This line goes on with the statement above, so its prompt is “...”."));
        }
        statement = mark.startsWith(u'>') ? match.captured(3)
                    : mark == u"..." && statement.size() < 4000 && !statement.isEmpty()
                        ? statement + u'\n' + match.captured(3)
                        : QString();
        // The body of a compound statement is a statement of its own.
        if (mark == u"..." && !leavesStatementOpen(statement.section(u'\n', -1).trimmed()) &&
            statement.section(u'\n', 0, 0).endsWith(u':'))
            statement = "pass";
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
