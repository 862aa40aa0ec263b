#include "python/module.h"

#include "python/statements.h"
#include "python/variable_comments.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QStringBuilder>

#include <algorithm>

namespace diglot::python {
namespace {

// Python compares identifiers in this form.
QString identifier(QStringView written) {
    return written.toString().normalized(QString::NormalizationForm_KC);
}

// Every definition has an indentation, and nearly all can share their characters.
QString spaces(Index count) {
    static constexpr QStringView shared = u"                                ";
    return count <= shared.size() ? QString::fromRawData(shared.data(), count) : QString(count, u' ');
}

bool isSpaces(QStringView indent) {
    return std::ranges::all_of(indent, [](QChar each) { return each == u' '; });
}

QString keptIndent(QStringView indent) {
    return isSpaces(indent) ? spaces(indent.size()) : indent.toString();
}

// Nearly every line is one statement, which needs no list.
Tokens firstStatementOf(Tokens tokens) {
    const bool isDivided =
        std::ranges::any_of(tokens, [](const Token& token) { return token.text[0] == u';'; });
    return isDivided ? splitTokens(tokens, u";", 0).value(0) : tokens;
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
        for (QList<Token> tokens; tokenizer.nextLine(tokens); previousEnd_ = tokens.last().end())
            readLine({tokens.constData(), size_t(tokens.size())});
    }

private:
    struct Scope {
        Index indent;
        Index definition; ///< -1 within a function, whose inner definitions nobody can import.
    };

    struct Constructor {
        Index definition = -1;
        Index type = -1;
        QStringView self;
    };

    void readLine(Tokens tokens) {
        const QStringView text = module_.text;
        Index indentBegin = tokens[0].begin;
        while (indentBegin > 0 && text[indentBegin - 1] != u'\n' && text[indentBegin - 1] != u'\f')
            --indentBegin;
        const QStringView indent = Range{indentBegin, tokens[0].begin}.of(text);
        while (indent.size() <= scopes_.last().indent)
            scopes_.removeLast();
        for (const Scope& scope : std::as_const(scopes_)) {
            if (scope.definition > 0)
                module_.definitions[scope.definition].extent.end = tokens.back().end();
        }
        const Index owner = scopes_.last().definition;
        if (std::exchange(bodyExpected_, -1) == owner && owner >= 0) {
            Definition& definition = module_.definitions[owner];
            definition.bodyIndent = keptIndent(indent);
            const Index lineStart = owner == 0 ? lineAt(text, indentBegin).begin : 0;
            const Range opening = owner == 0 ? Range{lineStart, lineStart} : definition.docstring;
            definition.docstring = docstringIn(firstStatementOf(tokens)).value_or(opening);
        }
        const Index variable = std::exchange(lastVariable_, -1);
        const auto attribute = lastAttribute_ ? std::exchange(lastAttribute_, {}) : std::nullopt;
        const Tokens statement = tokens.subspan(tokens.size() > 1 && tokens[0].is(u"async") ? 1 : 0);
        const bool isImportable = owner >= 0 && module_.definitions.at(owner).kind <= Definition::Class &&
                                  module_.definitions.at(owner).name.size() <= maxNameSize;
        if (decorators_.isEmpty())
            decoratorsBegin_ = tokens[0].begin;
        if (statement.size() > 1 && statement[0].is(u"@"))
            return decorators_.append(sourceOf(statement.subspan(1)));
        if (statement.size() > 1 && (statement[0].is(u"def") || statement[0].is(u"class"))) {
            if (isImportable)
                readDefinition(statement, tokens[0].begin, indent);
            else
                scopes_.append({indent.size(), -1});
        } else if (isImportable) {
            readStatements(tokens, owner, indent, variable);
        } else if (owner == constructor_.definition && owner > 0) {
            readInConstructor(tokens, indent, variable, attribute);
        }
        decorators_.clear();
    }

    void readStatements(Tokens tokens, Index owner, QStringView indent, Index variableAbove) {
        if (const auto text = docstringIn(tokens); text && variableAbove > 0)
            return documentVariable(variableAbove, *text);
        const Index known = module_.definitions.size();
        const StatementLine line{keptIndent(indent), lineAt(module_.text, tokens.back().end()).end};
        for (const Tokens statement : splitTokens(tokens, u";", 0))
            readStatement(module_, owner, statement, line);
        if (module_.definitions.size() == known ||
            module_.definitions.constLast().kind != Definition::Variable)
            return;
        lastVariable_ = module_.definitions.size() - 1;
        Definition& added = module_.definitions.last();
        added.comment = commentsOn(module_.text, {tokens[0].begin, tokens.back().end()}, previousEnd_);
        if (!added.comment.isEmpty())
            claimName(lastVariable_);
    }

    // An attribute counts only if it is documented, so one without a comment waits for the next line.
    void readInConstructor(Tokens tokens, QStringView indent, Index variableAbove,
                           const std::optional<Definition>& attributeAbove) {
        if (const auto text = docstringIn(tokens); text && (attributeAbove || variableAbove > 0))
            return documentVariable(attributeAbove ? addAttribute(*attributeAbove) : variableAbove, *text);
        if (tokens.size() < 5 || !tokens[0].is(constructor_.self) || !tokens[1].is(u".") ||
            tokens[2].type != Token::Name || !(tokens[3].is(u"=") || tokens[3].is(u":")))
            return;
        const Range extent{tokens[0].begin, tokens.back().end()};
        const Index lineEnd = lineAt(module_.text, extent.end).end;
        Definition attribute{Definition::Variable,
                             module_.definitions.at(constructor_.type).name + u'.' +
                                 identifier(tokens[2].text),
                             extent,
                             {},
                             {},
                             {lineEnd, lineEnd},
                             indent.toString()};
        attribute.decoratorsBegin = extent.begin;
        attribute.comment = commentsOn(module_.text, extent, previousEnd_);
        attribute.isInstanceAttribute = true;
        if (attribute.comment.isEmpty())
            lastAttribute_ = attribute;
        else
            lastVariable_ = addAttribute(attribute);
    }

    Index addAttribute(const Definition& attribute) {
        const Index number = module_.definitions.size();
        module_.definitions[constructor_.type].members.append(number);
        module_.definitions.append(attribute);
        claimName(number);
        return number;
    }

    // Sphinx takes a string under an assignment for the variable's docstring.
    void documentVariable(Index number, Range text) {
        module_.definitions[number].docstring = text;
        module_.definitions[number].extent.end = text.end;
        claimName(number);
    }

    // A name may be assigned several times, and stands for the first assignment that is documented.
    void claimName(Index number) {
        const QString name = module_.definitions.at(number).name;
        const Index holder = module_.definitionNumbers.value(name, -1);
        if (holder >= 0) {
            const Definition& earlier = module_.definitions.at(holder);
            if (holder == number || earlier.kind != Definition::Variable || !earlier.docstring.isEmpty() ||
                !earlier.comment.isEmpty())
                return;
        }
        module_.definitions[number].replaced = holder;
        module_.definitionNumbers.insert(name, number);
    }

    void readDefinition(Tokens tokens, Index begin, QStringView indent) {
        const Index parent = scopes_.last().definition;
        const auto colon = std::ranges::find_if(
            tokens, [](const Token& token) { return token.depth == 0 && token.is(u":"); });
        Definition definition{Definition::Class,
                              parent > 0
                                  ? module_.definitions.at(parent).name % u'.' % identifier(tokens[1].text)
                                  : identifier(tokens[1].text),
                              {begin, tokens.back().end()},
                              readSignature(Tokens(tokens.begin(), colon))};
        definition.decorators = decorators_;
        definition.decoratorsBegin = decoratorsBegin_;
        if (tokens[0].is(u"def"))
            classifyFunction(definition, parent > 0);
        for (const Parameter& base : tokens[0].is(u"class")
                                         ? std::exchange(definition.signature.parameters, {})
                                         : QList<Parameter>()) {
            if (base.defaultValue.isEmpty())
                definition.bases.append(base.name.section(u'[', 0, 0));
        }
        const Tokens body = colon == tokens.end() ? Tokens() : Tokens(colon + 1, tokens.end());
        const Index opening = body.empty() ? lineAt(module_.text, tokens.back().end()).end : body[0].begin;
        definition.hasBodyOnHeaderLine = !body.empty();
        definition.docstring = docstringIn(firstStatementOf(body)).value_or(Range{opening, opening});
        definition.bodyIndent = isSpaces(indent)
                                    ? spaces(indent.size() + 4)
                                    : indent.toString() + (indent.startsWith(u'\t') ? "\t" : "    ");

        const Index number = module_.definitions.size();
        if (replacesEarlier(definition))
            module_.definitionNumbers.insert(definition.name, number);
        module_.definitions[parent].members.append(number);
        const Definition& added = module_.definitions.emplace_back(std::move(definition));
        scopes_.append({indent.size(), number});
        if (added.kind == Definition::Method && tokens[1].is(u"__init__") && tokens.size() > 3)
            constructor_ = {number, parent, tokens[3].text};
        bodyExpected_ = body.empty() ? number : -1;
        for (const QString& decorator : std::as_const(decorators_)) {
            if (decorator.contains(u"wraps") && decorator.section(u'(', 0, 0).section(u'.', -1) == u"wraps")
                module_.textAssignments.insert(
                    tokens[1].text.toString(),
                    {added.name, false, decorator.section(u'(', 1).section(u')', 0, 0).section(u',', 0, 0)});
        }
    }

    static void classifyFunction(Definition& definition, bool isMember) {
        const bool isProperty = std::ranges::any_of(definition.decorators, [](const QString& each) {
            return each.endsWith(u"property") || each.endsWith(u".setter") || each.endsWith(u".deleter");
        });
        definition.kind = !isMember    ? Definition::Function
                          : isProperty ? Definition::Property
                                       : Definition::Method;
        QList<Parameter>& parameters = definition.signature.parameters;
        const bool isBound =
            isMember && (!definition.hasDecorator(u"staticmethod") || definition.name.endsWith(u".__new__"));
        if (isBound && !parameters.isEmpty() && !parameters[0].name.startsWith(u'*'))
            parameters.remove(0, parameters.value(1).name == u"/" ? 2 : 1);
    }

    // A later definition replaces an earlier one, but a property's text is its getter's, and an overload
    // only stands in while there is nothing better.
    bool replacesEarlier(const Definition& definition) const {
        const Definition* earlier = module_.find(definition.name);
        if (!earlier || earlier->kind == Definition::Variable)
            return true;
        if (definition.hasDecorator(u"overload"))
            return earlier->docstring.isEmpty() && earlier->hasDecorator(u"overload");
        return !definition.hasDecorator(u"setter") && !definition.hasDecorator(u"deleter");
    }

    Module& module_;
    QList<Scope> scopes_{{-1, 0}};
    Index bodyExpected_ = 0;
    Index lastVariable_ = -1;
    std::optional<Definition> lastAttribute_;
    Constructor constructor_;
    Index previousEnd_ = 0;
    QStringList decorators_;
    Index decoratorsBegin_ = 0;
};

} // namespace

bool Definition::hasDecorator(QStringView wanted) const {
    return std::ranges::any_of(decorators, [wanted](QStringView each) {
        const QStringView called = each.left(each.indexOf(u'('));
        return called.sliced(called.lastIndexOf(u'.') + 1) == wanted;
    });
}

Module Module::scan(const QString& path, const QString& text) {
    Module module{path, text};
    // A definition is large, so they are gathered in a list that is used again, and then given just their
    // room.
    constexpr Index mostKept = 4096;
    thread_local QList<Definition> gathered;
    module.definitions.swap(gathered);
    Scanner(module).run();
    if (module.definitions.capacity() <= mostKept) {
        module.definitions.swap(gathered);
        module.definitions.assign(std::move_iterator(gathered.begin()), std::move_iterator(gathered.end()));
        gathered.clear();
    }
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

bool Module::isPackage() const {
    return path.contains(u"__init__") && withoutExtension(fileNameOf(path)) == u"__init__";
}

} // namespace diglot::python
