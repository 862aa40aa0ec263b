// The directives that need the whole tree: class, sectnum and contents.

#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

int depthOf(const Node& pending) {
    return pending.has("depth") ? pending.get("depth").toInt() : maxNesting;
}

// A page's one top section is its title, and takes no part in numbering or contents.
Node& belowTitle(Node& root) {
    const bool hasTitle = std::ranges::count(root.children, Kind::Section, &Node::kind) == 1;
    return hasTitle ? *std::ranges::find(root.children, Kind::Section, &Node::kind) : root;
}

void numberSections(Node& parent, const Node& pending, const QString& above, int depth) {
    int number = above.isEmpty() && pending.has("start") ? pending.get("start").toInt() : 1;
    for (Node& section : parent.children) {
        if (section.kind != Kind::Section || depth <= 0)
            continue;
        const QString label = above + QString::number(number++);
        section.children.first().text.prepend(pending.get("prefix").left(maxNameSize) + label +
                                              pending.get("suffix").left(maxNameSize) + u' ');
        numberSections(section, pending, label + u'.', depth - 1);
    }
}

Node contentsOf(const Node& parent, Place place, int depth) {
    Node list(Kind::BulletList, place);
    for (const Node& section : parent.children) {
        if (section.kind != Kind::Section || depth <= 0)
            continue;
        Node& item = list.add(Kind::ListItem);
        item.add(Kind::Paragraph)
            .add(Kind::Reference, section.children.first().plainText())
            .set("refid", section.get("ids"));
        if (Node below = contentsOf(section, place, depth - 1); !below.children.isEmpty())
            item.add(std::move(below));
    }
    return list;
}

} // namespace

void applyPending(Job& job) {
    Node& root = job.tree().root;
    // Fields before all else, such as ":orphan:", are for Sphinx and not for the reader.
    const auto first = std::ranges::find_if(root.children, [](const Node& node) {
        return node.kind != Kind::Comment && node.kind != Kind::Target &&
               node.kind != Kind::SubstitutionDefinition && node.kind != Kind::Meta;
    });
    if (first != root.children.end() && first->kind == Kind::FieldList)
        root.children.erase(first);
    QString classes;
    std::optional<Node> numbering;
    visit(root, [&](Node& node) {
        if (node.kind == Kind::Pending && node.get("job") == u"class")
            classes = node.get("class");
        else if (node.kind == Kind::Pending && node.get("job") == u"sectnum")
            numbering = node;
        else if (node.kind != Kind::Comment && node.kind != Kind::Target)
            node.addClass(std::exchange(classes, {}));
    });
    if (numbering)
        numberSections(belowTitle(root), *numbering, {}, depthOf(*numbering));
    const Node& title = belowTitle(root);
    visit(root, [&](Node& parent) {
        for (Node& topic : parent.children) {
            if (topic.kind != Kind::Topic || !topic.child(Kind::Pending) ||
                topic.children.last().get("job") != u"contents" || !job.hasRoom())
                continue;
            const Node pending = topic.children.takeLast();
            const bool skipsTitle = pending.has("below-title") && title.get("level") == u"1";
            const Node& scope = pending.has("local") ? parent : skipsTitle ? title : root;
            job.added += scope.children.size() +
                         weightOf(topic.add(contentsOf(scope, pending.place, depthOf(pending))));
        }
    });
}

} // namespace diglot::resolving
