#include "storage/toml_document.h"

#include "storage/data.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <sstream>
#include <toml++/toml.hpp>

namespace diglot {
namespace {

QString keyOf(const toml::key& key) {
    return QString::fromUtf8(key.data(), Index(key.length()));
}

QVariant toVariant(const toml::node& node) {
    if (const auto* table = node.as_table()) {
        QVariantMap map;
        for (const auto& [key, value] : *table)
            map.insert(keyOf(key), toVariant(value));
        return map;
    }
    if (const auto* array = node.as_array()) {
        QVariantList list;
        for (const auto& value : *array)
            list.append(toVariant(value));
        return list;
    }
    if (const auto* text = node.as_string())
        return QString::fromStdString(text->get());
    if (const auto* number = node.as_integer())
        return qint64(number->get());
    if (const auto* truth = node.as_boolean())
        return truth->get();
    return {};
}

// toml++ counts columns in whole characters.
Index offsetOf(const QString& text, const LineIndex& lines, toml::source_position position) {
    Index offset = lines.line(Index(position.line) - 1).begin;
    for (auto column = position.column; column > 1 && offset < text.size(); --column)
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    return offset;
}

// Outside strings and comments.
Index countDots(QStringView text) {
    Index dots = 0;
    for (Index at = 0; at < text.size(); ++at) {
        const QChar opener = text[at];
        dots += opener == u'.' ? 1 : 0;
        if (opener != u'"' && opener != u'\'' && opener != u'#')
            continue;
        const bool isTriple = text.mid(at, 3).count(opener) == 3;
        const QStringView closer = opener == u'#' ? u"\n" : text.sliced(at, isTriple ? 3 : 1);
        for (at += closer.size(); at < text.size() && !text.sliced(at).startsWith(closer);)
            at += opener == u'"' && text[at] == u'\\' ? 2 : 1;
        // A long string may end in quotes of its own.
        while (closer.size() == 3 && text.mid(at + 1).startsWith(opener))
            ++at;
    }
    return dots;
}

Range rangeOf(const QString& text, const LineIndex& lines, const toml::source_region& region) {
    return {offsetOf(text, lines, region.begin), offsetOf(text, lines, region.end)};
}

Result<toml::table> parseTable(const QString& text, const QString& name) {
    if (text.count(u'.') > maxTomlDots && countDots(text) > maxTomlDots)
        return Failure{name, Tr::tr("The keys in this file have more than %1 dots.").arg(maxTomlDots)};
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        return Failure{name, Tr::tr("This is not valid TOML: %1").arg(QString::fromUtf8(error.what())),
                       error.source().begin.line};
    }
}

Data toData(const QString& text, const LineIndex& lines, const toml::node& node) {
    Data data{node.is_table() ? Data::Map : node.is_array() ? Data::List : Data::Scalar};
    if (const auto* table = node.as_table()) {
        for (const auto& [key, value] : *table) {
            Data& member = data.items.emplace_back(toData(text, lines, value));
            member.key = keyOf(key);
            member.keyRange = rangeOf(text, lines, key.source());
            member.range = rangeOf(text, lines, value.source());
        }
        std::ranges::stable_sort(data.items, {}, [](const Data& member) { return member.keyRange.begin; });
    } else if (const auto* array = node.as_array()) {
        for (const auto& value : *array)
            data.items.append(toData(text, lines, value));
    } else if (const auto* string = node.as_string()) {
        data.text = QString::fromStdString(string->get());
    } else {
        std::ostringstream spelled;
        spelled << toml::toml_formatter(node);
        data.text = QString::fromStdString(spelled.str());
    }
    return data;
}

} // namespace

Result<Data> Data::ofToml(const QString& text, const QString& name) {
    const auto table = parseTable(text, name);
    if (!table)
        return table.failure();
    return toData(text, LineIndex(text), *table);
}

Result<TomlDocument> TomlDocument::parse(const QString& text, const QString& name, int newestVersion) {
    const auto table = parseTable(text, name);
    if (!table)
        return table.failure();
    TomlDocument document{name, toVariant(*table).toMap()};
    const LineIndex lines(text);
    for (const auto& [key, value] : *table) {
        document.lines.insert(keyOf(key), value.source().begin.line);
        document.valueRanges.insert(keyOf(key), rangeOf(text, lines, value.source()));
    }
    const QVariant version = document.values.value("version", qint64(1));
    if (version.typeId() != QMetaType::LongLong || version.toLongLong() < 1)
        return document.failure("version", Tr::tr("“version” must be a whole number from 1."));
    if (version.toLongLong() > newestVersion)
        return document.failure(
            "version",
            Tr::tr("This file has format version %1, and needs a newer Diglot.").arg(version.toString()));
    return document;
}

QString tomlString(const QString& text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(quoted.str());
}

QString tomlArray(const QStringList& texts) {
    QStringList items;
    std::ranges::transform(texts, std::back_inserter(items), tomlString);
    return u'[' + items.join(", ") + u']';
}

} // namespace diglot
