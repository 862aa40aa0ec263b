#include "python/evaluator.h"

#include "python/string_literal.h"
#include "text/limits.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace diglot::python {
namespace {

constexpr int maxDepth = 24;

bool isString(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

Index weightOf(const QVariant& value) {
    if (isString(value))
        return value.toString().size();
    Index weight = 0;
    for (const QVariant& item : value.toList() + value.toMap().values())
        weight += 32 + weightOf(item);
    return weight;
}

QVariant joinedPath(const QVariantList& parts) {
    if (!std::ranges::all_of(parts, isString) || parts.size() > maxDepth)
        return {};
    QString path;
    for (const QVariant& part : parts)
        path = joinPath(path, part.toString());
    return path;
}

QVariant parentOf(const QVariant& path, int levels = 1) {
    return isString(path) ? joinedPath({path, QString("../").repeated(std::clamp(levels, 1, maxDepth))})
                          : QVariant();
}

} // namespace

// Lines such as `a = a + a` or `a = [a, a]` would double a value without end.
QVariant Evaluator::copyOf(const QVariant& value) {
    return spent_ <= maxSubstitutedWeight && (spent_ += weightOf(value)) <= maxSubstitutedWeight ? value
                                                                                                 : QVariant();
}

QVariant Evaluator::sum(const QVariant& left, const QVariant& right) {
    const int type = copyOf(left).typeId();
    if (type == QMetaType::QString && isString(right))
        return QString(left.toString() + right.toString());
    const auto itemsOf = [](const QVariant& value) {
        return value.typeId() == QMetaType::QVariantList ? value.toList() : QVariantList{QVariant()};
    };
    if (type != QMetaType::QVariantList && right.typeId() != QMetaType::QVariantList)
        return {};
    return itemsOf(type == QMetaType::QVariantList ? left : QVariant()) + itemsOf(right);
}

QVariant Evaluator::valueOf(Tokens tokens) {
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    if (tokens.empty() || depth_ > maxDepth)
        return {};
    const int depth = tokens[0].depth;
    if (std::ranges::any_of(tokens, [depth](const Token& each) {
            return each.depth == depth && (each.is(u"if") || each.is(u"for"));
        }))
        return {};
    if (const QList<Tokens> terms = splitTokens(tokens, u"+", depth); terms.size() > 1) {
        return std::accumulate(
            terms.begin() + 1, terms.end(), valueOf(terms[0]),
            [this](const QVariant& total, Tokens term) { return sum(total, valueOf(term)); });
    }
    if (const QList<Tokens> parts = splitTokens(tokens, u"/", depth); parts.size() > 1) {
        QVariantList names;
        for (const Tokens part : parts)
            names.append(valueOf(part));
        return joinedPath(names);
    }
    return valueOfOperand(tokens);
}

// It is read from its end: the last call, subscript or attribute applies to all that stands before it.
QVariant Evaluator::valueOfOperand(Tokens tokens) {
    const Token& last = tokens.back();
    const int depth = tokens[0].depth;
    if (tokens.size() == 1 && last.type == Token::Number)
        return last.text.toInt();
    if (tokens.size() == 1 && last.type == Token::Name) {
        static const QVariantMap constants{
            {"True", true}, {"False", false}, {"None", QVariant::fromValue(nullptr)}};
        return constants.value(last.text.toString(), copyOf(names_.value(last.text.toString())));
    }
    if (last.type == Token::String)
        return valueOfStrings(tokens);
    if (tokens.size() > 2 && last.is(u"parent") && tokens[tokens.size() - 2].is(u"."))
        return parentOf(valueOf(tokens.first(tokens.size() - 2)));
    if (tokens.size() < 2 || last.depth != depth || !QStringView(u")]}").contains(last.text))
        return {};
    size_t open = tokens.size() - 2;
    while (open > 0 && tokens[open].depth != depth)
        --open;
    if (open == 0)
        return valueOfBrackets(tokens);
    const Tokens inner = tokens.subspan(open + 1, tokens.size() - open - 2);
    const QStringView name = tokens[open - 1].text;
    const Tokens owner = open > 2 && tokens[open - 2].is(u".") ? tokens.first(open - 2) : Tokens();
    if (last.is(u"]"))
        return name == u"parents" ? parentOf(valueOf(owner), valueOf(inner).toInt() + 1)
                                  : valueOf(tokens.first(open)).toMap().value(valueOf(inner).toString());
    Arguments arguments;
    for (const Tokens item : splitTokens(inner, u",", depth + 1)) {
        if (item.size() > 2 && item[1].is(u"="))
            arguments.named.insert(item[0].text.toString(), valueOf(item.subspan(2)));
        else
            arguments.positional.append(valueOf(item));
    }
    static const QStringList modules{"os", "os.path", "osp", "path", "pathlib", "Path"};
    const bool isFunction = open == 1 || (owner.size() <= 3 && modules.contains(sourceOf(owner)));
    return isFunction ? callFunction(name.toString(), arguments)
                      : callMethod(valueOf(owner), name, arguments);
}

QVariant Evaluator::valueOfBrackets(Tokens tokens) {
    const int depth = tokens[0].depth + 1;
    const Tokens inner = tokens.subspan(1, tokens.size() - 2);
    QVariantList list;
    QVariantMap map;
    for (const Tokens item : splitTokens(inner, u",", depth)) {
        if (const QList<Tokens> pair = splitTokens(item, u":", depth); pair.size() == 2)
            map.insert(valueOf(pair[0]).toString(), valueOf(pair[1]));
        else if (!item.empty() && item[0].is(u"*"))
            list += sum(QVariantList(), valueOf(item.subspan(1))).toList();
        else
            list.append(valueOf(item));
    }
    if (tokens[0].is(u"(") && list.size() == 1 && !inner.back().is(u","))
        return list[0];
    return map.isEmpty() ? QVariant(list) : map;
}

QVariant Evaluator::valueOfStrings(Tokens tokens) {
    QString value;
    for (const Token& token : tokens) {
        if (token.type != Token::String)
            return {};
        const Index size = stringPrefixSize(token.text, 0);
        const QString prefix = token.text.first(size).toString().remove(QChar(u'f'), Qt::CaseInsensitive);
        const auto text = stringValue(QString(prefix + token.text.sliced(size)));
        if (!text)
            return {};
        value += prefix.size() == size ? *text : filledIn(*text, [this](const QString& field) {
            QList<Token> line;
            Tokenizer(field).nextLine(line);
            return valueOf({line.constData(), size_t(line.size())});
        });
    }
    return value;
}

// A field that cannot be known stays as it is written, since the text around it is still of use.
QString Evaluator::filledIn(const QString& pattern,
                            const std::function<QVariant(const QString&)>& valueOfField) {
    static const QRegularExpression field(R"(\{\{|\}\}|\{([^{}\n]*)\})");
    QString text;
    Index copied = 0;
    for (const auto& match : field.globalMatch(pattern)) {
        const QVariant value =
            match.hasCaptured(1) ? copyOf(valueOfField(match.captured(1))) : match.captured().left(1);
        text += pattern.mid(copied, match.capturedStart() - copied) +
                (isString(value) || value.typeId() == QMetaType::Int ? value.toString() : match.captured());
        copied = match.capturedEnd();
    }
    return text + pattern.mid(copied);
}

QVariant Evaluator::callFunction(const QString& name, const Arguments& arguments) const {
    const QVariant first = arguments.positional.value(0);
    if (name == u"join" || name == u"Path" || name == u"normpath")
        return joinedPath(arguments.positional);
    if (name == u"abspath" || name == u"realpath" || name == u"getcwd" || name == u"cwd")
        return joinedPath(QVariantList{workingFolder_} + arguments.positional);
    if (name == u"dirname")
        return parentOf(first);
    if (name == u"basename" && isString(first))
        return fileNameOf(first.toString());
    if (name == u"dict")
        return arguments.named;
    return QStringList{"str", "fspath", "list", "tuple", "set"}.contains(name) ? first : QVariant();
}

QVariant Evaluator::callMethod(const QVariant& owner, QStringView name, const Arguments& arguments) {
    if (!isString(owner))
        return {};
    if (name == u"resolve" || name == u"absolute")
        return joinedPath({workingFolder_, owner});
    if (name == u"joinpath")
        return joinedPath(QVariantList{owner} + arguments.positional);
    if (name == u"strip" && arguments.positional.isEmpty())
        return owner.toString().trimmed();
    if (name != u"format")
        return name == u"as_posix" ? owner : QVariant();
    Index next = 0;
    return filledIn(owner.toString(), [&](const QString& field) {
        return field.isEmpty()      ? arguments.positional.value(next++)
               : field[0].isDigit() ? arguments.positional.value(field.toInt())
                                    : arguments.named.value(field);
    });
}

} // namespace diglot::python
