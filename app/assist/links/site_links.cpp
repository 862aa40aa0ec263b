#include "assist/links/site_links.h"

#include "bilingual/aligned_page.h"

#include <QUrl>

namespace diglot {
namespace {

QList<Landmark> headingsIn(const Project& project, const QString& path) {
    QList<Landmark> headings = project.pages.facts.value(path).landmarks;
    headings.removeIf([](const Landmark& each) { return each.type != Landmark::Heading; });
    return headings;
}

QString alignedAnchor(const Project& project, const Page& page, Language language, const QString& anchor) {
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    const Language other = otherLanguage(language);
    const auto findSection = [&reading](Language side, const auto& isWanted) {
        const Node* found = nullptr;
        visit(reading.files[side].tree.root, [&](const Node& node) {
            found = !found && node.kind == Kind::Section && isWanted(node) ? &node : found;
        });
        return found;
    };
    const Node* own =
        findSection(language, [&anchor](const Node& each) { return each.get("anchor") == anchor; });
    const AlignedPart part = own ? alignPage(project, reading).value(0) : AlignedPart();
    for (const Link& link : part.links) {
        if (part.blocks[language][link[language].begin].node.place != own->children.first().place)
            continue;
        const Place place = part.blocks[other][link[other].begin].node.place;
        const Node* theirs =
            findSection(other, [place](const Node& each) { return each.children.first().place == place; });
        return theirs ? theirs->get("anchor") : QString();
    }
    return {};
}

QString escaped(QString path) {
    return path.replace(u' ', "%20").replace(u'(', "%28").replace(u')', "%29");
}

// The old path with the name of another file of the same folder in the place of its last name.
QString withNameOf(const QString& written, const QString& target) {
    const QString trimmed = written.endsWith(u'/') ? written.chopped(1) : written;
    const QString old = fileNameOf(trimmed).section(u'.', 0, 0);
    return old.isEmpty() ? written
                         : QString(written).replace(trimmed.size() - fileNameOf(trimmed).size(), old.size(),
                                                    fileNameOf(target).section(u'.', 0, 0));
}

} // namespace

Destination destinationOf(const Project& project, const LinkAddress& address, const QString& page) {
    const auto use = address.isAuthored
                         ? (address.isImage ? Destination::AuthoredImage : Destination::AuthoredLink)
                         : (address.isImage ? Destination::Image : Destination::Link);
    return Destination::of(project, address.url.trimmed(), page, use);
}

QString addressFor(const Project& project, const LinkAddress& old, const QString& page,
                   const Destination& wanted) {
    const QString oldPath = old.url.section(u'#', 0, 0).section(u'?', 0, 0);
    const QString written = QUrl::fromPercentEncoding(oldPath.toUtf8());
    const auto arrives = [&](const QString& path) {
        LinkAddress tried = old;
        tried.url = path;
        const QString reached = destinationOf(project, tried, page).path;
        return reached == wanted.path || (reached.isEmpty() && wanted.path == page);
    };
    QString path = oldPath;
    if (!arrives(path)) {
        const QString relative = relativePath(folderOf(page), wanted.path);
        QString made = project.sites.of(page).linkTo(project, wanted.path, page, written);
        made = made.isEmpty() ? relative : made;
        if (written.startsWith(u"./") && !made.startsWith(u'.') && !made.startsWith(u'/'))
            made.prepend("./");
        // In HTML a path starts from the page's address, which may be one folder deeper than its file.
        const QStringList paths{escaped(withNameOf(written, wanted.path)), escaped(made),
                                escaped("../" + made), escaped(relative)};
        const auto found = std::ranges::find_if(paths, arrives);
        path = found == paths.end() ? paths[1] : *found;
    }
    const QString fragment = old.url.section(u'#', 1);
    const bool keepsFragment = QUrl::fromPercentEncoding(fragment.toUtf8()) == wanted.anchor;
    return path + old.url.section(u'#', 0, 0).mid(oldPath.size()) +
           (wanted.anchor.isEmpty() ? QString() : u'#' + (keepsFragment ? fragment : escaped(wanted.anchor)));
}

QString counterpartAnchor(const Project& project, const QString& from, const QString& anchor,
                          const QString& to) {
    if (const auto known = project.pages.facts.value(to).anchors; known && known->contains(anchor))
        return anchor;
    const QList<Landmark> ours = headingsIn(project, from);
    const QList<Landmark> theirs = headingsIn(project, to);
    const auto found = std::ranges::find(ours, anchor, &Landmark::name);
    const Page* page = project.pages.of(from);
    if (std::ranges::find(theirs, anchor, &Landmark::name) != theirs.end())
        return anchor;
    if (found == ours.end() || !page)
        return {};
    if (std::ranges::equal(ours, theirs, {}, &Landmark::depth, &Landmark::depth))
        return theirs[found - ours.begin()].name;
    return alignedAnchor(project, *page, project.pages.languageOf(from), anchor);
}

Destination inLanguage(const Project& project, const Destination& destination, Language language) {
    const Page* page = project.pages.of(destination.path);
    if (!page || page->files[language].isEmpty() || page->files[otherLanguage(language)] != destination.path)
        return destination;
    const QString& file = page->files[language];
    const QString anchor = destination.anchor.isEmpty()
                               ? QString()
                               : counterpartAnchor(project, destination.path, destination.anchor, file);
    return {false, file, anchor.isEmpty() ? destination.anchor : anchor};
}

Project withPageAt(Project project, const QString& from, const QString& to, bool moves) {
    const PageFacts facts = project.pages.facts.value(from);
    const Site& site = project.sites.of(to);
    Snapshot files = project.files.snapshot();
    files.insert(to, QByteArray());
    project.pages.facts.insert(to, facts);
    if (moves) {
        files.insert(from, std::nullopt);
        project.pages.facts.remove(from);
        project.index.addresses[site.folder].removeIf(
            [&from](const auto& each) { return each.value() == from; });
        QHash<QString, QString> unsaved = project.files.unsaved();
        unsaved.remove(from);
        project.files.setUnsaved(unsaved);
    }
    project.files.setSnapshot(files);
    for (const QString& address : site.addressesOf(to, facts.frontMatter))
        project.index.addresses[site.folder].insert(address, to);
    return project;
}

QList<Edit> Relinking::editsUnder(const ParsedDocument& document, const Node& root) const {
    QList<Edit> edits;
    for (const LinkAddress& address : addressesUnder(document.text, root)) {
        const Destination old = destinationOf(before, address, document.id.path);
        if (old.isExternal || (!old.path.isEmpty() && !before.files.isFile(old.path)))
            continue;
        const QString url = addressFor(after, address, page, follow(old));
        if (const auto edit =
                url == address.url || url + u'#' == address.url ? std::nullopt : address.respelled(url))
            edits.append(*edit);
    }
    return inOrder(edits);
}

} // namespace diglot
