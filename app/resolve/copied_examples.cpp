#include "resolve/copied_examples.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Blank lines cut one session into several doctest blocks, which still make one example.
void collect(const Node& parent, Nodes& blocks) {
    bool followsDoctest = false;
    for (const Node& node : parent.children) {
        if (node.kind == Kind::DoctestBlock && followsDoctest)
            blocks.last().text += "\n\n" + node.text;
        else if (node.kind == Kind::DoctestBlock ||
                 (node.kind == Kind::LiteralBlock && node.get("language").startsWith(u"py")))
            blocks.append(node);
        followsDoctest = node.kind == Kind::DoctestBlock;
        collect(node, blocks);
    }
}

} // namespace

std::optional<QString> copiedExample(const Tree& docstring, const QString& block) {
    static const QRegularExpression forTests(R"(^ *>>>(?: *# *(?:x?doctest):.*)?(?:\n|\z)| *# type:.*)",
                                             QRegularExpression::MultilineOption);
    Nodes blocks;
    if (!block.isEmpty())
        collect(docstring.root, blocks);
    for (const Node& section : block.isEmpty() ? docstring.root.children : Nodes()) {
        if (section.get("role") == u"examples")
            collect(section, blocks);
    }
    const auto named = std::ranges::find_if(
        blocks, [&block](const Node& code) { return code.names().contains(normalizedName(block)); });
    const Index number = named != blocks.end() ? named - blocks.begin()
                         : block.isEmpty()     ? 0
                                               : block.toInt() - 1;
    if (number < 0 || number >= blocks.size())
        return {};
    return blocks[number].text.remove(forTests).trimmed();
}

} // namespace diglot
