// The elements that open and close with no script: tabs and dropdowns.

#include "markup/flavours.h"
#include "render/element_writer.h"

namespace diglot {

// Each tab is a radio button, and the style sheet shows the panel after the checked one.
void ElementWriter::writeTabs(const Node& set) {
    const auto isTab = [](const Node& node) { return node.kind == Kind::Tab; };
    auto chosen =
        std::ranges::find_if(set.children, [&](const Node& node) { return isTab(node) && node.has("open"); });
    if (chosen == set.children.end())
        chosen = std::ranges::find_if(set.children, isTab);
    const QString group = QString::number(++settings_.tabSets);
    open(u"div", set, "tabs");
    for (auto tab = set.children.begin(); tab != set.children.end(); ++tab) {
        if (!isTab(*tab)) {
            write(*tab);
            continue;
        }
        block_.html +=
            "<label><input type=\"radio\" name=\"tabs-" + group + (tab == chosen ? "\" checked>" : "\">");
        writeContent(tab->children.first());
        close(u"label");
        writePanel(*tab);
    }
    close(u"div");
}

void ElementWriter::writeDropdown(const Node& node) {
    // One of a site's page may have the type of an admonition.
    const bool hasType = node.has("classes") && flavourOf(settings_.tree) != Flavour::Common;
    block_.html += "<details" +
                   htmlAttribute("class", hasType ? "panelled " + node.get("classes") : QString()) +
                   (node.has("open") || node.kind == Kind::Tab ? " open>" : ">");
    writeAs(u"summary", node.children.first());
    writePanel(node);
    close(u"details");
}

void ElementWriter::writePanel(const Node& node) {
    open(u"div", node, "panel");
    for (const Node& child : node.children.mid(1))
        write(child);
    close(u"div");
}

} // namespace diglot
