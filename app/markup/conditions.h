#pragma once

#include "markup/condition.h"
#include "markup/node.h"

#include <QSet>

#include <optional>

namespace diglot {

/// That of a `Kind::Conditional`, or of one item of a list or toctree.
std::optional<Condition> conditionOf(const Node& node);
/// The tags that a condition names.
QSet<QString> tagsIn(const Condition& condition);
/// The tags that Sphinx gives to every HTML build.
QStringList builderTags();
/// A condition that tags do not decide is taken to hold, so that its text is never left out on a guess.
bool holdFor(const Conditions& conditions, const QStringList& tags);
/// Whether some build is sure to have both places. Different tags, such as those of two chips, are taken
/// for different builds.
bool shareABuild(const Conditions& first, const Conditions& second);

/// Marks what is not in the build with `tags`. It stays in the tree, since edits must still see it.
void markExcluded(Node& root, const QStringList& tags);
inline bool isExcluded(const Node& node) {
    return node.has("excluded");
}

/// How many levels above its place in the tree a section stands. One in a conditional body may close the
/// sections around that body.
inline int riseOf(const Node& section) {
    return section.get("rise").toInt();
}

/// Like `visit`, and also passes the conditions of each node, its own included.
template <typename Visitor>
void visitWithConditions(const Node& node, const Visitor& visitor, const Conditions& outer = {}) {
    const auto own = conditionOf(node);
    const Conditions conditions = own ? outer + Conditions{*own} : outer;
    visitor(node, conditions);
    for (const Node& child : node.children)
        visitWithConditions(child, visitor, conditions);
}

/// Calls `visitor` on the outermost sections of a conditional body, also through conditions within it.
template <typename Visitor>
void visitSectionsUnder(Node& conditional, const Visitor& visitor) {
    for (Node& child : conditional.children) {
        if (child.kind == Kind::Section)
            visitor(child);
        else if (child.kind == Kind::Conditional)
            visitSectionsUnder(child, visitor);
    }
}

} // namespace diglot
