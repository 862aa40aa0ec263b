#include "project/sphinx_config.h"

#include "markup/anchors.h"
#include "python/literals.h"
#include "storage/disk.h"
#include "text/paths.h"

#include <QRegularExpression>

#include <zlib.h>

namespace diglot {
namespace {

// One string, or the strings of a list, or the keys of a dictionary.
QStringList stringsIn(const QVariant& value) {
    QStringList strings =
        value.typeId() == QMetaType::QVariantMap ? value.toMap().keys() : value.toStringList();
    strings.removeAll(QString());
    return strings;
}

void readDocstringSettings(const QVariantMap& values, SphinxSettings& settings) {
    settings.autodocOptions = {{"member-order", values["autodoc_member_order"].toString()},
                               {"class-doc-from", values["autoclass_content"].toString()}};
    for (const auto& [name, value] : values["autodoc_default_options"].toMap().toStdMap()) {
        if (value != QVariant(false))
            settings.autodocOptions.insert(name, value.typeId() == QMetaType::QString ? value.toString()
                                                                                      : QString());
    }
    for (const QVariant& section : values["napoleon_custom_sections"].toList()) {
        if (const QStringList words = stringsIn(section); !words.isEmpty())
            settings.docstringSections.insert(words[0].toLower(), words.value(1).toLower());
    }
}

std::optional<QByteArray> inflated(QByteArrayView compressed) {
    for (uLongf room = 1 << 20; room <= 4 * maxTextBytes; room *= 4) {
        QByteArray bytes(Index(room), Qt::Uninitialized);
        uLongf size = room;
        const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                      reinterpret_cast<const Bytef*>(compressed.data()), compressed.size());
        if (status == Z_OK)
            return bytes.left(Index(size));
    }
    return {};
}

} // namespace

Result<SphinxSettings> readSphinxSettings(const ProjectFiles& files, const QString& folder) {
    const auto text = files.text(joinPath(folder, "conf.py"));
    if (!text)
        return text.failure();
    const auto [values, strings] = python::Literals::read(*text);
    SphinxSettings settings{values["rst_prolog"].toString(), values["rst_epilog"].toString(),
                            values["default_role"].toString(), values["highlight_language"].toString()};
    for (const char* name : {"master_doc", "root_doc"})
        settings.rootDocument = stringsIn(values[name]).value(0, settings.rootDocument);
    settings.version = values["version"].toString();
    settings.release = values["release"].toString();
    settings.numbersFigures = values["numfig"].toBool();
    settings.excludePatterns = stringsIn(values["exclude_patterns"]);
    settings.sourceSuffixes = stringsIn(values["source_suffix"]);
    settings.mentioned = strings;
    settings.showsTodos = values["todo_include_todos"].toBool();
    static const QRegularExpression addedTag(R"(^tags\.add\(\s*["'](\w+)["']\s*\))",
                                             QRegularExpression::MultilineOption);
    for (const auto& match : addedTag.globalMatch(*text))
        settings.tags.append(match.captured(1));
    readDocstringSettings(values, settings);
    const QVariant extensions = values.value("myst_enable_extensions", QVariantList());
    if (extensions.isValid() &&
        (values.contains("myst_enable_extensions") || strings.contains("myst_parser")))
        settings.mystExtensions = stringsIn(extensions);
    for (const auto& [name, role] : values["extlinks"].toMap().toStdMap())
        settings.linkRoles.insert(name.toLower(),
                                  {role.toList().value(0).toString(), role.toList().value(1).toString()});
    for (const QVariant& mapping : values["intersphinx_mapping"].toMap()) {
        for (const QString& location : stringsIn(mapping.toList().value(1))) {
            if (files.isFile(joinPath(folder, location)))
                settings.inventories.append(
                    {mapping.toList().value(0).toString(), joinPath(folder, location)});
        }
    }
    return settings;
}

Result<> readInventory(const ProjectFiles& files, const SphinxSettings::Inventory& inventory,
                       ReferenceIndex& index) {
    static const QRegularExpression entry(R"(^(.+?) (\w+):(\S+) -?\d+ (\S*) (.*)$)",
                                          QRegularExpression::MultilineOption);
    const auto bytes = files.bytes(inventory.path, maxTextBytes);
    if (!bytes)
        return bytes.failure();
    Index start = 0;
    for (int line = 0; line < 4; ++line)
        start = bytes->indexOf('\n', start) + 1;
    const auto body = bytes->startsWith("# Sphinx inventory version 2")
                          ? inflated(QByteArrayView(*bytes).sliced(start))
                          : std::nullopt;
    if (!body)
        return Failure{
            inventory.path,
            Tr::tr("This is not a Sphinx inventory of version 2, or it unpacks to more than %1 MB.")
                .arg(4 * maxTextBytes >> 20)};
    const QString base = inventory.baseUrl + (inventory.baseUrl.endsWith(u'/') ? "" : "/");
    for (const auto& match : entry.globalMatch(QString::fromUtf8(*body))) {
        const QString name = match.captured(1);
        const QString domain = match.captured(2);
        const QString role = match.captured(3);
        const QString url = base + (match.captured(4).endsWith(u'$') ? match.captured(4).chopped(1) + name
                                                                     : match.captured(4));
        Referent referent{Referent::Object,
                          objectKey(domain, role, name),
                          {},
                          match.captured(5) == u"-" ? QString() : match.captured(5)};
        if (domain == u"std" && (role == u"label" || role == u"doc" || role == u"term"))
            referent = {role == u"term" ? Referent::Term : Referent::Label,
                        normalizedName(name),
                        {},
                        role == u"term" ? QString() : referent.title};
        index.add(url, Language::English, referent);
    }
    return {};
}

} // namespace diglot
