#include "assist/completion/site_paths.h"

#include <QUrl>

namespace diglot {
namespace {

using Choices = QList<Completion>;

// The path of the page's first link to another page that starts as `written` does, else the plainest such.
QString modelFor(const SnippetSite& site, const Site& own, const QString& written) {
    QString model;
    visit(site.parsed().tree.root, [&](const Node& node) {
        const QString path = node.get("refuri").section(u'#', 0, 0);
        if (model.isEmpty() && !path.isEmpty() && !path.contains(u':') && !path.startsWith(u"/@") &&
            (written.isEmpty() || path.startsWith(u'/') == written.startsWith(u'/')) &&
            site.project.pages.facts.contains(own.linkedFile(site.project, path, site.id.path)))
            model = path;
    });
    if (!model.isEmpty())
        return model;
    // Hugo leaves a link as it is, so that only an address works.
    const bool isHugo = own.markup.flavour == Flavour::Hugo;
    if (written.startsWith(u'/') || (isHugo && written.isEmpty()))
        return isHugo || own.markup.flavour == Flavour::PythonMarkdown ? "/page/" : "/page";
    return isHugo ? "../page/" : "page.md";
}

} // namespace

Choices pageLinks(const SnippetSite& site, const QString& written) {
    const Site& own = site.project.siteOf(site.id);
    const QString model = modelFor(site, own, written);
    Choices choices;
    for (const Page& page : site.project.pages.all) {
        const QString& path = page.nearestFile(site.language);
        if (path == site.id.path || !own.holds(path))
            continue;
        QString link = own.linkTo(site.project, path, site.id.path, model);
        link = link.isEmpty() ? relativePath(folderOf(site.id.path), path) : link;
        if (written.startsWith(u"./") && !link.startsWith(u'.') && !link.startsWith(u'/'))
            link.prepend("./");
        choices.append({link.replace(u' ', u"%20"_s), site.project.pages.facts.value(path).title});
    }
    return choices;
}

Choices anchorsAt(const SnippetSite& site, const QString& written) {
    const Site& own = site.project.siteOf(site.id);
    const QString path =
        written.isEmpty()
            ? site.id.path
            : own.linkedFile(site.project, QUrl::fromPercentEncoding(written.toUtf8()), site.id.path);
    const PageFacts facts = site.project.pages.facts.value(path);
    Choices choices;
    // The page as it is being edited is ahead of its facts.
    for (const Landmark& landmark :
         path == site.id.path ? landmarksOf(site.parsed().tree.root, own) : facts.landmarks) {
        if (landmark.type == Landmark::Heading)
            choices.append({landmark.name, landmark.title});
    }
    for (const QString& anchor : facts.anchors.value_or(QSet<QString>()))
        choices.append({anchor, {}});
    if (const Page* page = site.project.pages.of(path)) {
        for (const Entry& entry : page->entries)
            choices.append({entry.name, {}});
    }
    return choices;
}

QStringList includedFolders(const SnippetSite& site, const QString& written, bool isSnippet) {
    const Site& own = site.project.siteOf(site.id);
    const QVariantMap& extensions = own.markup.extensions;
    const QString top = extensions.value("config:folder", own.folder).toString();
    QStringList bases{folderOf(site.id.path)};
    QString rest = written;
    if (isSnippet) {
        bases = extensions.value("pymdownx.snippets").toMap().value("base_path").toStringList();
    } else if (written.startsWith(u'@') || written.startsWith(u'/')) {
        bases = {top};
        rest = written.section(u'/', 1);
    } else if (own.markup.flavour == Flavour::PythonMarkdown && !written.startsWith(u'.')) {
        bases = {own.folder};
    }
    for (QString& base : bases)
        base = joinPath(base, rest + u'.');
    return bases;
}

} // namespace diglot
