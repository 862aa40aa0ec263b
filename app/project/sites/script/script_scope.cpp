#include "project/sites/script/script_scope.h"

namespace diglot::script {
namespace {

bool declaresVariable(const Token& token) {
    return token.is(u"const") || token.is(u"let") || token.is(u"var");
}

// The names in `{a, b as c}` or `{a, b: c}`, each with the member that it stands for.
QList<std::pair<QString, QString>> namesIn(const Module& code, Index brace) {
    QList<std::pair<QString, QString>> names;
    for (const Index item : code.itemsIn(brace)) {
        const bool isRenamed = code[item + 1].is(u"as") || code[item + 1].is(u":");
        names.append({code[isRenamed ? item + 2 : item].text, code[item].text});
    }
    return names;
}

void declareVariable(Scope& scope, Index name, bool isExported) {
    const Module& code = *scope.module;
    Index equals = code.after(name);
    if (code[equals].is(u":")) {
        while (code[equals].kind != Token::End && !code[equals].is(u"=") && !code[equals].is(u";") &&
               !declaresVariable(code[equals]))
            equals = code.after(equals);
    }
    if (!code[equals].is(u"="))
        return;
    if (code[name].is(u"{")) {
        for (const auto& [own, member] : namesIn(code, name))
            scope.names.insert(own, {&scope, equals + 1, {}, member});
        return;
    }
    scope.names.insert(code[name].text, {&scope, equals + 1});
    if (isExported)
        scope.exports.insert(code[name].text, {&scope, equals + 1});
}

void declareImport(Scope& scope, Index at) {
    const Module& code = *scope.module;
    QList<std::pair<QString, QString>> names;
    if (code[at].kind == Token::Name) {
        names.append({code[at].text, u"default"_s});
        at += code[at + 1].is(u",") ? 2 : 1;
    }
    if (code[at].is(u"{")) {
        names += namesIn(code, at);
        at = code.after(at);
    } else if (code[at].is(u"*")) {
        names.append({code[at + 2].text, QString()});
        at += 3;
    }
    if (!code[at].is(u"from"))
        return;
    for (const auto& [own, member] : std::as_const(names))
        scope.names.insert(own, {&scope, 0, code[at + 1].text, member});
}

void declareExport(Scope& scope, Index at) {
    const Module& code = *scope.module;
    if (code[at].is(u"default")) {
        scope.exports.insert("default", {&scope, at + 1});
    } else if (code[at].is(u"*") && code[at + 1].is(u"from")) {
        scope.passedOn.append(code[at + 2].text);
    } else if (code[at].is(u"{")) {
        const Index from = code.after(at);
        for (const Index item : code.itemsIn(at)) {
            scope.exports.insert(code[code[item + 1].is(u"as") ? item + 2 : item].text,
                                 code[from].is(u"from")
                                     ? Binding{&scope, 0, code[from + 1].text, code[item].text}
                                     : Binding{&scope, item});
        }
    }
}

} // namespace

Index Module::after(Index at) const {
    while ((*this)[at].partner > at)
        at = (*this)[at].partner;
    return at + 1;
}

QList<Index> Module::itemsIn(Index opener) const {
    QList<Index> items;
    bool isInItem = false;
    bool isInType = false;
    // The comma of `as Record<string, Item>` parts no items.
    Index angles = 0;
    for (Index at = opener + 1; at < (*this)[opener].partner; at = after(at)) {
        const Token& token = (*this)[at];
        if (token.is(u",") && angles <= 0) {
            isInItem = isInType = false;
            angles = 0;
        } else if (!std::exchange(isInItem, true)) {
            items.append(at);
        } else if (token.is(u"as") || token.is(u"satisfies")) {
            isInType = true;
        } else if (isInType) {
            angles += token.is(u"<") ? 1 : token.is(u">") ? -1 : 0;
        }
    }
    return items;
}

void Scope::declare(Index begin, Index end) {
    const Module& code = *module;
    bool hasBranches = false;
    for (Index at = begin; at < end; at = code.after(at)) {
        const Token& token = code[at];
        if (token.kind != Token::Name || code[at - 1].is(u"."))
            continue;
        if (declaresVariable(token)) {
            declareVariable(*this, at + 1, code[at - 1].is(u"export"));
        } else if (token.is(u"function") && code[at + 1].kind == Token::Name) {
            names.insert(code[at + 1].text, {this, at});
            if (code[code[at - 1].is(u"async") ? at - 2 : at - 1].is(u"export"))
                exports.insert(code[at + 1].text, {this, at});
        } else if (token.is(u"import")) {
            declareImport(*this, at + 1);
        } else if (token.is(u"export")) {
            declareExport(*this, at + 1);
        } else if (token.is(u"module") && code[at + 2].is(u"exports") && code[at + 3].is(u"=")) {
            exports.insert("default", {this, at + 4});
        } else if (token.is(u"exports") && code[at + 1].is(u".") && code[at + 3].is(u"=")) {
            exports.insert(code[at + 2].text, {this, at + 4});
        } else if (token.is(u"return") && result == 0) {
            result = at + 1;
        }
        hasBranches = hasBranches || token.is(u"if") || token.is(u"switch") || token.is(u"try");
    }
    const auto isReturn = [](const Token& token) { return token.is(u"return"); };
    if (hasBranches && std::count_if(code.tokens.begin() + begin, code.tokens.begin() + end, isReturn) > 1)
        result = 0;
}

const Binding* Scope::find(const QString& name) const {
    for (const Scope* scope = this; scope; scope = scope->outer) {
        if (const auto found = scope->names.constFind(name); found != scope->names.cend())
            return &*found;
    }
    return nullptr;
}

} // namespace diglot::script
