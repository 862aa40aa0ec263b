#include "project/sites/script/script_data.h"

#include "project/sites/script/script_scope.h"
#include "storage/project_files.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QScopedValueRollback>

#include <deque>

namespace diglot::script {
namespace {

bool continuesExpression(const Token& token) {
    return token.is(u"in") || token.is(u"instanceof") || token.kind == Token::TemplateStart ||
           (token.kind == Token::Sign && QStringView(u"?+-*/%<>&|^=!").contains(token.text.front()));
}

// Such as `defineConfig` and `withMermaid`, which give back the configuration that they get.
bool isWrapper(const QString& name) {
    const Index verb = name.startsWith(u"define") ? 6 : name.startsWith(u"with") ? 4 : name.size();
    return (verb < name.size() && name[verb].isUpper()) || name == u"freeze";
}

// A name is worked out anew at each use, so that every value which comes of it is paid for.
class Evaluator {
public:
    Evaluator(const ProjectFiles& files, const QString& path) : files_(files), folder_(folderOf(path)) {}

    Result<Exported> run(const QString& path) {
        const Scope* top = load(path);
        if (top)
            result_.data = resultOf(exportOf(*top, "default"));
        for (const Failure& failure : std::as_const(result_.failures)) {
            if (failure.path == path)
                return failure;
        }
        return result_;
    }

private:
    struct Function {
        const Scope* scope;
        QList<Index> parameters;
        Index body;
    };

    bool pay(Index cost) { return (budget_ -= cost) > 0; }

    static Data computed(const Scope& scope, Index at) {
        return {.type = Data::Computed, .tag = scope.module->path, .range = (*scope.module)[at].range};
    }

    static Data literal(Data::Type type, const Scope& scope, Index at) {
        const Module& code = *scope.module;
        return {.type = type,
                .text = type == Data::Scalar ? code[at].text : QString(),
                .tag = scope.hasArguments ? QString() : code.path,
                .range = {code[at].range.begin, code[code.after(at) - 1].range.end}};
    }

    const Scope* load(const QString& path) {
        if (const auto known = loaded_.constFind(path); known != loaded_.cend())
            return *known;
        loaded_.insert(path, nullptr);
        result_.files.append(path);
        auto text = files_.text(path);
        if (text && text->size() > maxYamlSize)
            text = Failure{path, Tr::tr("This script has more than %1 characters.").arg(maxYamlSize)};
        const auto tokens = text ? tokensOf(*text, path) : text.failure();
        if (!tokens) {
            result_.failures.append({path, tokens.failure().cause, tokens.failure().line});
            return nullptr;
        }
        budget_ += 4 * tokens->size();
        Scope& top = scopes_.emplace_back(&modules_.emplace_back(path, *text, *tokens));
        if (extensionOf(path) == u"json")
            top.exports.insert("default", {&top, 0});
        else
            top.declare(0, tokens->size());
        return loaded_[path] = &top;
    }

    Data exportOf(const Scope& top, const QString& name) {
        if (top.exports.contains(name))
            return valueOf(top.exports[name]);
        // What `require` gives is the default export, or else all the named ones.
        if (top.exports.contains("default")) {
            const Data whole = valueOf(top.exports["default"]);
            return name.isEmpty() ? whole : memberOf(whole, name);
        }
        if (name.isEmpty() && pay(top.exports.size())) {
            Data all{Data::Map};
            for (const auto& [key, binding] : top.exports.asKeyValueRange())
                all.items.emplace_back(valueOf(binding)).key = key;
            std::ranges::sort(all.items, {}, &Data::key);
            return all;
        }
        for (const QString& other : top.passedOn) {
            if (budget_ <= 0)
                break;
            if (const Data value = imported(top, other, name);
                value.type != Data::Computed || !value.text.isEmpty())
                return value;
        }
        return computed(top, 0);
    }

    Data imported(const Scope& scope, const QString& spelling, const QString& name) {
        constexpr Index lookupCost = 50;
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        const QString path = spelling.startsWith(u'.') && depth_ <= maxNesting && pay(lookupCost)
                                 ? fileImportedAs(files_, joinPath(folderOf(scope.module->path), spelling))
                                 : QString();
        const Scope* top = path.isEmpty() ? nullptr : load(path);
        return top ? exportOf(*top, name) : Data{Data::Computed};
    }

    Data valueOf(const Binding& binding) {
        if (!binding.imported.isEmpty())
            return imported(*binding.scope, binding.imported, binding.member);
        const Data value = expression(*binding.scope, binding.at);
        return binding.member.isEmpty() ? value : memberOf(value, binding.member);
    }

    Data expression(const Scope& scope, Index start) {
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        if (depth_ > maxNesting || !pay(1))
            return computed(scope, start);
        const Module& code = *scope.module;
        Index at = start;
        Data value = operand(scope, at);
        // Numbers would be added up instead.
        while (code[at].is(u"+") && value.type == Data::Scalar && code[start].kind != Token::Number) {
            const Data more = operand(scope, ++at);
            if (more.type != Data::Scalar || !pay(1 + (value.text.size() + more.text.size()) / 32))
                return computed(scope, start);
            value = {Data::Scalar, value.text + more.text};
        }
        const bool isFunction = value.type == Data::Computed && !value.text.isEmpty();
        const bool isUnplaced = value.type == Data::Computed && value.tag.isEmpty();
        return !isFunction && (isUnplaced || continuesExpression(code[at])) ? computed(scope, start) : value;
    }

    // A value with the members and calls that follow it. `at` moves past them.
    Data operand(const Scope& scope, Index& at) {
        const Module& code = *scope.module;
        at += code[at].is(u"await") || code[at].is(u"async") ? 1 : 0;
        const Index start = at;
        if (const auto function = functionAt(scope, at))
            return *function;
        Data value = primary(scope, at);
        Data owner;
        QString name = code[at].kind == Token::Name ? code[at].text : QString();
        for (at = code.after(at); pay(1);) {
            if (code[at].is(u".") || code[at].is(u"?.")) {
                name = code[at + 1].text;
                owner = value;
                value = owner.type == Data::Map ? memberOf(owner, name) : computed(scope, start);
                at = code.after(at + 1);
            } else if (code[at].is(u"[")) {
                const Data key = expression(scope, at + 1);
                value = value.type == Data::Map && key.type == Data::Scalar ? Data(memberOf(value, key.text))
                                                                            : computed(scope, start);
                at = code.after(at);
            } else if (code[at].is(u"(")) {
                value = value.type == Data::Computed && !value.text.isEmpty()
                            ? called(value, &scope, code.itemsIn(at))
                            : knownCall(scope, std::exchange(name, {}), owner, at);
                at = code.after(at);
            } else if (code[at].is(u"!")) {
                ++at;
            } else if (code[at].is(u"<") && isWrapper(name)) {
                while (code[at].kind != Token::End && !code[at].is(u"(") && pay(1))
                    ++at;
            } else {
                return value;
            }
        }
        return computed(scope, start);
    }

    Data primary(const Scope& scope, Index at) {
        const Token& token = (*scope.module)[at];
        if (token.kind == Token::String || token.kind == Token::Number || token.is(u"true") ||
            token.is(u"false"))
            return pay(token.text.size() / 32) ? literal(Data::Scalar, scope, at) : computed(scope, at);
        if (token.kind == Token::TemplateStart)
            return filledTemplate(scope, at);
        if (token.is(u"null") || token.is(u"undefined"))
            return {};
        if (token.is(u"("))
            return expression(scope, at + 1);
        if (token.is(u"[") || token.is(u"{"))
            return collection(scope, at);
        if (token.is(u"__dirname"))
            return {Data::Scalar, "./" + relativePath(folder_, folderOf(scope.module->path))};
        const Binding* binding = token.kind == Token::Name ? scope.find(token.text) : nullptr;
        return binding ? valueOf(*binding) : computed(scope, at);
    }

    Data filledTemplate(const Scope& scope, Index start) {
        const Module& code = *scope.module;
        QString text = code[start].text;
        for (Index at = start; code[at].partner > 0; at = code[at].partner) {
            const Data part = expression(scope, at + 1);
            if (part.type != Data::Scalar)
                return computed(scope, start);
            text += part.text + code[code[at].partner].text;
        }
        return pay(text.size() / 32) ? Data{Data::Scalar, text} : computed(scope, start);
    }

    Data collection(const Scope& scope, Index opener) {
        const Module& code = *scope.module;
        Data all = literal(code[opener].is(u"[") ? Data::List : Data::Map, scope, opener);
        for (const Index at : itemsPaidFor(code, opener)) {
            if (code[at].is(u"...")) {
                spread(all, expression(scope, at + 1));
            } else if (all.type == Data::List) {
                requireComma(code, at);
                all.items.append(expression(scope, at));
            } else {
                all.items.append(member(scope, at));
            }
        }
        return budget_ > 0 ? all : computed(scope, opener);
    }

    QList<Index> itemsPaidFor(const Module& code, Index opener) {
        Index length = 0;
        for (Index at = opener + 1; at < code[opener].partner; at = code.after(at))
            ++length;
        return pay(length) ? code.itemsIn(opener) : QList<Index>();
    }

    static void spread(Data& all, Data more) {
        if (more.type == all.type) {
            all.items += more.items;
        } else if (more.type == Data::Computed) {
            more.key = all.type == Data::Map ? u"..."_s : QString();
            all.items.append(more);
        }
    }

    Data member(const Scope& scope, Index at) {
        const Module& code = *scope.module;
        at += code[at].is(u"async") && code[at + 1].kind == Token::Name ? 1 : 0;
        const Index next = code.after(at);
        Data value = computed(scope, at);
        if (code[next].is(u":")) {
            requireComma(code, next + 1);
            value = expression(scope, next + 1);
        } else if (code[next].is(u",") || code[next].is(u"}")) {
            value = expression(scope, at);
        }
        value.key = code[at].is(u"[") ? expression(scope, at + 1).textOr("...") : code[at].text;
        value.keyRange = code[at].range;
        return value;
    }

    // The commonest slip in a configuration: one value follows another.
    void requireComma(const Module& code, Index value) {
        const Token& first = code[value];
        const Token& next = code[code.after(value)];
        const bool isLiteral = first.kind == Token::String || first.kind == Token::Number || first.is(u"[") ||
                               first.is(u"{") || first.is(u"true") || first.is(u"false");
        const bool startsItem = next.kind == Token::String || next.is(u"{") ||
                                (next.kind == Token::Name && code[code.after(value) + 1].is(u":"));
        if (isLiteral && startsItem && !std::ranges::count(result_.failures, code.path, &Failure::path))
            result_.failures.append({code.path, Tr::tr("A comma is missing before this."),
                                     LineIndex(code.text).lineOf(next.range.begin) + 1});
    }

    // A function is a computed value whose text is its number.
    std::optional<Data> functionAt(const Scope& scope, Index at) {
        const Module& code = *scope.module;
        const bool isArrow = !code[at].is(u"function");
        const Index head = isArrow ? at : at + (code[at + 1].kind == Token::Name ? 2 : 1);
        Index body = code.after(head);
        if (code[head].is(u"(") && code[body].is(u":")) {
            constexpr int longestType = 40;
            body = code.after(body + 1);
            for (int step = 0; step < longestType && !code[body].is(isArrow ? u"=>" : u"{"); ++step)
                body = code.after(body);
        }
        if (!code[body].is(isArrow ? u"=>" : u"{"))
            return {};
        Data function = computed(scope, at);
        function.text = QString::number(functions_.size());
        functions_.append({&scope, code[head].is(u"(") ? itemsPaidFor(code, head) : QList{head},
                           isArrow ? body + 1 : body});
        return function;
    }

    Data called(const Data& callee, const Scope* caller, const QList<Index>& arguments) {
        const Function function = functions_[callee.text.toLongLong()];
        const Module& code = *function.scope->module;
        if (!pay(arguments.size() + code.after(function.body) - function.body))
            return computed(*function.scope, function.body);
        Scope& scope =
            scopes_.emplace_back(&code, function.scope, function.scope->hasArguments || !arguments.isEmpty());
        for (Index number = 0; number < function.parameters.size(); ++number) {
            const Index name = function.parameters[number];
            // One with no argument and no default is bound to the end of the file, which is computed.
            scope.names.insert(
                code[name].text,
                number < arguments.size()
                    ? Binding{caller, arguments[number]}
                    : Binding{&scope, code[name + 1].is(u"=") ? name + 2 : code.tokens.size()});
        }
        if (!code[function.body].is(u"{"))
            return expression(scope, function.body);
        scope.declare(function.body + 1, code[function.body].partner);
        return scope.result > 0 ? expression(scope, scope.result) : computed(scope, function.body);
    }

    // A configuration may be a function that gives it.
    Data resultOf(const Data& value) {
        return value.type == Data::Computed && !value.text.isEmpty() ? called(value, nullptr, {}) : value;
    }

    // The calls of libraries whose results are plain from their arguments.
    Data knownCall(const Scope& scope, const QString& name, const Data& owner, Index opener) {
        const Module& code = *scope.module;
        const QList<Index> arguments = itemsPaidFor(code, opener);
        if (arguments.isEmpty())
            return computed(scope, opener);
        if (isWrapper(name))
            return resultOf(expression(scope, arguments.first()));
        if (name == u"require" || name == u"import")
            return imported(scope, expression(scope, arguments.first()).textOr({}), {});
        if (name == u"filter" && owner.type == Data::List && code[arguments.first()].is(u"Boolean"))
            return owner;
        if ((name == u"resolve" || name == u"join") && owner.type != Data::List) {
            QStringList parts;
            for (const Index argument : arguments)
                parts.append(expression(scope, argument).textOr({}));
            return parts.contains(QString()) ? computed(scope, opener) : Data{Data::Scalar, parts.join(u'/')};
        }
        const bool joinsLists = name == u"concat" && owner.type == Data::List;
        if (!joinsLists && name != u"assign" && name != u"mergeConfig")
            return computed(scope, opener);
        Data all = joinsLists ? owner : Data{Data::Map};
        for (const Index argument : arguments)
            spread(all, expression(scope, argument));
        return all;
    }

    const ProjectFiles& files_;
    const QString folder_;
    Exported result_;
    // Bindings point into these, which a deque never moves.
    std::deque<Module> modules_;
    std::deque<Scope> scopes_;
    QHash<QString, const Scope*> loaded_;
    QList<Function> functions_;
    Index budget_ = maxYamlValues;
    int depth_ = 0;
};

} // namespace

Result<Exported> Exported::of(const ProjectFiles& files, const QString& path) {
    return Evaluator(files, path).run(path);
}

QString fileImportedAs(const ProjectFiles& files, const QString& path) {
    static const QStringList extensions{"js", "ts", "mjs", "mts", "cjs", "cts", "json"};
    const bool hasExtension = extensions.contains(extensionOf(path));
    if (hasExtension && files.isFile(path))
        return path;
    // TypeScript imports `a.ts` as `a.js`.
    for (const QString& stem : {hasExtension ? withoutExtension(path) : path, joinPath(path, "index")}) {
        for (const QString& extension : extensions) {
            if (files.isFile(stem + u'.' + extension))
                return stem + u'.' + extension;
        }
    }
    return {};
}

const Data& memberOf(const Data& map, QAnyStringView key) {
    const QString name = key.toString();
    return map.type == Data::Computed ? map : map[name] ? map[name] : map["..."];
}

const Data* firstComputed(const Data& data) {
    for (const Data& item : data.items) {
        if (const Data* found = firstComputed(item))
            return found;
    }
    return data.type == Data::Computed ? &data : nullptr;
}

Data exportOf(const ProjectFiles& files, const QString& path) {
    const auto exported = path.isEmpty() ? Failure() : Exported::of(files, path);
    return exported ? exported->data : Data();
}

Data readFurtherExport(const ProjectFiles& files, const QString& path, QStringList& read,
                       QList<Failure>& failures) {
    const auto exported = Exported::of(files, path);
    read += exported ? exported->files : QStringList{path};
    for (const Failure& failure : exported ? exported->failures : QList{exported.failure()}) {
        if (!failures.contains(failure))
            failures.append(failure);
    }
    return exported ? exported->data : Data();
}

} // namespace diglot::script
