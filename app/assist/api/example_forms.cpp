#include "assist/api/example_forms.h"

#include "markup/flavours.h"
#include "python/signature.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

const QString outputMark = u"# => "_s;

bool hasPrompts(const QString& code) {
    return code.startsWith(u">>>") || code.contains(u"\n>>>");
}

QString withoutPrompts(const QString& session) {
    QStringList lines = session.split(u'\n');
    for (QString& line : lines) {
        if (line.startsWith(u">>>") || line == u"..." || line.startsWith(u"... "))
            line.remove(0, 4);
        else if (!line.isEmpty())
            line.prepend(outputMark);
    }
    return lines.join(u'\n');
}

QString withPrompts(const QString& code) {
    static const QStringList clauses{"else", "elif", "except", "finally"};
    // The lines that go on with a statement: within its brackets or strings, indented, or after a decorator.
    const LineIndex index(code);
    QList<bool> continues(index.count());
    python::Tokenizer tokenizer(code);
    bool followsDecorator = false;
    for (QList<python::Token> tokens; tokenizer.nextLine(tokens);) {
        const Index first = index.lineOf(tokens.first().begin);
        continues[first] = followsDecorator || tokens.first().begin > index.line(first).begin ||
                           clauses.contains(tokens.first().text);
        std::fill(continues.begin() + first + 1, continues.begin() + index.lineOf(tokens.last().end()) + 1,
                  true);
        followsDecorator = tokens.first().is(u"@");
    }
    QStringList lines = code.split(u'\n');
    for (Index at = lines.size() - 1; at >= 0; --at) {
        QString& line = lines[at];
        continues[at] |= line.startsWith(u' ') || (line.isEmpty() && continues.value(at + 1));
        if (line.startsWith(outputMark))
            line.remove(0, outputMark.size());
        else if (continues[at])
            line.prepend(line.isEmpty() ? "..." : "... ");
        else if (!line.isEmpty())
            line.prepend(">>> ");
    }
    return lines.join(u'\n');
}

QString indentedAfterFirst(QString text, const QString& indent) {
    static const QRegularExpression lineStart(R"(\n(?=[^\n]))");
    return text.replace(lineStart, u'\n' + indent);
}

} // namespace

std::optional<Edit> convertedExample(const Reading& reading, Index offset, bool keepsPrompts) {
    const Blocks& blocks = reading.blocks;
    const auto found = std::ranges::find_if(blocks, [&](const Block& block) {
        return block.type == Block::Code && block.isOwn() &&
               Range{lineAt(reading.text, block.range.begin).begin, block.range.end}.touches(offset);
    });
    if (found == blocks.end() || formatOf(reading.id) == Format::Markdown)
        return {};
    const QString indent = leadingSpace(lineAt(reading.text, found->range.begin).of(reading.text)).toString();
    if (found->node.kind != Kind::DoctestBlock) {
        const bool isPython =
            found->node.get("language").startsWith(u"py") &&
            found->node.place.range.of(reading.text).startsWith(isInMarkdown(reading) ? u"```" : u"..");
        const QString& code = found->node.text;
        return isPython ? std::optional(
                              Edit{found->node.place.range,
                                   indentedAfterFirst(hasPrompts(code) ? code : withPrompts(code), indent)})
                        : std::nullopt;
    }
    auto first = found;
    while (first != blocks.begin() && (first - 1)->node.kind == Kind::DoctestBlock)
        --first;
    QStringList parts;
    auto end = first;
    for (; end != blocks.end() && end->node.kind == Kind::DoctestBlock; ++end)
        parts.append(end->node.text);
    const QString session = parts.join("\n\n");
    const QString code = keepsPrompts ? session : withoutPrompts(session);
    return Edit{{first->node.place.range.begin, (end - 1)->range.end},
                isInMarkdown(reading)
                    ? indentedAfterFirst("```python\n" + code + "\n```", indent)
                    : indentedAfterFirst(".. code-block:: python\n\n" + code, indent + "    ")};
}

QStringList statementsOf(const QString& example) {
    const QString code = hasPrompts(example) ? withoutPrompts(example) : example;
    QStringList statements;
    python::Tokenizer tokenizer(code);
    for (QList<python::Token> tokens; tokenizer.nextLine(tokens);)
        statements.append(python::sourceOf({tokens.constData(), size_t(tokens.size())}));
    return statements;
}

} // namespace diglot
