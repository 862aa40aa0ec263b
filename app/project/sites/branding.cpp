#include "project/sites/branding.h"

#include "project/sites/script/script_data.h"
#include "python/literals.h"
#include "storage/project_files.h"

namespace diglot {
namespace {

// No two generators mean different things by one of these, so one list serves them all.
const QStringList nameKeys{"site_name", "project", "title"};
const QStringList logoKeys{"html_logo",        "theme.logo",           "themeConfig.navbar.logo.src",
                           "themeConfig.logo", "themeConfig.logo.src", "themeConfig.logo.light"};

QVariant valuesIn(const ProjectFiles& files, const QString& path) {
    const auto readFile = [&files](const QString& file) {
        const auto text = files.isFile(file) ? files.text(file) : Failure();
        return text ? std::optional(*text) : std::nullopt;
    };
    const QString ending = extensionOf(path);
    const QString text = readFile(path).value_or(QString());
    if (ending == u"py")
        return python::Literals::read(text, path, {readFile, [](const QString&) { return std::nullopt; }})
            .values;
    if (QStringList{"yml", "yaml", "toml"}.contains(ending)) {
        const auto data = ending == u"toml" ? Data::ofToml(text, path) : Data::ofYaml(text, path);
        return data ? data->toVariant() : QVariant();
    }
    const auto exported = script::Exported::of(files, path);
    return exported ? exported->data.toVariant() : QVariant();
}

QString firstText(const QVariant& values, const QStringList& keys) {
    for (const QString& key : keys) {
        QVariant value = values;
        for (const QString& part : key.split(u'.'))
            value = value.toMap().value(part);
        if (value.typeId() == QMetaType::QString && !value.toString().isEmpty())
            return value.toString();
    }
    return {};
}

} // namespace

Branding Branding::of(const ProjectFiles& files, const Site& site) {
    // One `conf.py` may serve a folder for each language.
    const QString path = site.configurationFiles.value(
        0, joinPath(files.isFile(joinPath(site.folder, "conf.py")) ? site.folder : folderOf(site.folder),
                    "conf.py"));
    const QVariant values = valuesIn(files, path);
    Branding branding{firstText(values, nameKeys).simplified()};
    const QString logo = firstText(values, logoKeys);
    for (const QString& folder :
         {folderOf(path), site.folder, joinPath(site.folder, "static"), joinPath(site.folder, "public")}) {
        const QString file = joinPath(folder, logo.mid(logo.startsWith(u'/') ? 1 : 0));
        if (branding.logo.isEmpty() && !logo.isEmpty() && files.isFile(file))
            branding.logo = file;
    }
    return branding;
}

} // namespace diglot
