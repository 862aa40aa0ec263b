// Leaves out what the chosen build does not have, and opens up the conditional bodies that remain.

#include "markup/conditions.h"
#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

void takeExcluded(Node& parent, Nodes& taken) {
    for (const Node& child : std::as_const(parent.children)) {
        if (isExcluded(child))
            taken.append(child);
    }
    parent.children.removeIf(isExcluded);
    for (Node& child : parent.children) {
        // A body that is in the build needs no label, unless only the real build can tell.
        if (const auto condition = conditionOf(child); condition && condition->isOfTags)
            child.attributes.removeIf([](const Attribute& each) { return each.name == "condition"; });
        takeExcluded(child, taken);
    }
}

// Sphinx links a page before it applies the tags, so a name that only excluded text defines is no mistake.
void keepDefinitions(const Nodes& excluded, Node& root) {
    QSet<std::pair<bool, QString>> defined;
    const auto define = [&defined](const Node& node, const QString& name) {
        const Index known = defined.size();
        defined.insert({node.kind == Kind::SubstitutionDefinition, name});
        return defined.size() > known;
    };
    visit(std::as_const(root), [&define](const Node& node) {
        for (const QString& name : node.names())
            define(node, name);
    });
    for (const Node& part : excluded) {
        visit(part, [&](const Node& node) {
            for (const QString& name : node.names()) {
                if (!define(node, name))
                    continue;
                if (node.kind == Kind::SubstitutionDefinition)
                    root.add(node);
                else
                    root.add({Kind::Target, node.place}).addName(name).set("refuri", node.get("refuri"));
            }
        });
    }
}

void applyTags(Job& job) {
    Tree& tree = job.tree();
    markExcluded(tree.root, job.project.sites.tagsOn(job.site()));
    Nodes excluded;
    takeExcluded(tree.root, excluded);
    keepDefinitions(excluded, tree.root);
    tree.problems.removeIf([&](const Problem& problem) {
        return std::ranges::any_of(std::as_const(excluded), [&](const Node& node) {
            return node.place.range.contains(problem.range) && job.documentOf(node) == problem.document;
        });
    });
}

bool isShown(const Node& node) {
    static constexpr Kind unseen[] = {Kind::Comment, Kind::Target, Kind::SubstitutionDefinition,
                                      Kind::Pending};
    return std::ranges::find(unseen, node.kind) == std::end(unseen) && !node.has("hidden") &&
           (node.kind != Kind::Raw || node.get("format").split(u' ').contains(u"html")) &&
           (node.kind != Kind::SystemMessage || !node.get("source").isEmpty());
}

/// Rebuilds a page so that every section is the child of a section, at the level that Sphinx gives it. A
/// conditional body becomes a label, an empty `Kind::Conditional`, and blocks that are marked `conditional`.
class Unfolder {
public:
    explicit Unfolder(Node& root) : root_(root) {
        addAll(std::exchange(root.children, {}), 0, {});
        closeFrom(0);
    }

private:
    void addAll(const Nodes& nodes, int level, const Node& label) {
        for (Node node : nodes) {
            if (node.kind == Kind::Conditional) {
                addAll(node.children, level, node.has("condition") ? within(label, node) : label);
                continue;
            }
            if (isShown(node))
                announce(label, node);
            if (node.kind != Kind::Section) {
                current().add(std::move(node));
                continue;
            }
            const int own = std::max(level - riseOf(node), 0);
            const Nodes body = node.children.sliced(1);
            node.children.resize(1);
            closeFrom(own);
            open_.append({own, node.set("rise", {})});
            addAll(body, own + 1, label);
        }
    }

    static Node within(const Node& outer, const Node& conditional) {
        const auto bracketed = [](const Node& node) {
            const QString text = node.get("condition");
            return text.contains(u" or ") ? u'(' + text + u')' : text;
        };
        // A long condition is not repeated for each body within it.
        return Node(Kind::Conditional, conditional.place)
            .set("condition", outer.has("condition")
                                  ? bracketed(outer).left(maxNameSize) + " and " + bracketed(conditional)
                                  : conditional.get("condition"));
    }

    // The label is written again where a body goes on after one within it.
    void announce(const Node& label, Node& block) {
        const bool isNew = std::exchange(announced_, label.place) != label.place;
        if (!label.has("condition"))
            return;
        if (isNew)
            current().add(label);
        block.set("conditional");
    }

    Node& current() { return open_.isEmpty() ? root_ : open_.last().second; }

    void closeFrom(int level) {
        while (!open_.isEmpty() && open_.last().first >= level) {
            Node section = open_.takeLast().second;
            current().add(std::move(section));
        }
    }

    Node& root_;
    QList<std::pair<int, Node>> open_;
    Place announced_;
};

bool hasConditionalBody(const Node& parent) {
    return std::ranges::any_of(parent.children, [](const Node& node) {
        return node.kind == Kind::Conditional || (node.kind == Kind::Section && hasConditionalBody(node));
    });
}

} // namespace

void applyConditions(Job& job) {
    if (!job.project.sites.chosenTags.isEmpty())
        applyTags(job);
    if (hasConditionalBody(job.tree().root))
        const Unfolder unfolder(job.tree().root);
}

} // namespace diglot::resolving
