#include "publish/site/site_assets.h"

#include "publish/site/menus.h"
#include "render/html.h"

#include <cmath>

namespace diglot {
namespace {

using Colour = std::array<int, 3>;

// The relative luminance of WCAG 2.
double luminanceOf(const Colour& colour) {
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

// The nearest shade of `#rrggbb` that can be read as text on a theme's paper, and on its tinted boxes.
QString readableShade(const QString& written, bool isDark) {
    constexpr double brightestOnLight = 0.13;
    constexpr double darkestOnDark = 0.36;
    const int value = written.mid(1).toInt(nullptr, 16);
    const Colour own{value >> 16, (value >> 8) & 255, value & 255};
    Colour shade = own;
    for (int percent = 1; isDark ? luminanceOf(shade) < darkestOnDark : luminanceOf(shade) > brightestOnLight;
         ++percent)
        std::ranges::transform(own, shade.begin(), [&](int channel) {
            return channel + ((isDark ? 255 : 0) - channel) * percent / 100;
        });
    return u"#%1"_s.arg(shade[0] << 16 | shade[1] << 8 | shade[2], 6, 16, QChar(u'0'));
}

QString accentStyle(const QString& accent) {
    if (accent.isEmpty())
        return {};
    return u"\n:root, :root[data-theme=light] { --accent: %1; }\n@media screen { :root[data-theme=dark] { --accent: %2; } }\n"
           "@media screen and (prefers-color-scheme: dark) { :root { --accent: %2; } }\n"_s.arg(
               readableShade(accent, false), readableShade(accent, true));
}

// A reader's browser asks for one file where the sources are several.
QString joined(const QStringList& names) {
    QString text;
    for (const QString& name : names)
        text += resourceText("web/site/" + name);
    return text;
}

} // namespace

void writeSiteAssets(ExportJob& job, const SitePlan& site) {
    job.write("_static/site.css", (joined({"icons.css", "frame.css", "content.css", "search.css"}) +
                                   accentStyle(site.settings.accent))
                                      .toUtf8());
    job.write("_static/early.js", joined({"early.js"}).toUtf8());
    job.write("_static/site.js", joined({"common.js", "content.js", "menus.js", "outline.js", "languages.js",
                                         "side_by_side.js", "ranking.js", "search.js", "start.js"})
                                     .toUtf8());
    for (const Language language : site.languages)
        job.write("_static/navigation-" + languageCode(language) + ".js", navigationScript(site, language));
}

} // namespace diglot
