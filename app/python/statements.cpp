#include "python/statements.h"

#include "python/string_literal.h"
#include "text/limits.h"

#include <algorithm>

namespace diglot::python {
namespace {

QString stringIn(const Module& module, Tokens tokens) {
    const auto range = docstringIn(tokens);
    return range ? stringValue(range->of(module.text)).value_or(QString()) : QString();
}

void readImports(Module& module, const QString& from, Tokens names) {
    const bool isBracketed = names.size() > 1 && names[0].is(u"(");
    const int depth = isBracketed ? 1 : 0;
    for (const Tokens item :
         splitTokens(isBracketed ? names.subspan(1, names.size() - 2) : names, u",", depth)) {
        const QList<Tokens> parts = splitTokens(item, u"as", depth);
        const QString name = sourceOf(parts.value(0));
        const QString alias = sourceOf(parts.value(1));
        const QString package = name.left(name.indexOf(u'.'));
        if (name == u"*" && module.starImports.size() == maxStarImports)
            continue;
        if (name == u"*")
            module.starImports.prepend(from);
        else if (!from.isEmpty())
            module.imports.insert(alias.isEmpty() ? name : alias, {from, name});
        else
            module.imports.insert(alias.isEmpty() ? package : alias, {alias.isEmpty() ? package : name, {}});
    }
}

// `tokens` follow the name `__all__`.
void readExports(Module& module, Tokens tokens) {
    // Each removal searches the whole list.
    constexpr Index longestSearched = 2000;
    const bool removes = tokens.size() > 1 && tokens[1].is(u"remove");
    Exports& exports = module.exports ? *module.exports : module.exports.emplace();
    const auto equals = std::ranges::find(tokens, QStringView(u"="), &Token::text);
    const size_t start = tokens[0].is(u".") ? 2 : tokens[0].is(u":") ? equals - tokens.begin() : 1;
    QStringList dotted;
    for (size_t at = start; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.type == Token::String && removes && exports.names.size() > longestSearched) {
            exports.isComputed = true;
        } else if (token.type == Token::String && removes) {
            exports.names.removeAll(stringIn(module, {&token, 1}));
        } else if (token.type == Token::String) {
            exports.names.append(stringIn(module, {&token, 1}));
        } else if (token.type == Token::Name && at + 1 < tokens.size() && tokens[at + 1].is(u".")) {
            dotted.append(token.text.toString());
        } else if (token.is(u"__all__") && !dotted.isEmpty()) {
            exports.modules.append(std::exchange(dotted, {}).join(u'.'));
        } else if (token.type == Token::Name) {
            exports.isComputed |=
                !QStringList{"__all__", "list", "tuple", "set", "sorted"}.contains(token.text);
        }
    }
}

void assignText(Module& module, TextAssignment assignment, Tokens text, const Signature& signature = {}) {
    if (const auto literal = docstringIn(text)) {
        assignment.literal = module.definitions.size();
        const QString name = (assignment.target.isEmpty() ? QString() : assignment.target + u'.') + "__doc__";
        module.definitionNumbers.insert(name, assignment.literal);
        module.definitions.append({Definition::AssignedText, name, *literal, signature, {}, *literal});
    } else if (text.size() > 2 && text.back().is(u"__doc__") && isDottedName(text)) {
        assignment.lender = sourceOf(text.first(text.size() - 2));
    }
    module.textAssignments.insert(assignment.target.section(u'.', -1), assignment);
}

// Calls such as `add_docstr(target, "text")` and `add_doc_and_signature("name", "text", "def name(x)")`.
// `bound` is the name that the call's result is assigned to, if any.
void readTextCall(Module& module, Tokens tokens, const QString& bound) {
    const auto open = std::ranges::find(tokens, QStringView(u"("), &Token::text);
    if (open == tokens.begin() || open == tokens.end() || !tokens.back().is(u")") ||
        !isTextSetter((open - 1)->text) || !isDottedName({tokens.begin(), open}))
        return;
    const QList<Tokens> arguments = splitTokens({open + 1, tokens.end() - 1}, u",", 1);
    if (arguments.size() < 2 || !(isDottedName(arguments[0]) || docstringIn(arguments[0])))
        return;
    const bool isQuoted = !isDottedName(arguments[0]);
    const QString target = isQuoted ? stringIn(module, arguments[0]) : sourceOf(arguments[0]);
    const QString third = stringIn(module, arguments.value(2)).trimmed();
    if (!bound.isEmpty())
        assignText(module, {bound}, arguments[1]);
    else if (third.startsWith(u"def "))
        assignText(module, {target, isQuoted}, arguments[1],
                   readSignature(QStringView(third).chopped(third.endsWith(u':') ? 1 : 0)));
    else if (!isQuoted || arguments.size() == 2)
        assignText(module, {target, isQuoted}, arguments[1]);
    else if (!third.isEmpty()) // NumPy names the module, then the object.
        assignText(module, {target + u'.' + stringIn(module, arguments[1]), true}, arguments[2]);
}

void addVariable(Module& module, Index owner, Tokens tokens, Tokens::iterator equals,
                 const StatementLine& line) {
    const QString& scope = module.definitions.at(owner).name;
    const QString name = (scope.isEmpty() ? scope : scope + u'.') + tokens[0].text;
    const Tokens value = equals == tokens.end() ? Tokens() : Tokens(equals + 1, tokens.end());
    Definition variable{Definition::Variable, name,       {tokens[0].begin, tokens.back().end()}, {}, {},
                        {line.end, line.end}, line.indent};
    variable.decoratorsBegin = tokens[0].begin;
    if (tokens[1].is(u":"))
        variable.signature.returns = sourceOf({tokens.begin() + 2, equals});
    if (!value.empty())
        variable.value = {value.front().begin, value.back().end()};
    if (isDottedName(value))
        module.aliases.insert(name, sourceOf(value));
    if (!module.definitionNumbers.contains(name))
        module.definitionNumbers.insert(name, module.definitions.size());
    module.definitions[owner].members.append(module.definitions.size());
    module.definitions.append(std::move(variable));
    readTextCall(module, value, name);
}

} // namespace

bool isDottedName(Tokens tokens) {
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (at % 2 == 0 ? tokens[at].type != Token::Name : !tokens[at].is(u"."))
            return false;
    }
    return tokens.size() % 2 == 1;
}

bool isTextSetter(QStringView function) {
    return function.contains(u"add_doc") || function.contains(u"add_newdoc") || function.contains(u"set_doc");
}

std::optional<Range> docstringIn(Tokens tokens) {
    while (tokens.size() > 2 && tokens.front().is(u"(") && tokens.back().is(u")"))
        tokens = tokens.subspan(1, tokens.size() - 2);
    const auto isPlainString = [](const Token& token) {
        return token.type == Token::String &&
               std::ranges::all_of(token.text.first(stringPrefixSize(token.text, 0)),
                                   [](QChar letter) { return QStringView(u"rRuU").contains(letter); });
    };
    if (tokens.empty() || !std::ranges::all_of(tokens, isPlainString))
        return {};
    return Range{tokens.front().begin, tokens.back().end()};
}

void readStatement(Module& module, Index owner, Tokens tokens, const StatementLine& line) {
    if (tokens.size() < 2 || tokens[0].type != Token::Name)
        return;
    const auto outermost = [&tokens](QStringView first, QStringView second) {
        return std::ranges::find_if(tokens, [=](const Token& token) {
            return token.depth == 0 && (token.is(first) || token.is(second));
        });
    };
    static constexpr QStringView clauses[] = {u"if",      u"elif", u"else", u"try",  u"except",
                                              u"finally", u"with", u"for",  u"while"};
    if (std::ranges::find(clauses, tokens[0].text) != std::end(clauses)) {
        const auto colon = outermost(u":", u":");
        if (colon == tokens.end() || colon + 1 == tokens.end() ||
            std::ranges::find(clauses, (colon + 1)->text) != std::end(clauses))
            return;
        return readStatement(module, owner, {colon + 1, tokens.end()}, line);
    }
    const auto equals = outermost(u"=", u"+=");
    const Tokens target(tokens.begin(), equals);
    if (owner == 0 && tokens[0].is(u"import")) {
        readImports(module, {}, tokens.subspan(1));
    } else if (const auto keyword = outermost(u"import", u"import");
               tokens[0].is(u"from") && keyword != tokens.end()) {
        if (owner == 0)
            readImports(module, sourceOf({tokens.begin() + 1, keyword}).remove(u' '),
                        {keyword + 1, tokens.end()});
    } else if (owner == 0 && tokens[0].is(u"__all__")) {
        readExports(module, tokens.subspan(1));
    } else if (equals != tokens.end() && target.back().is(u"__doc__") && isDottedName(target)) {
        QStringList names{module.definitions.at(owner).name,
                          sourceOf(target.first(std::max<size_t>(target.size(), 2) - 2))};
        names.removeAll(QString());
        assignText(module, {names.join(u'.')},
                   equals->is(u"=") ? Tokens(equals + 1, tokens.end()) : Tokens());
    } else if (tokens.size() > 2 && (tokens[1].is(u"=") || tokens[1].is(u":"))) {
        addVariable(module, owner, tokens, equals, line);
    } else {
        readTextCall(module, tokens, {});
    }
}

} // namespace diglot::python
