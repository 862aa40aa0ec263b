#include "project/dialect.h"

#include "storage/project_files.h"
#include "storage/toml_document.h"

#include <QDir>

namespace diglot {
namespace {

// A test checks that the shipped files are valid.
QVariantMap readResource(const QString& path) {
    QFile file(path);
    const auto document = TomlDocument::parse(
        QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()), path, 1);
    return document ? document->values : QVariantMap();
}

const QList<Dialect>& presets() {
    static const QList<Dialect> all = [] {
        const auto common =
            Dialect::flattenSnippets(readResource(":/snippets/common.toml")["snippets"].toMap());
        QList<Dialect> dialects;
        for (const QFileInfo& file : QDir(":/dialects").entryInfoList(QDir::Files, QDir::Name)) {
            const QVariantMap values = readResource(file.filePath());
            Dialect dialect{file.baseName(), values["signs"].toStringList(),
                            values["methods_are_headings"].toBool(), common};
            dialect.snippets.insert(Dialect::flattenSnippets(values["snippets"].toMap()));
            dialects.insert(values["default"].toBool() ? 0 : dialects.size(), dialect);
        }
        return dialects;
    }();
    return all;
}

} // namespace

QStringList Dialect::presetNames() {
    QStringList names;
    std::ranges::transform(presets(), std::back_inserter(names), &Dialect::name);
    return names;
}

Dialect Dialect::preset(const QString& name) {
    return presets()[std::max<Index>(presetNames().indexOf(name), 0)];
}

Dialect Dialect::detect(const QHash<QString, int>& habits) {
    return *std::ranges::max_element(presets(), {}, [&habits](const Dialect& dialect) {
        return std::accumulate(dialect.signs.begin(), dialect.signs.end(), 0,
                               [&habits](int sum, const QString& sign) { return sum + habits.value(sign); });
    });
}

QMap<QString, QString> Dialect::flattenSnippets(const QVariantMap& tables) {
    QMap<QString, QString> snippets;
    for (const auto& [place, table] : tables.asKeyValueRange()) {
        for (const auto& [key, text] : table.toMap().toStdMap())
            snippets.insert(place + u'.' + key, text.toString());
    }
    return snippets;
}

} // namespace diglot
