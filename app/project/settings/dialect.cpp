#include "project/settings/dialect.h"

#include "storage/disk.h"
#include "storage/text_file.h"
#include "storage/toml_document.h"
#include "text/characters.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <numeric>

namespace diglot {
namespace {

Result<QVariantMap> readTables(const QString& path) {
    const auto bytes = readBytes(path, path);
    const auto file = bytes ? TextFile::decode(*bytes, path) : bytes.failure();
    const auto document = file ? TomlDocument::parse(file->text(), path, 1) : file.failure();
    return document ? Result(document->values) : document.failure();
}

// A test checks that the shipped files are valid.
const QList<Dialect>& presets() {
    static const QList<Dialect> all = [] {
        Dialect common;
        for (const QFileInfo& file : QDir(":/snippets").entryInfoList(QDir::Files, QDir::Name))
            common.extend(*readTables(file.filePath()));
        common.extend(*readTables(":/dialects/shared/common.toml"));
        QList<Dialect> dialects;
        for (const QFileInfo& file : QDir(":/dialects").entryInfoList(QDir::Files, QDir::Name)) {
            const QVariantMap values = *readTables(file.filePath());
            Dialect dialect = common;
            dialect.name = file.baseName();
            dialect.signs = values["signs"].toStringList();
            dialect.methodsAreHeadings = values["methods_are_headings"].toBool();
            dialect.extend(values);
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

Dialect Dialect::detect(const QHash<QString, int>& signs) {
    return *std::ranges::max_element(presets(), {}, [&signs](const Dialect& dialect) {
        return std::accumulate(dialect.signs.begin(), dialect.signs.end(), 0,
                               [&signs](int sum, const QString& sign) { return sum + signs.value(sign); });
    });
}

void Dialect::extend(const QVariantMap& tables) {
    for (const auto& [place, table] : tables["snippets"].toMap().toStdMap()) {
        for (const auto& [key, text] : table.toMap().toStdMap())
            snippets.insert(place + u'.' + key, text.toString());
    }
    for (const auto& [role, titles] : tables["sections"].toMap().toStdMap()) {
        sections[role] = titles.toStringList() + sections[role];
        for (const QString& title : titles.toStringList())
            rolesByTitle.insert(title.toLower(), role);
    }
    for (const auto& [habit, way] : tables["habits"].toMap().toStdMap())
        habits.insert(habit, way.toString());
}

QString Dialect::roleOfTitle(QStringView title) const {
    // "代码示例 2：" is still "代码示例".
    title = title.size() > 32 ? QStringView() : title.trimmed();
    while (!title.isEmpty() &&
           (title.back().isDigit() || QStringView(u":： 一二三四五").contains(title.back())))
        title.chop(1);
    return title.isEmpty() ? QString() : rolesByTitle.value(title.toString().toLower());
}

QString Dialect::titleOfRole(const QString& role, Language language) const {
    const QStringList titles = sections.value(role);
    const auto found = std::ranges::find(titles, language == Language::Chinese,
                                         [](const QString& title) { return isHan(characterAt(title, 0)); });
    return found == titles.end() ? role : *found;
}

QString userSnippetsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/diglot/snippets.toml";
}

Result<QVariantMap> readUserSnippets() {
    const auto tables =
        QFileInfo::exists(userSnippetsFile()) ? readTables(userSnippetsFile()) : QVariantMap();
    return tables ? Result(QVariantMap{{"snippets", tables->value("snippets")}}) : tables;
}

} // namespace diglot
