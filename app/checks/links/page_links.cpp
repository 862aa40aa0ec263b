#include "checks/links/page_links.h"

#include "checks/linked_nodes.h"
#include "project/sites/site_navigation.h"

#include <QRegularExpression>

namespace diglot {

bool PageLink::straysFromLanguage(const Project& project) const {
    static const QRegularExpression naming(R"(english|chinese|英文|英语|中文|原文|\A\W*(?:en|zh|cn)\W*\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const Page* page = project.pages.of(destination.path);
    const Language own = reading->language;
    // A fragment may be included in both languages.
    return page && document == reading->id && page != project.pages.of(reading->id) &&
           page->files[otherLanguage(own)] == destination.path && !page->files[own].isEmpty() &&
           !naming.match(address.node->plainText()).hasMatch();
}

Problem& PageLink::report(Check& check, const QString& message) const {
    return check.report(
        document, address.isAuthored && !address.range.isEmpty() ? address.range : address.node->place.range,
        message);
}

void PageLink::offer(const Project& project, Problem& problem, const Destination& wanted) const {
    LinkAddress changed = address;
    changed.url = addressFor(project, address, base, wanted);
    const QString reached = destinationOf(project, changed, base).path;
    if (const auto edit = address.respelled(changed.url);
        edit && changed.url != address.url && (reached.isEmpty() ? reading->id.path : reached) == wanted.path)
        offerEdit(problem, Tr::tr("Change to “%1”").arg(excerpt(edit->text)), *edit, false);
}

QList<PageLink> pageLinksOf(Check& check, const Reading& reading) {
    QList<PageLink> links;
    if (reading.id.part || !isOnMarkdownSite(check.project, reading.id.path))
        return links;
    visitLinked(check, reading, [&](const Node& node, const DocumentId& document) {
        // What a cross-reference was resolved to has no address that anyone wrote.
        if (node.kind != Kind::Raw && (node.kind != Kind::Reference || !node.has("refdoc")))
            return;
        const QString base = node.has("from-page") ? reading.id.path : document.path;
        for (const LinkAddress& address :
             addressesIn(document == reading.id ? reading.text : QString(), node)) {
            Destination destination = destinationOf(check.project, address, base);
            if (destination.path.isEmpty())
                destination.path = reading.id.path;
            if (!destination.isExternal && !address.isImage && !address.url.contains(u'{'))
                links.append({&reading, document, base, address, destination});
        }
    });
    return links;
}

} // namespace diglot
