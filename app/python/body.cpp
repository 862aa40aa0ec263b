#include "python/body.h"

#include "text/line_index.h"

#include <algorithm>

namespace diglot::python {
namespace {

void readRaise(Body& body, Tokens after) {
    const auto end = std::ranges::find_if(after, [](const Token& token) {
        return !token.is(u".") && (token.type != Token::Name || token.is(u"from"));
    });
    // A name in lower case is a variable that holds an exception, and says nothing of its class.
    if (const QString name = sourceOf({after.begin(), end});
        end != after.begin() && (end - 1)->text[0].isUpper())
        body.raised.append(name);
}

void readLine(Body& body, Tokens tokens) {
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Tokens after = tokens.subspan(at + 1);
        if (tokens[at].is(u"raise"))
            readRaise(body, after);
        body.yields |= tokens[at].is(u"yield");
        body.returnsValue |=
            tokens[at].is(u"return") && !after.empty() && !(after.size() == 1 && after[0].is(u"None"));
    }
    if (tokens.size() > 4 && tokens[0].is(u"self") && tokens[1].is(u".") &&
        (tokens[3].is(u"=") || tokens[3].is(u":")))
        body.attributes.append(
            {tokens[2].text.toString(),
             tokens[3].is(u":") ? sourceOf(splitTokens(tokens.subspan(4), u"=", 0).value(0)) : QString(),
             sourceOf(splitTokens(tokens, u"=", 0).value(1))});
}

} // namespace

Body Body::of(const Module& module, const Definition& function) {
    Body body;
    const QStringView text = function.extent.of(module.text);
    Tokenizer tokenizer(text);
    Index innerIndent = -1;
    for (QList<Token> tokens; tokenizer.nextLine(tokens);) {
        const Index indent = tokens[0].begin - lineAt(text, tokens[0].begin).begin;
        if (innerIndent >= 0 && indent > innerIndent)
            continue;
        const bool opensInner = tokens[0].begin > 0 && (tokens[0].is(u"def") || tokens[0].is(u"class") ||
                                                        (tokens.size() > 1 && tokens[1].is(u"def")));
        innerIndent = opensInner ? indent : -1;
        if (!opensInner)
            readLine(body, {tokens.constData(), size_t(tokens.size())});
    }
    body.raised.removeDuplicates();
    QSet<QString> names;
    for (const Parameter& attribute : std::exchange(body.attributes, {})) {
        if (!names.contains(attribute.name))
            body.attributes.append(attribute);
        names.insert(attribute.name);
    }
    return body;
}

} // namespace diglot::python
