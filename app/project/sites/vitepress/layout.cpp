#include "project/sites/vitepress/layout.h"

#include "project/sites/script/script_data.h"
#include "project/sites/web_addresses.h"
#include "text/paths.h"

namespace diglot::vitepress {
namespace {

// Early versions name a locale by its path, as `/zh/`.
const Data& localeIn(const Data& locales, const QString& key) {
    return locales[key] ? locales[key] : locales[key == u"root" ? u"/"_s : u'/' + key + u'/'];
}

} // namespace

bool isConfigurationFile(const QString& fileName) {
    return fileName == u"config.ts" || fileName == u"config.js" || fileName == u"config.mts" ||
           fileName == u"config.mjs";
}

QString Layout::nameOf(const QString& path) const {
    const QString own = relativePath(folder, path);
    for (const RewriteRule& rule : rewrites) {
        if (const auto name = rule.applied(own))
            return *name;
    }
    return own;
}

QString Layout::fileFor(const QString& name, const SiteLanguage& language) const {
    for (const Index rule : usedRewrites.value(language.key)) {
        const auto own = rewrites[rule].reversed().applied(name);
        if (own && nameOf(joinPath(folder, *own)) == name)
            return joinPath(folder, *own);
    }
    return joinPath(folder, name);
}

QList<Data> Layout::themesOf(const ProjectFiles& projectFiles, const SiteLanguage& language) const {
    const Data all = script::exportOf(projectFiles, configuration);
    const Data& locale = localeIn(script::memberOf(all, "locales"), language.key);
    return {script::exportOf(projectFiles, localConfigurations.value(language.key))["themeConfig"],
            script::memberOf(locale, "themeConfig"), localeIn(all["themeConfig"]["locales"], language.key),
            script::memberOf(all, "themeConfig")};
}

Data sidebarIn(const QList<Data>& themes) {
    for (const Data& theme : themes) {
        if (const Data& sidebar = script::memberOf(theme, "sidebar"))
            return sidebar;
    }
    return {};
}

} // namespace diglot::vitepress
