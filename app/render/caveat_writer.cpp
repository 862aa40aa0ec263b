// Text that is shown with a caveat: under a condition, in an unknown directive, or as it is written.

#include "render/element_writer.h"
#include "render/page_words.h"

namespace diglot {

void ElementWriter::writeCondition(QStringView tag, const Node& node) {
    if (node.has("condition"))
        writeLabel(tag, u"condition", pageWord("only", settings_.language).arg(node.get("condition")));
}

void ElementWriter::writeConditional(const Node& node) {
    if (!node.has("condition"))
        return writeContent(node);
    open(u"div", node, "conditional");
    writeCondition(u"p", node);
    writeContent(node);
    close(u"div");
}

void ElementWriter::writeUnknown(const Node& node) {
    open(u"aside", node, "unknown");
    writeLabel(
        u"p", u"title",
        ((node.get("name") + u' ' + node.get("argument")).trimmed() + u'\n' + node.get("options")).trimmed());
    writeContent(node);
    close(u"aside");
}

void ElementWriter::writeUnread(const Node& message) {
    if (message.get("source").isEmpty())
        return;
    open(u"aside", message, "unread");
    writeLabel(u"p", u"title",
               message.has("include") ? pageWord("not included", settings_.language).arg(message.text)
                                      : pageWord("as written", settings_.language));
    writeLabel(u"pre", u"source", message.get("source"));
    close(u"aside");
}

} // namespace diglot
