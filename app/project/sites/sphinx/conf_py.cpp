#include "project/sites/sphinx/conf_py.h"

#include "python/literals.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// One string, or the strings of a list, or the keys of a dictionary.
QStringList stringsIn(const QVariant& value) {
    QStringList strings =
        value.typeId() == QMetaType::QVariantMap ? value.toMap().keys() : value.toStringList();
    strings.removeAll(QString());
    return strings;
}

void readDocstringSettings(const QVariantMap& values, MarkupSettings& settings) {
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

} // namespace

Result<ConfPy> ConfPy::read(const ProjectFiles& files, const QString& folder) {
    const auto text = files.text(joinPath(folder, "conf.py"));
    if (!text)
        return text.failure();
    const auto [values, strings] = python::Literals::read(*text);
    ConfPy conf;
    MarkupSettings& settings = conf.markup;
    settings = {values["rst_prolog"].toString(), values["rst_epilog"].toString(),
                values["default_role"].toString(), values["highlight_language"].toString()};
    for (const char* name : {"master_doc", "root_doc"})
        conf.rootDocument = stringsIn(values[name]).value(0, conf.rootDocument);
    settings.version = values["version"].toString();
    settings.release = values["release"].toString();
    settings.numbersFigures = values["numfig"].toBool();
    conf.excludePatterns = stringsIn(values["exclude_patterns"]);
    conf.sourceSuffixes = stringsIn(values["source_suffix"]);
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
                conf.inventories.append({mapping.toList().value(0).toString(), joinPath(folder, location)});
        }
    }
    settings.knowsMyst = true;
    return conf;
}

} // namespace diglot
