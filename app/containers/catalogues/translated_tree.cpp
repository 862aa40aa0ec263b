#include "containers/catalogues/translated_tree.h"

namespace diglot {
namespace {

QList<Node*> nodesOf(Nodes& nodes, bool (*isWanted)(const Node&)) {
    QList<Node*> found;
    for (Node& root : nodes) {
        visit(root, [&](Node& node) {
            if (isWanted(node))
                found.append(&node);
        });
    }
    return found;
}

// A role is looked up from where its original stood, and a translated name stands for the one that it
// replaced.
void linkAsOriginal(Nodes& translated, Nodes original, const QSet<QString>& names) {
    const auto isRole = [](const Node& node) { return node.kind == Kind::CrossReference; };
    const auto isNamed = [](const Node& node) { return node.kind == Kind::Reference && node.has("refname"); };
    if (const QList<Node*> roles = nodesOf(original, isRole); !roles.isEmpty()) {
        for (Node* role : nodesOf(translated, isRole))
            role->set("module", roles.first()->get("module")).set("class", roles.first()->get("class"));
    }
    const QList<Node*> links = nodesOf(translated, isNamed);
    QStringList orphans;
    for (const Node* link : nodesOf(original, isNamed)) {
        if (std::ranges::none_of(
                links, [link](const Node* each) { return each->get("refname") == link->get("refname"); }))
            orphans.append(link->get("refname"));
    }
    for (Node* link : links) {
        if (!orphans.isEmpty() && !names.contains(link->get("refname")))
            link->set("refname", orphans.takeFirst());
    }
}

class Grafter {
public:
    Grafter(const Translation& translation, const DocumentId& id, const ReadOptions& options)
        : tree(translation.original->tree), translation_(translation), reader_(id, options) {
        tree.documents.append(tree.documents.first());
        tree.documents.first() = id;
        tree.numbers.clear();
        visit(std::as_const(tree.root), [this](const Node& node) {
            for (const QString& name : node.names())
                names_.insert(name);
        });
        for (Mark& mark : tree.marks)
            mark.range = moved(mark.range);
        // Marks that the original has within a message would colour its translation at random.
        tree.marks.removeIf([&](const Mark& mark) {
            const Index passage = translation.passageAt(mark.range.begin);
            return mark.range.isEmpty() ||
                   (passage >= 0 && mark.range.begin < translation.passages[passage].range.end);
        });
        graft(tree.root);
        QStringList fuzzy;
        for (Index number = 0; number < translation.passages.size(); ++number) {
            if (translation.passages[number].state == Passage::Fuzzy)
                fuzzy.append(translation.original->messages[number].id);
        }
        if (!fuzzy.isEmpty())
            tree.root.set("fuzzy", fuzzy.join(u'\n'));
    }

    Tree tree;

private:
    Range moved(Range range) const {
        return {translation_.offsetOf(range.begin), translation_.offsetOf(range.end)};
    }

    std::optional<QString> publishedText(const Node& node, const char* attribute) const {
        const Index number = node.has(attribute) ? node.get(attribute).toLongLong() : -1;
        return number >= 0 && translation_.passages[number].state == Passage::Translated
                   ? std::optional(translation_.textOf(number))
                   : std::nullopt;
    }

    void graft(Node& node) {
        node.place.range = moved(node.place.range);
        for (Node& child : node.children)
            graft(child);
        if (const auto caption = publishedText(node, "caption-message"))
            node.set("caption", *caption);
        const auto text = publishedText(node, "message");
        if (!text)
            return;
        const Message& message = translation_.original->messages[node.get("message").toLongLong()];
        if (node.kind == Kind::Image)
            node.set("alt", *text);
        else if (message.form == MessageForm::Plain || message.form == MessageForm::Code)
            node.text = *text;
        else if (*text != message.id)
            replaceContent(node, reader_.read(*text, message.form));
    }

    void replaceContent(Node& node, PublishedMessage published) {
        const Index begin = node.place.range.begin;
        if (published.loss != PublishedMessage::Nothing)
            node.set("dropped", published.loss == PublishedMessage::All ? "all" : "rest");
        if (published.loss == PublishedMessage::All)
            return;
        for (Node& child : published.content) {
            visit(child, [&](Node& each) {
                each.place = {{begin + each.place.range.begin, begin + each.place.range.end}, 0};
                if (node.has("written-in") && each.kind != Kind::Text)
                    each.set("written-in", node.get("written-in"));
            });
        }
        linkAsOriginal(published.content, node.children, names_);
        for (const Problem& problem : std::as_const(published.problems))
            tree.report(problem.rule, problem.severity,
                        {{begin + problem.range.begin, begin + problem.range.end}}, problem.message);
        // A card's title is wrapped in its link, which is no part of the message.
        Node& holder = node.has("linked") && !node.children.isEmpty() ? node.children.first() : node;
        holder.text.clear();
        holder.children = std::move(published.content);
    }

    const Translation& translation_;
    const MessageReader reader_;
    QSet<QString> names_;
};

} // namespace

Tree treeOf(const Translation& translation, const DocumentId& id, const ReadOptions& options) {
    return Grafter(translation, id, options).tree;
}

} // namespace diglot
