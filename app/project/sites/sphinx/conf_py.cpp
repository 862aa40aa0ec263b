#include "project/sites/sphinx/conf_py.h"

#include "project/language_marks.h"
#include "project/sites/sphinx/presets.h"
#include "python/literals.h"
#include "text/limits.h"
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

bool isComputed(const QVariant& value) {
    return !value.isValid() || (value.typeId() == QMetaType::QVariantList &&
                                !std::ranges::all_of(value.toList(), &QVariant::isValid));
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

void readMystSettings(const QVariantMap& values, const QSet<QString>& strings, MarkupSettings& settings) {
    const QVariant extensions = values.value("myst_enable_extensions", QVariantList());
    if (!values.contains("myst_enable_extensions") && !strings.contains("myst_parser"))
        return;
    if (!isComputed(extensions))
        settings.mystExtensions = stringsIn(extensions);
    if (const QVariant depth = values.value("myst_heading_anchors", 0); depth.isValid())
        settings.headingAnchors = depth.toInt();
    for (const auto& [name, value] : values["myst_substitutions"].toMap().toStdMap()) {
        if (value.isValid())
            settings.mystSubstitutions.insert(name, value.toString());
    }
}

// A configuration that serves several folders is given the language of each when it is built.
void readLanguageSettings(const QVariantMap& values, const QString& servedFolder, MarkupSettings& settings) {
    const auto served = LanguageMarks::of(joinPath(servedFolder, "page")).language;
    settings.language = !served                       ? values.value("language", "en").toString()
                        : served == Language::Chinese ? u"zh_CN"_s
                                                      : u"en"_s;
    settings.figurePattern = values.value("figure_language_filename", "{root}.{language}{ext}").toString();
}

CatalogueLayout catalogueLayoutOf(const QVariantMap& values, const QString& pageFolder) {
    CatalogueLayout layout;
    const QVariant folders = values.value("locale_dirs", QVariantList{"locales"});
    // Where the setting is computed, the places that Sphinx's own manual uses are tried.
    for (const QString& folder : isComputed(folders)
                                     ? QStringList{"locales", "locale", "../locales", "../locale"}
                                     : stringsIn(folders))
        layout.folders.append(joinPath(pageFolder, folder));
    if (const QVariant compact = values.value("gettext_compact", true);
        compact.typeId() == QMetaType::QString)
        layout.domain = compact.toString();
    else if (compact.isValid())
        layout.isCompact = compact.toBool();
    layout.notesLocations = values["gettext_location"] != QVariant(false);
    layout.additionalTargets = stringsIn(values["gettext_additional_targets"]);
    layout.projectName = values["project"].toString();
    return layout;
}

void readIntersphinx(const QVariantMap& values, const ProjectFiles& files, const QString& folder,
                     const QString& path, ConfPy& conf) {
    const QVariant mappings = values.value("intersphinx_mapping", QVariantMap());
    QStringList remote;
    for (const auto& [name, mapping] : mappings.toMap().toStdMap()) {
        const Index known = conf.inventories.size();
        for (const QString& location : stringsIn(mapping.toList().value(1))) {
            const QString file = joinPath(u'/' + folder, location).mid(1);
            if (files.isFile(file))
                conf.inventories.append({mapping.toList().value(0).toString(), file});
        }
        if (conf.inventories.size() == known)
            remote.append(name);
    }
    if ((remote.isEmpty() && mappings.isValid()) || !conf.markup.mentioned.contains("sphinx.ext.intersphinx"))
        return;
    conf.markup.hasUnseenLabels = true;
    conf.notices.append(
        {path,
         Tr::tr(
             "Labels of other projects are not known, so a reference to an unknown label is reported only if it looks like a slip. Name a local copy of each objects.inv in “intersphinx_mapping” to have them all checked.")});
}

QStringList scriptOutputsOf(const QSet<QString>& strings, const ProjectFiles& files, const QString& folder) {
    static const QRegularExpression script(R"([\w./-]{1,200}\.(?:py|sh)\b)");
    static const QRegularExpression named(R"((?:["']|>\s*|mkdir -p )(\w[\w./-]{0,200})(?=["'\s]))");
    QStringList outputs;
    for (const QString& string : strings) {
        const QString path = joinPath(folder, script.match(string).captured());
        const auto text = files.isFile(path) && fileNameOf(path) != u"conf.py" ? files.text(path) : Failure();
        for (const auto& match : named.globalMatch(text ? *text : QString())) {
            if (const QString output = joinPath(folder, match.captured(1));
                !files.isFile(output) && !files.isFolder(output))
                outputs.append(output);
        }
    }
    return outputs;
}

void noteUnknowns(const python::Literals& literals, const QVariantMap& overrides, const QString& path,
                  ConfPy& conf) {
    const QVariantMap& values = literals.values;
    const auto isSetAndComputed = [&values](const QString& name) {
        return values.contains(name) && isComputed(values[name]);
    };
    QStringList computed{"root_doc",   "master_doc",   "source_suffix", "exclude_patterns",      "rst_prolog",
                         "rst_epilog", "default_role", "extlinks",      "myst_enable_extensions"};
    computed.removeIf(std::not_fn(isSetAndComputed));
    if (!computed.isEmpty())
        conf.notices.append(
            {path,
             Tr::tr(
                 "These settings are computed, and Diglot does not run the file: %1. Give their values under [site] in diglot.toml.")
                 .arg(computed.join(", "))});
    const bool importsUnseen = !literals.unseenModules.isEmpty() && overrides.isEmpty();
    if (importsUnseen)
        conf.notices.append(
            {path,
             Tr::tr(
                 "Settings are imported from %1, which is not in the project. Give those that pages depend on under [site] in diglot.toml.")
                 .arg(literals.unseenModules.join(", "))});
    MarkupSettings& settings = conf.markup;
    settings.hasUnseenSubstitutions =
        importsUnseen || computed.contains("rst_prolog") || computed.contains("rst_epilog");
    settings.hasUnseenMarkup = importsUnseen || isSetAndComputed("extensions") ||
                               computed.contains("extlinks") ||
                               !std::ranges::all_of(stringsIn(values["extensions"]), isKnownExtension);
}

} // namespace

Result<ConfPy> ConfPy::read(const ProjectFiles& files, const QString& folder, const QString& pageFolder,
                            const QVariantMap& overrides) {
    const QString path = joinPath(folder, "conf.py");
    const auto text = files.text(path);
    if (!text)
        return text.failure();
    const auto readFile = [&files](const QString& imported) {
        const auto content = files.isFile(imported) ? files.text(imported) : Failure();
        return content ? std::optional(*content) : std::nullopt;
    };
    python::Literals literals = python::Literals::read(*text, path, {readFile, presetOf});
    literals.values.insert(overrides);
    const QVariantMap& values = literals.values;
    const QSet<QString>& strings = literals.strings;
    ConfPy conf;
    MarkupSettings& settings = conf.markup;
    settings = {.prolog = values["rst_prolog"].toString(),
                .epilog = values["rst_epilog"].toString(),
                .defaultRole = values["default_role"].toString(),
                .highlightLanguage = values["highlight_language"].toString()};
    for (const char* name : {"master_doc", "root_doc"})
        conf.rootDocument = stringsIn(values[name]).value(0, conf.rootDocument);
    settings.version = values["version"].toString();
    settings.release = values["release"].toString();
    settings.numbersFigures = values["numfig"].toBool();
    conf.excludePatterns = stringsIn(values["exclude_patterns"]);
    conf.sourceSuffixes = stringsIn(values["source_suffix"]);
    conf.catalogueLayout = catalogueLayoutOf(values, pageFolder);
    conf.scriptOutputs = scriptOutputsOf(strings, files, folder);
    settings.mentioned = strings;
    settings.showsTodos = values["todo_include_todos"].toBool();
    static const QRegularExpression addedTag(R"(^tags\.add\(\s*["'](\w+)["']\s*\))",
                                             QRegularExpression::MultilineOption);
    for (const auto& match : addedTag.globalMatch(*text))
        settings.tags.append(match.captured(1));
    readDocstringSettings(values, settings);
    readMystSettings(values, strings, settings);
    readLanguageSettings(values, pageFolder == folder ? QString() : fileNameOf(pageFolder), settings);
    settings.keepsDoctestFlags = values["trim_doctest_flags"] == QVariant(false);
    if (stringsIn(values["extensions"]).contains("sphinx.ext.autosectionlabel") ||
        strings.contains("sphinx.ext.autosectionlabel")) {
        const int depth = values["autosectionlabel_maxdepth"].toInt();
        settings.titleLabelDepth = depth > 0 ? depth : maxNesting;
        settings.prefixesTitleLabels = values["autosectionlabel_prefix_document"].toBool();
    }
    applyPreset(values, settings);
    for (const auto& [name, role] : values["extlinks"].toMap().toStdMap())
        settings.linkRoles.insert(name.toLower(),
                                  {role.toList().value(0).toString(), role.toList().value(1).toString()});
    readIntersphinx(values, files, pageFolder, path, conf);
    noteUnknowns(literals, overrides, path, conf);
    settings.knowsMyst = true;
    return conf;
}

} // namespace diglot
