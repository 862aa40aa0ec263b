#include "publish/site/inventory.h"

#include "render/html.h"
#include "text/paths.h"

namespace diglot {

PageTargets PageTargets::of(const QString& path, const QString& title, Language language, const Node& root) {
    PageTargets page{path, title, language};
    page.targets.append({withoutExtension(path).section(u'/', 1), "std:doc", {}});
    visit(root, [&page](const Node& node) {
        if (node.kind == Kind::Object && node.get("domain") == u"py" && node.children.first().has("ids"))
            page.targets.append({node.children.first().get("fullname"), "py:" + node.get("objtype"),
                                 node.children.first().get("ids")});
        else if (node.kind == Kind::Target && node.has("ids") && (node.has("module") || node.has("names")))
            page.targets.append({node.has("module") ? node.get("module") : node.names().first(),
                                 node.has("module") ? "py:module" : "std:label", node.get("ids")});
    });
    return page;
}

QByteArray inventoryOf(const QString& siteName, QList<PageTargets> pages, std::optional<Language> language) {
    std::ranges::stable_sort(pages, std::greater(), &PageTargets::language);
    QMap<QString, QString> lines;
    for (const PageTargets& page : std::as_const(pages)) {
        const QString path = urlEncoded(language ? page.path.section(u'/', 1) : page.path);
        for (const auto& [name, role, anchor] : page.language == language.value_or(page.language)
                                                    ? page.targets
                                                    : QList<PageTargets::Target>()) {
            const bool isObject = role.startsWith(u"py:");
            if (const QString key = name.simplified() + u' ' + role; !lines.contains(key))
                lines.insert(key, key + (isObject ? " 1 " : " -1 ") + path +
                                      (anchor.isEmpty() ? QString() : u'#' + urlEncoded(anchor)) + u' ' +
                                      (isObject ? u"-"_s : page.title.simplified()) + u'\n');
        }
    }
    // qCompress puts the size before the zlib stream, and gives no stream for no data.
    return "# Sphinx inventory version 2\n# Project: " + siteName.simplified().remove(u'<').toUtf8() +
           "\n# Version: \n# The remainder of this file is compressed using zlib.\n" +
           qCompress((QStringList(lines.values()).join(QString()) + u'\n').toUtf8()).sliced(4);
}

} // namespace diglot
