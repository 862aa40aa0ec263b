#include "project/sites/hugo/render_hooks.h"

#include "project/sites/localized_site.h"

#include <QDir>

namespace diglot::hugo {
namespace {

// From this version on, Hugo has hooks of its own, and uses them on a site with several languages.
constexpr int firstWithHooks = 123;

// Whether every version of Hugo that the repository names for its builds is an earlier one.
bool isBuiltWithoutHooks(const ProjectFiles& files, const QString& folder) {
    static const QRegularExpression pinned(
        R"((?:hugo[-_]version|"hugo-extended")["']?[ \t]*[:=][ \t]*["']?(?:[v^~]?0\.(\d+)|latest))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths{joinPath(folder, "netlify.toml"), joinPath(folder, "package.json"), "netlify.toml"};
    if (const auto workflows = files.locate(".github/workflows")) {
        for (const QString& name : QDir(*workflows).entryList(QDir::Files))
            paths.append(".github/workflows/" + name);
    }
    int newest = 0;
    for (const QString& path : std::as_const(paths)) {
        const auto text = files.text(path);
        for (const auto& match : pinned.globalMatch(text ? *text : QString()))
            newest = std::max(newest, match.hasCaptured(1) ? match.captured(1).toInt() : firstWithHooks);
    }
    return newest > 0 && newest < firstWithHooks;
}

QString templateOf(const ProjectFiles& files, const QStringList& folders, const QString& kind) {
    for (const QString& folder : folders) {
        for (const char* place : {"layouts/_markup", "layouts/_default/_markup", "layouts/docs/_markup"}) {
            if (QString path = joinPath(folder, place + "/render-"_L1 + kind + ".html"); files.isFile(path))
                return path;
        }
    }
    return {};
}

} // namespace

RenderHooks RenderHooks::of(const ProjectFiles& files, const QString& folder, const Data& settings) {
    RenderHooks hooks;
    QStringList themes = settings["theme"].texts();
    for (const Data& module : settings["module"]["imports"].items)
        themes.append(module["path"].text);
    bool hasUnseenTheme = false;
    for (const QString& theme : std::as_const(themes)) {
        const QString own = joinPath(joinPath(folder, settings["themesdir"].textOr("themes")), theme);
        if (files.isFolder(joinPath(own, "layouts")))
            hooks.themeFolders.append(own);
        else // Docsy is known to have no such hooks.
            hasUnseenTheme |= !theme.contains(u"docsy");
    }
    hooks.copiesBundleFiles = isBuiltWithoutHooks(files, folder);
    const bool isAutomatic = settings["languages"].items.size() > 1 && !hooks.copiesBundleFiles;
    const QStringList folders = QStringList{folder} + hooks.themeFolders;
    const auto resolves = [&](const QString& kind) {
        static const QRegularExpression lookingUp("GetPage|Resources|[rR]ef\\b|LangURL|partial|\\.md");
        const Data& options = settings["markup"]["goldmark"]["renderhooks"][kind];
        const QString use = options["useembedded"].text;
        if (const QString own = templateOf(files, folders, kind); !own.isEmpty() && use != u"always")
            return mentions(files, {own}, lookingUp);
        return hasUnseenTheme || use == u"always" || use == u"fallback" ||
               (use != u"never" && options["enabledefault"].truthOr(isAutomatic));
    };
    hooks.resolvesLinks = resolves("link");
    hooks.resolvesImages = resolves("image");
    hooks.hasOwnForImages = hasUnseenTheme || !templateOf(files, folders, "image").isEmpty();
    return hooks;
}

} // namespace diglot::hugo
