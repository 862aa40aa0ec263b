#include "resolve/steps.h"

namespace diglot::resolving {

namespace {

// The directive "target-notes" gives each link to a named web address a footnote that spells it out.
void addTargetNotes(Node& root) {
    Node* holder = nullptr;
    QHash<QString, QString> addresses;
    visit(root, [&](Node& node) {
        if (node.kind == Kind::Pending && node.get("job") == u"target-notes")
            holder = &node;
        else if (node.kind == Kind::Target && node.has("refuri"))
            addresses.insert(node.get("names"), node.get("refuri"));
    });
    if (!holder)
        return;
    Node notes(Kind::Container, holder->place);
    QSet<QString> noted;
    visit(root, [&](Node& link) {
        const QString address = link.kind == Kind::Reference && link.has("refname")
                                    ? addresses.value(link.get("refname"))
                                    : QString();
        if (address.isEmpty())
            return;
        if (!noted.contains(address))
            notes.add(Kind::Footnote)
                .set("auto")
                .addName(*noted.insert(address))
                .add(Kind::Paragraph)
                .add(Kind::Reference, address)
                .set("refuri", address);
        Node marked(Kind::Inline, link.place);
        marked.add(link).set("refuri", address).attributes.removeIf([](const Attribute& each) {
            return each.name == "refname";
        });
        marked.add(Kind::FootnoteReference).set("auto").set("refname", address);
        link = marked;
    });
    visit(root, [&notes](Node& node) {
        if (node.kind == Kind::Pending && node.get("job") == u"target-notes")
            node = std::exchange(notes, {});
    });
}

} // namespace

// Gives every footnote a label and a name, and every reference the name of its footnote.
void numberFootnotes(Job& job) {
    addTargetNotes(job.tree().root);
    QSet<QString> taken;
    visit(std::as_const(job.tree().root), [&taken](const Node& node) {
        if (node.kind == Kind::Footnote && !node.has("auto"))
            taken.insert(node.get("names"));
    });
    constexpr QStringView symbols = u"*†‡§¶#♠♥♦♣";
    QHash<QString, QString> labels;
    QHash<QString, QStringList> unnamed;
    int number = 0;
    visit(job.tree().root, [&](Node& node) {
        if (node.kind != Kind::Footnote || !node.has("auto") || !job.hasRoom())
            return;
        QString label;
        if (const Index count = unnamed["*"].size(); node.get("auto") == u"*")
            label = QString(count / symbols.size() + 1, symbols[count % symbols.size()]);
        while (label.isEmpty() || taken.contains(label))
            label = QString::number(++number);
        job.added += label.size();
        if (!node.has("names")) {
            node.addName(label);
            unnamed[node.get("auto")].append(label);
        }
        labels.insert(node.get("names"), label);
        node.children.prepend({Kind::Label, node.place, label});
    });
    visit(job.tree().root, [&](Node& node) {
        if (node.kind != Kind::FootnoteReference || !node.has("auto"))
            return;
        if (QStringList& waiting = unnamed[node.get("auto")]; !node.has("refname"))
            node.set("refname", waiting.isEmpty() ? u"#"_s : waiting.takeFirst());
        node.text = labels.value(node.get("refname"), "#");
    });
}

} // namespace diglot::resolving
