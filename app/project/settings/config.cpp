#include "project/settings/config.h"

#include "project/settings/dialect.h"
#include "project/settings/export_settings.h"
#include "storage/disk.h"
#include "storage/text_file.h"
#include "storage/toml_document.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QFileInfo>

namespace diglot {
namespace {

constexpr int formatVersion = 1;

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

QString cleanPath(const QVariant& value) {
    return joinPath({}, value.toString().replace(u'\\', u'/'));
}

std::optional<QStringList> pathList(const QVariant& value) {
    const QVariantList items = isText(value) ? QVariantList{value} : value.toList();
    if ((!isText(value) && value.typeId() != QMetaType::QVariantList) || !std::ranges::all_of(items, isText))
        return {};
    QStringList paths;
    std::ranges::transform(items, std::back_inserter(paths), cleanPath);
    return paths;
}

bool readPairs(const QVariant& value, Config& config) {
    for (const QVariant& item : value.toList()) {
        const QVariantMap pair = item.toMap();
        if (!isText(pair["zh"]) || !isText(pair["en"]))
            return false;
        config.pairs.append({cleanPath(pair["zh"]), cleanPath(pair["en"])});
    }
    return value.typeId() == QMetaType::QVariantList;
}

// False if a value is not one that a rule can have.
bool readRules(const QVariant& value, Config& config) {
    for (const auto& [rule, level] : value.toMap().toStdMap())
        config.rules.insert(rule, level == QVariant(false) ? u"off"_s : level.toString());
    return value.typeId() == QMetaType::QVariantMap &&
           std::ranges::all_of(config.rules, [](const QString& level) {
               return QStringList{"off", "info", "warning", "error"}.contains(level);
           });
}

// The name of the setting that is wrong, or empty.
QString readReviewPolicy(const QVariant& table, ReviewPolicy& policy) {
    for (const auto& [key, value] : table.toMap().toStdMap()) {
        const bool isFlag = value.typeId() == QMetaType::Bool;
        if (key == u"checklist" && value.typeId() == QMetaType::QVariantList &&
            std::ranges::all_of(value.toList(), isText))
            policy.checklist = value.toStringList();
        else if (key == u"approvals" && value.typeId() == QMetaType::LongLong && value.toLongLong() >= 1 &&
                 value.toLongLong() <= 100)
            policy.approvals = value.toInt();
        else if (key == u"require_checklist" && isFlag)
            policy.requiresChecklist = value.toBool();
        else if (key == u"allow_own_approval" && isFlag)
            policy.allowsOwnApproval = value.toBool();
        else
            return key;
    }
    return table.typeId() == QMetaType::QVariantMap ? QString() : u"review"_s;
}

Result<Config> interpret(const TomlDocument& document) {
    Config config;
    for (const auto& [key, value] : document.values.asKeyValueRange()) {
        if (key == u"docs" || key == u"sources" || key == u"exclude") {
            const auto paths = pathList(value);
            if (!paths)
                return document.failure(
                    key, Tr::tr("“%1” must be a list of paths in quotes, such as [\"docs\"].").arg(key));
            if (key == u"exclude")
                config.exclude = *paths;
            else
                (key == u"docs" ? config.docs : config.sources) = paths;
        } else if (key == u"dialect") {
            config.dialect = value.toString();
            if (config.dialect == u"auto")
                config.dialect.clear();
            else if (!Dialect::presetNames().contains(config.dialect))
                return document.failure(key, Tr::tr("“dialect” must be one of: %1.")
                                                 .arg("auto, " + Dialect::presetNames().join(", ")));
        } else if (key == u"pairs") {
            if (!readPairs(value, config))
                return document.failure(key, Tr::tr("Each [[pairs]] table needs the paths “zh” and “en”."));
        } else if (key == u"snippets" || key == u"sections") {
            config.dialectTables.insert(key, value);
        } else if (key == u"habits") {
            for (const auto& [habit, way] : value.toMap().toStdMap())
                config.habits.insert(habit, way.toString());
        } else if (key == u"generated" || key == u"markup") {
            const auto names = pathList(value);
            if (!names)
                return document.failure(key, Tr::tr("“%1” must be a list of names in quotes.").arg(key));
            (key == u"markup" ? config.markup : config.generated) = *names;
        } else if (key == u"site") {
            if (value.typeId() != QMetaType::QVariantMap)
                return document.failure(
                    key, Tr::tr("“site” must be a table: write [site] on a line above its settings."));
            config.site = value.toMap();
        } else if (key == u"export") {
            if (const auto settings = ExportSettings::of(document); !settings)
                return settings.failure();
        } else if (key == u"packages") {
            config.packages = value.toStringList();
        } else if (key == u"api_folder" || key == u"glossary") {
            if (!isText(value))
                return document.failure(key, Tr::tr("“%1” must be a path in quotes.").arg(key));
            (key == u"glossary" ? config.glossary : config.apiFolder) = cleanPath(value);
        } else if (key == u"rules") {
            if (!readRules(value, config))
                return document.failure(
                    key,
                    Tr::tr("Under [rules], each value must be \"off\", \"info\", \"warning\" or \"error\"."));
        } else if (key == u"review") {
            if (const QString wrong = readReviewPolicy(value, config.review); !wrong.isEmpty())
                return document.failure(
                    key, Tr::tr("Under [review], “%1” is not a setting, or has the wrong kind of value.")
                             .arg(wrong));
        } else if (key != u"version") {
            config.notices.append(
                document.failure(key, Tr::tr("There is no setting “%1”, so it has no effect.").arg(key)));
        }
    }
    return config;
}

bool exists(const ProjectFiles& files) {
    if (files.snapshot().contains(configFileName))
        return files.isFile(configFileName);
    const QFileInfo file(files.absolute(configFileName));
    return file.exists() || file.isSymLink();
}

QString writtenPaths(QStringList paths) {
    std::ranges::replace(paths, QString(), u"."_s);
    return tomlArray(paths);
}

// An empty value removes the setting.
Result<> setValue(QString& text, const QString& key, const QString& value, const QString& comment) {
    const auto document = TomlDocument::parse(text, configFileName, formatVersion);
    if (!document)
        return document.failure();
    if (document->valueRanges.contains(key)) {
        Range range = document->valueRanges[key];
        if (value.isEmpty())
            range = {lineAt(text, range.begin).begin, std::min(lineAt(text, range.end).end + 1, text.size())};
        // A value that means the same keeps its layout and its comments.
        if (value.isEmpty() ||
            TomlDocument::parse(key + " = " + value, {}, formatVersion)->values[key] != document->values[key])
            text.replace(range.begin, range.size(), value);
    } else if (!value.isEmpty()) {
        // A top-level key must come before the first table.
        Index at = 0;
        for (const char* known : {"version", "docs", "sources", "exclude", "dialect"}) {
            if (document->valueRanges.contains(known))
                at = std::max(at, lineAt(text, document->valueRanges[known].end).end);
        }
        const QString setting = "# " + comment + u'\n' + key + " = " + value;
        text.insert(at, at == 0 ? setting + u'\n' : "\n\n" + setting);
    }
    return {};
}

} // namespace

Result<Config> readConfig(const ProjectFiles& files) {
    if (!exists(files))
        return Config();
    const auto text = files.text(configFileName);
    if (!text)
        return text.failure();
    const auto document = TomlDocument::parse(*text, configFileName, formatVersion);
    return document ? interpret(*document) : document.failure();
}

Result<> writeConfig(const ProjectFiles& files, const Config& config) {
    if (const auto current = readConfig(files); !current)
        return current.failure();
    const auto old = exists(files) ? files.bytes(configFileName, maxTextBytes) : QByteArray();
    const auto file = old ? TextFile::decode(*old, configFileName) : old.failure();
    if (!file)
        return file.failure();
    QString text = file->text();
    const std::array<QString, 3> settings[] = {
        {"version", QString::number(formatVersion), "The version of this file's format."},
        {"docs", config.docs ? writtenPaths(*config.docs) : QString(), "Folders that hold pages."},
        {"sources", config.sources ? writtenPaths(*config.sources) : QString(),
         "Folders that hold Python packages."},
        {"exclude", config.exclude.isEmpty() ? QString() : tomlArray(config.exclude),
         "Files and folders that are not pages."},
        {"dialect", config.dialect.isEmpty() ? QString() : tomlString(config.dialect),
         "How Chinese API pages are written."}};
    for (const auto& [key, value, comment] : settings) {
        if (const auto set = setValue(text, key, value, comment); !set)
            return set;
    }
    const auto bytes = file->encode(text);
    return bytes ? files.write(configFileName, *bytes) : bytes.failure();
}

} // namespace diglot
