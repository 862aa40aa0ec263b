#include "python/signature.h"

#include "text/limits.h"

#include <QStringList>

#include <algorithm>

namespace diglot::python {
namespace {

Tokens::iterator find(Tokens tokens, QStringView text, int depth) {
    return std::ranges::find_if(tokens,
                                [&](const Token& token) { return token.depth == depth && token.is(text); });
}

Parameter readParameter(Tokens tokens) {
    const auto equals = find(tokens, u"=", 1);
    const Tokens declaration(tokens.begin(), equals);
    const auto colon = find(declaration, u":", 1);
    QString name = sourceOf({declaration.begin(), colon});
    if (name.contains(u' '))
        name.remove(u' ');
    return {std::move(name),
            colon == declaration.end() ? QString() : sourceOf({colon + 1, declaration.end()}),
            equals == tokens.end() ? QString() : sourceOf({equals + 1, tokens.end()})};
}

} // namespace

QString sourceOf(Tokens tokens) {
    if (tokens.size() < 2)
        return tokens.empty() ? QString() : tokens[0].text.toString();
    QString text;
    text.reserve(tokens.back().end() - tokens.front().begin);
    Index end = 0;
    for (const Token& token : tokens) {
        if (!text.isEmpty() && token.begin > end && !QStringView(u")]}").contains(token.text[0]) &&
            !QStringView(u"([{").contains(text.back()))
            text += u' ';
        text += token.text;
        end = token.end();
    }
    return text;
}

QList<Tokens> splitTokens(Tokens tokens, QStringView separator, int depth) {
    constexpr size_t usualParts = 8;
    QList<Tokens> parts;
    parts.reserve(Index(std::min(tokens.size(), usualParts)));
    auto begin = tokens.begin();
    // The commas between "lambda" and its colon divide the lambda's own parameters.
    bool inLambda = false;
    for (auto token = begin; token != tokens.end(); ++token) {
        if (token->depth != depth)
            continue;
        if (token->is(separator) && !inLambda) {
            parts.append(Tokens(begin, token));
            begin = token + 1;
        }
        inLambda = token->is(u"lambda") || (inLambda && !token->is(u":"));
    }
    if (begin != tokens.end())
        parts.append(Tokens(begin, tokens.end()));
    return parts;
}

Signature readSignature(Tokens tokens) {
    Signature signature;
    const auto open = find(tokens, u"(", 0);
    if (open == tokens.end())
        return signature;
    const auto close =
        std::find_if(open + 1, tokens.end(), [](const Token& token) { return token.depth == 0; });
    const QList<Tokens> parts = splitTokens({open + 1, close}, u",", 1);
    signature.parameters.reserve(parts.size());
    for (const Tokens part : parts) {
        if (!part.empty() && signature.parameters.size() < maxParameters)
            signature.parameters.append(readParameter(part));
    }
    if (const auto arrow = find(tokens, u"->", 0); arrow != tokens.end())
        signature.returns = sourceOf({arrow + 1, tokens.end()});
    return signature;
}

Signature readSignature(QStringView text) {
    const QString plain = text.toString()
                              .replace(u"\\*"_s, u"*"_s)
                              .replace(u'，', u',')
                              .replace(u'（', u'(')
                              .replace(u'）', u')');
    QList<Token> tokens;
    Tokenizer(plain).nextLine(tokens);
    return readSignature(Tokens(tokens.constData(), tokens.size()));
}

Signature Signature::withoutAnnotations() const {
    Signature plain{parameters};
    for (Parameter& parameter : plain.parameters)
        parameter.annotation.clear();
    return plain;
}

QString Signature::toString() const {
    QStringList parts;
    for (const Parameter& parameter : parameters) {
        const QString equals = parameter.annotation.isEmpty() ? "=" : " = ";
        parts.append(parameter.name + (parameter.annotation.isEmpty() ? "" : ": " + parameter.annotation) +
                     (parameter.defaultValue.isEmpty() ? "" : equals + parameter.defaultValue));
    }
    return u'(' + parts.join(", ") + u')' + (returns.isEmpty() ? "" : " → " + returns);
}

} // namespace diglot::python
