#include "python/module.h"

#include "text/line_index.h"

#include <algorithm>

namespace diglot::python {
namespace {

bool isDottedName(Tokens tokens) {
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (at % 2 == 0 ? tokens[at].type != Token::Name : !tokens[at].is(u"."))
            return false;
    }
    return tokens.size() % 2 == 1;
}

// One or more plain strings and nothing else, perhaps in parentheses.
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

class Scanner {
public:
    explicit Scanner(Module& module) : module_(module) {
        module_.definitions.append({Definition::Module,
                                    {},
                                    {0, module.text.size()},
                                    {},
                                    {},
                                    {module.text.size(), module.text.size()}});
        module_.definitionNumbers.insert({}, 0);
    }

    void run() {
        Tokenizer tokenizer(module_.text);
        for (QList<Token> tokens; tokenizer.nextLine(tokens);)
            readLine({tokens.constData(), size_t(tokens.size())});
    }

private:
    struct Scope {
        Index indent;
        Index definition; ///< -1 within a function, whose inner definitions nobody can import.
    };

    void readLine(Tokens tokens) {
        const Index lineStart = QStringView(module_.text).first(tokens[0].begin).lastIndexOf(u'\n') + 1;
        const QStringView indent = Range{lineStart, tokens[0].begin}.of(module_.text);
        while (indent.size() <= scopes_.last().indent)
            scopes_.removeLast();
        for (const Scope& scope : std::as_const(scopes_)) {
            if (scope.definition > 0)
                module_.definitions[scope.definition].extent.end = tokens.back().end();
        }
        if (std::exchange(bodyExpected_, -1) == scopes_.last().definition && scopes_.last().definition >= 0) {
            Definition& owner = module_.definitions[scopes_.last().definition];
            owner.bodyIndent = indent.toString();
            const Range opening =
                owner.kind == Definition::Module ? Range{lineStart, lineStart} : owner.docstring;
            owner.docstring = docstringIn(splitTokens(tokens, u";", 0).first()).value_or(opening);
        }
        const Tokens statement = tokens.subspan(tokens.size() > 1 && tokens[0].is(u"async") ? 1 : 0);
        if (decorators_.isEmpty())
            decoratorsBegin_ = tokens[0].begin;
        if (statement.size() > 1 && statement[0].is(u"@")) {
            decorators_.append(sourceOf(statement.subspan(1)));
            return;
        }
        if (statement.size() > 1 && (statement[0].is(u"def") || statement[0].is(u"class")))
            readDefinition(statement, tokens[0].begin, indent);
        else if (scopes_.size() == 1)
            std::ranges::for_each(splitTokens(tokens, u";", 0), [this](Tokens each) { readTopLevel(each); });
        decorators_.clear();
    }

    void readDefinition(Tokens tokens, Index begin, QStringView indent) {
        const Index parent = scopes_.last().definition;
        if (parent < 0 || module_.definitions[parent].kind > Definition::Class) {
            scopes_.append({indent.size(), -1});
            return;
        }
        const bool isMember = parent > 0;
        const auto colon = std::ranges::find_if(
            tokens, [](const Token& token) { return token.depth == 0 && token.is(u":"); });
        Definition definition{Definition::Class,
                              (isMember ? module_.definitions[parent].name + u'.' : QString()) +
                                  tokens[1].text.toString(),
                              {begin, tokens.back().end()},
                              readSignature(Tokens(tokens.begin(), colon))};
        QList<Parameter>& parameters = definition.signature.parameters;
        if (tokens[0].is(u"class")) {
            for (const Parameter& base : std::exchange(parameters, {}))
                definition.bases.append(base.name.section(u'[', 0, 0));
        } else {
            definition.kind = !isMember                   ? Definition::Function
                              : hasDecorator(u"property") ? Definition::Property
                                                          : Definition::Method;
            if (isMember && !hasDecorator(u"staticmethod") && !parameters.isEmpty() &&
                !parameters[0].name.startsWith(u'*'))
                parameters.removeFirst();
        }
        const Tokens body = colon == tokens.end() ? Tokens() : Tokens(colon + 1, tokens.end());
        const Index opening = body.empty() ? lineAt(module_.text, tokens.back().end()).end : body[0].begin;
        definition.decoratorsBegin = decoratorsBegin_;
        definition.hasBodyOnHeaderLine = !body.empty();
        definition.docstring =
            docstringIn(splitTokens(body, u";", 0).value(0)).value_or(Range{opening, opening});
        definition.bodyIndent = indent.toString() + (indent.startsWith(u'\t') ? "\t" : "    ");
        const Index number = module_.definitions.size();
        // A later definition replaces an earlier one, but a property's text is its getter's.
        if (!module_.definitionNumbers.contains(definition.name) ||
            !(hasDecorator(u".setter") || hasDecorator(u".deleter")))
            module_.definitionNumbers.insert(definition.name, number);
        module_.definitions.append(definition);
        scopes_.append({indent.size(), number});
        bodyExpected_ = body.empty() ? number : -1;
    }

    bool hasDecorator(QStringView ending) const {
        return std::ranges::any_of(decorators_,
                                   [ending](const QString& name) { return name.endsWith(ending); });
    }

    void readTopLevel(Tokens tokens) {
        if (tokens.size() < 2)
            return;
        if (tokens[0].is(u"import")) {
            readImports({}, tokens.subspan(1));
        } else if (tokens[0].is(u"from")) {
            const auto keyword = std::ranges::find(tokens, QStringView(u"import"), &Token::text);
            if (keyword != tokens.end())
                readImports(sourceOf({tokens.begin() + 1, keyword}).remove(u' '),
                            {keyword + 1, tokens.end()});
        } else if (tokens[0].is(u"__all__")) {
            readExports(tokens.subspan(1));
        } else if (tokens[0].type == Token::Name && tokens[1].is(u"=") && isDottedName(tokens.subspan(2))) {
            module_.aliases.insert(tokens[0].text.toString(), sourceOf(tokens.subspan(2)));
        }
    }

    void readImports(const QString& from, Tokens names) {
        const bool isBracketed = names.size() > 1 && names[0].is(u"(");
        for (const Tokens item : splitTokens(isBracketed ? names.subspan(1, names.size() - 2) : names, u",",
                                             isBracketed ? 1 : 0)) {
            const QList<Tokens> parts = splitTokens(item, u"as", isBracketed ? 1 : 0);
            const QString name = sourceOf(parts.value(0));
            const QString alias = sourceOf(parts.value(1));
            const QString package = name.section(u'.', 0, 0);
            if (name == u"*")
                module_.starImports.prepend(from);
            else if (!from.isEmpty())
                module_.imports.insert(alias.isEmpty() ? name : alias, {from, name});
            else
                module_.imports.insert(alias.isEmpty() ? package : alias,
                                       {alias.isEmpty() ? package : name, {}});
        }
    }

    void readExports(Tokens tokens) {
        QStringList names;
        for (const Token& token : tokens) {
            if (token.type == Token::String)
                names.append(token.text.sliced(1).chopped(1).toString());
            else if (token.type == Token::Name && !token.is(u"extend") && !token.is(u"append") &&
                     !token.is(u"sort"))
                exportsAreComputed_ = true;
        }
        module_.exported = module_.exported.value_or(QStringList()) + names;
        if (exportsAreComputed_)
            module_.exported.reset();
    }

    Module& module_;
    QList<Scope> scopes_{{-1, 0}};
    Index bodyExpected_ = 0;
    QStringList decorators_;
    Index decoratorsBegin_ = 0;
    bool exportsAreComputed_ = false;
};

} // namespace

Module Module::scan(const QString& path, const QString& text) {
    Module module{path, text};
    Scanner(module).run();
    return module;
}

const Definition* Module::find(const QString& name) const {
    const Index number = definitionNumbers.value(name, -1);
    return number < 0 ? nullptr : &definitions[number];
}

const Definition& Module::definitionAt(Index offset) const {
    return *std::find_if(definitions.rbegin(), definitions.rend() - 1,
                         [offset](const Definition& each) { return each.extent.touches(offset); });
}

std::optional<Signature> Module::signatureOf(const Definition& definition) const {
    if (definition.kind != Definition::Class)
        return definition.signature;
    for (const char* name : {".__init__", ".__new__"}) {
        if (const Definition* constructor = find(definition.name + name))
            return Signature{constructor->signature.parameters};
    }
    return {};
}

} // namespace diglot::python
