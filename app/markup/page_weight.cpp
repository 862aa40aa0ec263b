#include "markup/page_weight.h"

#include "text/limits.h"
#include "text/tr.h"

namespace diglot {

Index weightOf(const Node& node) {
    Index weight = 32 + node.text.size();
    for (const Attribute& attribute : node.attributes)
        weight += attribute.value.size();
    for (const Node& child : node.children)
        weight += weightOf(child);
    return weight;
}

void refuse(Tree& tree, const QString& reason) {
    tree = {{Kind::Document, tree.root.place}, {tree.documents.first()}};
    tree.root.set("refusal", reason).add({Kind::Paragraph, {}, reason});
    tree.report("project", Severity::Error, {}, reason);
}

void refuseAsTooLarge(Tree& tree) {
    refuse(
        tree,
        Tr::tr(
            "The page grows to more than %1 million characters once it is put together, so it is not read.")
            .arg(maxPageWeight / 1'000'000));
}

QString refusalOf(const Tree& tree) {
    return tree.root.get("refusal");
}

} // namespace diglot
