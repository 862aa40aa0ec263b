#include "drafting/heading_links.h"

#include "assist/editing/reshaping.h"
#include "markup/flavours.h"
#include "markup/syntax/headings.h"
#include "markup/syntax/link_addresses.h"
#include "project/unfinished_marks.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString anchorOfSection(const Project& project, const DocumentId& document, const Node& section) {
    return section.has("anchor") ? section.get("anchor")
                                 : project.siteOf(document).anchorOf(section.children.first().plainText());
}

QList<Edit> markdownLinksKept(const Project& project, const ParsedDocument& before,
                              const ParsedDocument& after, const QSet<QString>& linked) {
    const QList<Heading> old = headingsOf(before), now = headingsOf(after);
    const auto anchorAt = [&](const QList<Heading>& headings, Index at) {
        return anchorOfSection(project, after.id, *headings[at].section);
    };
    QMap<Index, Edit> pins;
    for (Index at = 0; at < old.size() && old.size() == now.size(); ++at) {
        if (anchorAt(old, at) != anchorAt(now, at) && linked.contains(anchorAt(old, at)) &&
            flavourOf(after.tree) != Flavour::Common)
            pins.insert(at, {{now[at].words.end, now[at].words.end}, " {#" + anchorAt(old, at) + u'}'});
    }
    // Only reading the page shows whether the site has that syntax.
    const ParsedDocument pinned = pins.isEmpty() ? after : after.edited(pins.values());
    const QList<Heading> tried = headingsOf(pinned);
    QList<Edit> edits;
    QHash<QString, QString> moved;
    for (Index at = old.size() - 1; at >= 0 && old.size() == now.size(); --at) {
        if (pins.contains(at) && tried.size() == old.size() && anchorAt(tried, at) == anchorAt(old, at))
            edits.append(pins[at]);
        else
            moved.insert(anchorAt(old, at), anchorAt(now, at));
    }
    for (const LinkAddress& address : addressesUnder(after.text, after.tree.root)) {
        const QString anchor = QUrl::fromPercentEncoding(address.url.mid(1).toUtf8());
        if (!address.url.startsWith(u'#') || moved.value(anchor, anchor) == anchor)
            continue;
        if (const auto edit = address.respelled(u'#' + moved[anchor]))
            edits.append(*edit);
    }
    return edits;
}

// In reST a title is itself the name that `Title`_ refers to.
QList<Edit> titleReferencesKept(const ParsedDocument& before, const ParsedDocument& after) {
    const QList<Heading> old = headingsOf(before), now = headingsOf(after);
    const auto titleOf = [](const Heading& heading) {
        QString title = heading.section->children.first().plainText();
        for (const Language language : bothLanguages)
            title.remove(untranslatedMark(language));
        return title.simplified();
    };
    QHash<QString, QString> renamed;
    for (Index at = 0; at < old.size() && old.size() == now.size(); ++at) {
        if (titleOf(old[at]) != titleOf(now[at]) && !titleOf(now[at]).contains(u'`'))
            renamed.insert(normalizedName(titleOf(old[at])), titleOf(now[at]));
    }
    visit(after.tree.root, [&renamed](const Node& node) {
        if (node.kind == Kind::Target && node.place.document == 0 && !node.has("refname"))
            std::ranges::for_each(node.names(), [&renamed](const QString& name) { renamed.remove(name); });
    });
    QList<Edit> edits;
    visit(after.tree.root, [&](const Node& node) {
        const QString name = node.get("refname");
        if (node.kind != Kind::Reference || node.place.document != 0 || !renamed.contains(name))
            return;
        const QString words = node.plainText().simplified();
        edits.append({node.place.range,
                      u'`' +
                          (normalizedName(words) == name ? renamed[name]
                                                         : QString(words + " <" + renamed[name] + "_>")) +
                          "`_"});
    });
    return edits;
}

} // namespace

QSet<QString> linkedAnchors(const Project& project) {
    static const QRegularExpression fragment(R"re((?<=[^\s{#])#([^\s#)"'<>]+))re");
    QSet<QString> anchors;
    for (const QString& path : project.pages.facts.keys()) {
        const auto text =
            formatOf(path) == Format::Markdown && !isNotebook(path) ? project.textOf(path) : Failure();
        for (const auto& match : fragment.globalMatch(text ? *text : QString()))
            anchors.insert(QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
    }
    return anchors;
}

QString anchorOfTitle(const Project& project, const ParsedDocument& document, const Node& title) {
    const NodePath path = title.kind == Kind::Title ? document.pathTo(title) : NodePath();
    return path.size() > 1 && path[path.size() - 2]->kind == Kind::Section
               ? anchorOfSection(project, document.id, *path[path.size() - 2])
               : QString();
}

QList<Edit> headingLinksKept(const Project& project, const ParsedDocument& before,
                             const ParsedDocument& after, const QSet<QString>& linked) {
    const QList<Edit> edits =
        keptInShape(after, after.isMarkdown() ? markdownLinksKept(project, before, after, linked)
                                              : titleReferencesKept(before, after));
    if (edits.isEmpty())
        return edits;
    const auto kindsIn = [](const ParsedDocument& document) {
        QList<Kind> kinds;
        visit(document.tree.root, [&kinds](const Node& node) {
            if (node.kind != Kind::Text && node.kind != Kind::Target)
                kinds.append(node.kind);
        });
        return kinds;
    };
    return kindsIn(after.edited(edits)) == kindsIn(after) ? edits : QList<Edit>();
}

} // namespace diglot
