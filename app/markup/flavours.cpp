#include "markup/flavours.h"

namespace diglot {

void noteFlavour(Tree& tree, Flavour flavour) {
    if (flavour != Flavour::Common)
        tree.root.set("flavour", QString::number(int(flavour)));
}

Flavour flavourOf(const Tree& tree) {
    return Flavour(tree.root.get("flavour").toInt());
}

bool isInMarkdown(const ParsedDocument& document) {
    return document.isMarkdown() || flavourOf(document.tree) == Flavour::PythonMarkdown;
}

} // namespace diglot
