#include "python/literals.h"

#include "python/evaluator.h"
#include "python/string_literal.h"
#include "text/paths.h"

namespace diglot::python {
namespace {

constexpr Index mostImportedFiles = 20;

/// Follows the statements of one file, and of those that it imports from.
class Follower {
public:
    Follower(Literals& found, const QString& folder, const Literals::Surroundings& surroundings)
        : found_(found), folder_(folder), surroundings_(surroundings) {}

    QVariantMap valuesOf(const QString& text, const QString& path) {
        QVariantMap values{{"__file__", QString(u'/' + path)}};
        Evaluator evaluator(values, u'/' + folder_, spent_);
        Tokenizer tokenizer(text);
        bool isInTry = false;
        for (QList<Token> line; tokenizer.nextLine(line);) {
            const Tokens tokens(line.constData(), line.size());
            for (const Token& token : tokens) {
                if (token.type == Token::String && token.text.size() < 64)
                    found_.strings.insert(stringValue(token.text).value_or(QString()));
            }
            if (tokens.empty())
                continue;
            const bool isIndented = tokens[0].begin > 0 && text[tokens[0].begin - 1] != u'\n';
            isInTry = isIndented ? isInTry : tokens[0].is(u"try") || tokens[0].is(u"except");
            if (tokens.size() < 3)
                continue;
            // Any other indented statement may or may not run.
            if (tokens.size() > 5 && sourceOf(tokens.first(4)) == u"sys.path.")
                noteSearchPath(evaluator.valueOf(tokens.subspan(5)));
            else if (tokens[0].is(u"from") && (!isIndented || isInTry))
                importFrom(tokens.subspan(1), path, values);
            else if (!isIndented)
                assign(tokens, evaluator, values);
        }
        values.remove("__file__");
        return values;
    }

private:
    void noteSearchPath(const QVariant& arguments) {
        const QVariant folder =
            arguments.typeId() == QMetaType::QVariantList ? arguments.toList().value(1) : arguments;
        if (folder.typeId() == QMetaType::QString && searched_.size() < mostImportedFiles)
            searched_.prepend(joinPath(u'/' + folder_, folder.toString()).mid(1));
    }

    std::optional<QVariantMap> moduleNamed(const QString& name, const QString& importer) {
        // A build script often puts the folder above on the path, where several languages share settings.
        for (const QString& folder :
             searched_ + QStringList{folderOf(importer), folder_, folderOf(folder_)}) {
            const QString path = joinPath(folder, "./" + QString(name).replace(u'.', u'/') + ".py");
            if (path == importer)
                continue;
            if (imported_.contains(path))
                return imported_[path];
            const auto text = surroundings_.readFile && imported_.size() < mostImportedFiles
                                  ? surroundings_.readFile(path)
                                  : std::nullopt;
            if (text) {
                imported_.insert(path, {}); // What a circle of imports finds meanwhile.
                return *imported_.insert(path, valuesOf(*text, path));
            }
        }
        return surroundings_.readInstalled ? surroundings_.readInstalled(name) : std::nullopt;
    }

    void importFrom(Tokens tokens, const QString& importer, QVariantMap& values) {
        const QList<Tokens> parts = splitTokens(tokens, u"import", 0);
        if (parts.size() != 2)
            return;
        const QString name = sourceOf(parts[0]);
        const auto module = moduleNamed(name, importer);
        if (parts[1][0].is(u"*")) {
            values.insert(module.value_or(QVariantMap()));
            if (!module && !found_.unseenModules.contains(name))
                found_.unseenModules.append(name);
            return;
        }
        const bool isBracketed = parts[1][0].is(u"(") && parts[1].size() > 2;
        for (const Tokens item :
             splitTokens(isBracketed ? parts[1].subspan(1, parts[1].size() - 2) : parts[1], u",",
                         isBracketed ? 1 : 0)) {
            if (!item.empty())
                values[item.back().text.toString()] =
                    module.value_or(QVariantMap()).value(item[0].text.toString());
        }
    }

    static void assign(Tokens tokens, Evaluator& evaluator, QVariantMap& values) {
        const QString name = tokens[0].text.toString();
        const QVariant old = values.value(name);
        const QList<Tokens> sides = splitTokens(tokens, u"=", 0);
        if (sides.size() > 1 && (tokens[1].is(u"=") || tokens[1].is(u":"))) {
            const QVariant value = values[name] = evaluator.valueOf(sides.last());
            for (const Tokens target : sides.first(sides.size() - 1)) {
                if (target.size() == 1)
                    values[target[0].text.toString()] = value;
            }
        } else if (sides.size() == 2 && tokens[1].is(u"[") && sides[0].size() > 3 && old.isValid()) {
            QVariantMap map = evaluator.copyOf(old).toMap();
            map.insert(evaluator.valueOf(sides[0].subspan(2, sides[0].size() - 3)).toString(),
                       evaluator.valueOf(sides[1]));
            values[name] = map;
        } else if (tokens[1].is(u"+=")) {
            values[name] = evaluator.sum(old, evaluator.valueOf(tokens.subspan(2)));
        } else if (tokens[1].is(u".") && values.contains(name)) {
            values[name] = afterCall(old, tokens[2].text, evaluator.valueOf(tokens.subspan(3)), evaluator);
        }
    }

    static QVariant afterCall(const QVariant& old, QStringView method, const QVariant& argument,
                              Evaluator& evaluator) {
        if (method == u"extend")
            return evaluator.sum(old, argument);
        if (method == u"append" || method == u"insert")
            return evaluator.sum(old,
                                 QVariantList{method == u"append" ? argument : argument.toList().value(1)});
        if (method == u"remove" && old.typeId() == QMetaType::QVariantList) {
            QVariantList list = evaluator.copyOf(old).toList();
            list.removeOne(argument);
            return list;
        }
        if (method == u"update" && old.isValid()) {
            QVariantMap map = evaluator.copyOf(old).toMap();
            map.insert(argument.toMap());
            return map;
        }
        return old;
    }

    Literals& found_;
    const QString folder_;
    const Literals::Surroundings& surroundings_;
    QStringList searched_;
    QHash<QString, QVariantMap> imported_;
    Index spent_ = 0;
};

} // namespace

Literals Literals::read(const QString& text, const QString& path, const Surroundings& surroundings) {
    Literals literals;
    literals.values = Follower(literals, folderOf(path), surroundings).valuesOf(text, path);
    return literals;
}

} // namespace diglot::python
