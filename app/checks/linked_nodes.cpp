#include "checks/linked_nodes.h"

namespace diglot {

bool isLinkedHere(const Check& check, const Reading& reading, const DocumentId& document) {
    const bool isFragment = check.setup.fragments.contains(document.path);
    if (document == reading.id)
        return !isFragment;
    return !document.part && !check.setup.fragments.contains(reading.id.path) &&
           (isFragment || (!check.project.pages.facts.contains(document.path) &&
                           check.project.files.isFile(document.path)));
}

void visitLinked(Check& check, const Reading& reading,
                 const std::function<void(const Node&, const DocumentId&)>& visitor) {
    const Tree& tree = check.resolved(reading);
    QList<bool> isJudged;
    for (const DocumentId& document : tree.documents)
        isJudged.append(isLinkedHere(check, reading, document));
    visit(tree.root, [&](const Node& node) {
        if (isJudged.value(node.place.document))
            visitor(node, tree.documents[node.place.document]);
    });
}

} // namespace diglot
