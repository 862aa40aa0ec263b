#include "project/sites/sphinx/presets.h"

#include "storage/disk.h"
#include "storage/toml_document.h"

#include <QRegularExpression>

namespace diglot {
namespace {

std::optional<QVariantMap> readData(const QString& name) {
    const QString path = ":/sphinx/" + name + ".toml";
    const auto bytes = readBytes(path, path);
    const auto document = bytes ? TomlDocument::parse(QString::fromUtf8(*bytes), path, 1) : bytes.failure();
    if (!document)
        return {};
    QVariantMap values = document->values;
    values.remove("version");
    return values;
}

} // namespace

std::optional<QVariantMap> presetOf(const QString& module) {
    return readData("presets/" + module);
}

void applyPreset(const QVariantMap& values, MarkupSettings& settings) {
    static const QRegularExpression setting(R"(\{(\w+)\})");
    const QVariantMap preset = values["diglot"].toMap();
    settings.placeholderPrefix = preset["placeholder_prefix"].toString();
    for (const auto& [tag, names] : preset["tags"].toMap().toStdMap()) {
        for (const auto& [name, value] : names.toMap().toStdMap())
            settings.placeholders[settings.placeholderPrefix + name].insert(tag, value.toString());
    }
    for (const QString& name : preset["markup"].toStringList())
        settings.mentioned.insert(name);
    for (const auto& [role, pattern] : preset["link_roles"].toMap().toStdMap()) {
        const auto match = setting.match(pattern.toString());
        if (const QString value = values[match.captured(1)].toString(); !value.isEmpty())
            settings.linkRoles.insert(role, {pattern.toString().replace(match.captured(), value), "%s"});
    }
}

bool isKnownExtension(const QString& name) {
    static const QStringList known = readData("extensions").value_or(QVariantMap())["known"].toStringList();
    return name.startsWith(u"sphinx.ext.") || known.contains(name);
}

} // namespace diglot
