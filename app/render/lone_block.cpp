#include "render/lone_block.h"

namespace diglot {
namespace {

// These are the nodes that `renderBlocks` opens up.
Node pruned(const NodePath& path, Index depth) {
    Node node = *path[depth];
    if (depth + 1 == path.size() ||
        !isOneOf(node, {Kind::Document, Kind::Section, Kind::Object, Kind::ObjectBody}))
        return node;
    const Index headCount = node.kind == Kind::Section  ? 1
                            : node.kind == Kind::Object ? node.children.size() - 1
                                                        : 0;
    node.children = node.children.first(headCount) << pruned(path, depth + 1);
    return node;
}

} // namespace

Tree withLoneBlock(const Tree& tree, const NodePath& path) {
    Tree lone = tree;
    lone.root = pruned(path, 0);
    return lone;
}

} // namespace diglot
