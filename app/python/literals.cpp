#include "python/literals.h"

#include "python/signature.h"
#include "python/string_literal.h"
#include "text/limits.h"

namespace diglot::python {
namespace {

constexpr int maxDepth = 16;

Index weightOf(const QVariant& value) {
    if (value.typeId() == QMetaType::QString)
        return value.toString().size();
    Index weight = 0;
    for (const QVariant& item : value.toList() + value.toMap().values())
        weight += 32 + weightOf(item);
    return weight;
}

QVariant stringOf(Tokens tokens) {
    QString value;
    for (const Token& token : tokens) {
        const bool isPlain =
            token.type == Token::String &&
            !token.text.first(stringPrefixSize(token.text, 0)).contains(u'f', Qt::CaseInsensitive);
        const auto literal = isPlain ? StringLiteral::read(token.text) : std::nullopt;
        if (!literal)
            return {};
        for (const Unit& unit : literal->units)
            value += unit.value;
    }
    return value;
}

/// Evaluates the expressions of one file.
struct Evaluator {
    QVariant copyOf(const QVariant& value);
    QVariant sum(const QVariant& left, const QVariant& right);
    QVariant valueOf(Tokens tokens);

    const QVariantMap& names;
    Index copied = 0;
};

// Lines such as `a = a + a` or `a = [a, a]` would double a value without end.
QVariant Evaluator::copyOf(const QVariant& value) {
    return copied <= maxSubstitutedWeight && (copied += weightOf(value)) <= maxSubstitutedWeight ? value
                                                                                                 : QVariant();
}

QVariant Evaluator::sum(const QVariant& left, const QVariant& right) {
    const int type = copyOf(left).typeId();
    if (type == QMetaType::QString && right.typeId() == QMetaType::QString)
        return left.toString() + right.toString();
    // The known part of a list is still of use.
    return type == QMetaType::QVariantList ? left.toList() + right.toList() : QVariant();
}

QVariant Evaluator::valueOf(Tokens tokens) {
    if (tokens.empty() || tokens[0].depth > maxDepth)
        return {};
    const int depth = tokens[0].depth;
    if (const QList<Tokens> terms = splitTokens(tokens, u"+", depth); terms.size() > 1) {
        return std::accumulate(
            terms.begin() + 1, terms.end(), valueOf(terms[0]),
            [this](const QVariant& total, Tokens term) { return sum(total, valueOf(term)); });
    }
    if (tokens.size() == 1 && tokens[0].type == Token::Name)
        return tokens[0].is(u"True")    ? QVariant(true)
               : tokens[0].is(u"False") ? QVariant(false)
                                        : copyOf(names.value(tokens[0].text.toString()));
    const bool isBracketed = tokens.size() > 1 && QStringView(u"([{").contains(tokens[0].text) &&
                             std::ranges::count(tokens, depth, &Token::depth) == 2;
    if (!isBracketed)
        return stringOf(tokens);
    const Tokens inner = tokens.subspan(1, tokens.size() - 2);
    QVariantList list;
    QVariantMap map;
    for (const Tokens item : splitTokens(inner, u",", depth + 1)) {
        if (const QList<Tokens> pair = splitTokens(item, u":", depth + 1); pair.size() == 2)
            map.insert(valueOf(pair[0]).toString(), valueOf(pair[1]));
        else
            list.append(valueOf(item));
    }
    if (tokens[0].is(u"(") && list.size() == 1 && !inner.back().is(u","))
        return list[0];
    return map.isEmpty() ? QVariant(list) : map;
}

} // namespace

Literals Literals::read(const QString& text) {
    Literals literals;
    Evaluator evaluator{literals.values};
    Tokenizer tokenizer(text);
    for (QList<Token> line; tokenizer.nextLine(line);) {
        const Tokens tokens(line.constData(), line.size());
        for (const Token& token : tokens) {
            if (token.type == Token::String && token.text.size() < 64)
                literals.strings.insert(stringOf({&token, 1}).toString());
        }
        // An indented statement may or may not run.
        if (tokens.size() < 3 || (tokens[0].begin > 0 && text[tokens[0].begin - 1] != u'\n'))
            continue;
        const QString name = tokens[0].text.toString();
        const QVariant old = literals.values.value(name);
        if (tokens[1].is(u"="))
            literals.values[name] = evaluator.valueOf(tokens.subspan(2));
        else if (tokens[1].is(u"+="))
            literals.values[name] = evaluator.sum(old, evaluator.valueOf(tokens.subspan(2)));
        else if (tokens[1].is(u".") && tokens[2].is(u"extend"))
            literals.values[name] = evaluator.sum(old, evaluator.valueOf(tokens.subspan(3)));
        else if (tokens[1].is(u".") && tokens[2].is(u"append"))
            literals.values[name] = evaluator.sum(old, QVariantList{evaluator.valueOf(tokens.subspan(3))});
    }
    return literals;
}

} // namespace diglot::python
