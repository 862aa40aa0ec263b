#include "assist/navigation/link_targets.h"

#include "markup/syntax/directive_heads.h"
#include "project/sites/site_navigation.h"
#include "project/sites/toctrees.h"
#include "resolve/documents.h"
#include "resolve/project_links.h"
#include "text/line_index.h"

namespace diglot {
namespace {

Index definitionOffset(const Project& project, const ReferenceIndex::Target& target) {
    const auto text = documentText(project, target.document);
    const ParsedDocument document = parseInProject(project, target.document, text ? *text : QString());
    const auto& [type, name] = std::tie(target.referent.type, target.referent.name);
    std::optional<Index> offset;
    visit(document.tree.root, [&](const Node& node) {
        const bool defines =
            type == Referent::Label  ? node.kind != Kind::Section && node.names().contains(name)
            : type == Referent::Term ? node.has("glossary") && normalizedName(node.plainText()) == name
                                     : node.get(node.kind == Kind::Target ? "module" : "fullname") == name;
        if (defines && !offset && node.place.document == 0)
            offset = node.place.range.begin;
    });
    for (const Entry& entry : project.pages.facts.value(target.document).entries)
        offset = !offset && entry.name == name ? entry.range.begin : offset;
    const Range line = lineAt(document.text, offset.value_or(0));
    return line.begin + leadingSpace(line.of(document.text)).size();
}

std::optional<LinkTarget> pathTarget(const Project& project, const QString& path) {
    const QString page = pageNamed(project, path);
    if (page.isEmpty() && (formatOf(path) == Format::Other || !project.files.isFile(path)))
        return {};
    return LinkTarget{page.isEmpty() ? path : page, project.pages.facts.value(page).title};
}

// The readers of Markdown sites give each heading its anchor.
std::optional<LinkTarget> anchorTarget(const Project& project, const QString& path, const QString& anchor) {
    const auto text =
        anchor.isEmpty() || !isOnMarkdownSite(project, path) ? Failure() : documentText(project, path);
    std::optional<LinkTarget> found;
    if (!text)
        return found;
    const ParsedDocument document = parseInProject(project, path, *text);
    visit(document.tree.root, [&](const Node& node) {
        if (!found && node.place.document == 0 && node.get("anchor") == anchor)
            found = {path, node.kind == Kind::Section ? node.children.first().plainText() : anchor,
                     node.place.range.begin};
    });
    return found;
}

std::optional<LinkTarget> fileTarget(const SnippetSite& site, const QString& written) {
    const QString from = site.id.home();
    return written.isEmpty()
               ? std::nullopt
               : pathTarget(site.project, targetPath(written, from, site.project.sites.docsRootOf(from)));
}

} // namespace

std::optional<Referent::Type> referentTypeOf(const QString& role) {
    if (role == u"ref" || role == u"numref")
        return Referent::Label;
    if (role == u"term")
        return Referent::Term;
    if (QStringList{"func", "class", "meth", "attr", "obj", "mod", "exc", "data"}.contains(role))
        return Referent::Object;
    return {};
}

std::optional<LinkTarget> linkTargetAt(const SnippetSite& site) {
    const ParsedDocument& document = site.parsed();
    const Node* link =
        document.nodeAt(site.cursor, {Kind::CrossReference, Kind::Reference, Kind::ListedName});
    if (!link) {
        const auto head = directiveOn(document, lineAt(site.text, site.cursor));
        return head && head->name.endsWith(u"include")
                   ? fileTarget(site, head->argument.of(site.text).toString())
                   : std::nullopt;
    }
    if (link->kind == Kind::Reference) {
        const Destination destination = Destination::of(site.project, link->get("refuri"), site.id.home());
        const bool isWithin = destination.path.isEmpty() && !destination.anchor.isEmpty() && !site.id.part;
        auto target = destination.path.isEmpty() ? std::nullopt : pathTarget(site.project, destination.path);
        if (const auto place = target || isWithin
                                   ? anchorTarget(site.project, isWithin ? site.id.path : destination.path,
                                                  destination.anchor)
                                   : std::nullopt)
            target = place;
        return target;
    }
    const auto type = referentTypeOf(link->get("reftype"));
    QString written = link->get(link->kind == Kind::ListedName ? "target" : "reftarget");
    if (!type)
        return fileTarget(site, written);
    written.remove(0, written.startsWith(u'.') ? 1 : 0);
    const bool isObject = type == Referent::Object;
    const QString name = isObject ? written : normalizedName(written);
    if (const auto* target =
            site.project.index.references.find(*type, name, site.id.home(), site.language, isObject))
        return LinkTarget{target->document,
                          target->referent.title.isEmpty() ? target->referent.name : target->referent.title,
                          definitionOffset(site.project, *target)};
    python::Library library = site.project.library();
    if (const python::Symbol symbol = isObject ? library.find(name) : python::Symbol())
        return LinkTarget{symbol.docstringId(), name};
    return {};
}

} // namespace diglot
