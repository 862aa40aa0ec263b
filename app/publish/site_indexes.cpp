#include "publish/site_indexes.h"

#include "publish/export_job.h"
#include "render/html.h"
#include "text/characters.h"
#include "text/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace diglot {
namespace {

void addText(const Node& node, QString& text) {
    // The page shows these beside what a node holds.
    if (node.kind == Kind::Unknown || node.kind == Kind::SystemMessage)
        text += node.get("argument") + u' ' + node.get("options") + u' ' + node.get("source") + u' ';
    if (node.kind == Kind::Comment || node.kind == Kind::SystemMessage || node.kind == Kind::Raw ||
        node.kind == Kind::MathBlock || node.kind == Kind::Toctree ||
        node.kind == Kind::SubstitutionDefinition)
        return;
    text += node.kind == Kind::Parameter ? node.get("name") + u' ' : node.text;
    for (const Node& child : node.children)
        addText(child, text);
    if (node.kind != Kind::Text && (node.kind < Kind::Emphasis || node.kind > Kind::CrossReference))
        text += u' ';
}

} // namespace

IndexedPage IndexedPage::of(const QString& path, const QString& title, Language language, const Node& root) {
    IndexedPage page{path, title, language};
    QString text;
    addText(root, text);
    // A Chinese word may be wrapped over two lines of the source.
    for (Index at = 0; at < text.size(); ++at) {
        if (text[at] != u'\n' || !isHan(characterBefore(text, at)) || !isHan(characterAt(text, at + 1)))
            page.text += text[at];
    }
    page.text = page.text.simplified();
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

QByteArray searchIndexOf(const QList<IndexedPage>& pages) {
    QJsonArray rows;
    for (const IndexedPage& page : pages)
        rows.append(QJsonArray{urlEncoded(page.path), page.title, languageCode(page.language), page.text});
    return "var searchIndex = " + inertJson(QJsonDocument(rows), false) + ";\n";
}

QByteArray inventoryOf(const QString& siteName, QList<IndexedPage> pages, std::optional<Language> language) {
    std::ranges::stable_sort(pages, std::greater(), &IndexedPage::language);
    QMap<QString, QString> lines;
    for (const IndexedPage& page : std::as_const(pages)) {
        const QString path = urlEncoded(language ? page.path.section(u'/', 1) : page.path);
        for (const auto& [name, role, anchor] : page.language == language.value_or(page.language)
                                                    ? page.targets
                                                    : QList<IndexedPage::Target>()) {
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
