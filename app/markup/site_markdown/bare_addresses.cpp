// Hugo's Markdown makes a link of fewer bare addresses than GitHub's, and ends one at Chinese text.
#include "markup/site_markdown/stages.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

// It begins a word, and its host ends in letters.
Index linkedSize(const QString& address, QChar before) {
    static const QRegularExpression linked(
        R"-(\A(?:(?:https?|ftp)://|www\.)[-\w@:%.+~#=]{1,256}\.[a-z]+(?::\d+)?(?:[/#?][-\w@:%+.~#$!?&/=();,'">^{}\[\]`]*)?)-");
    if (!before.isSpace() && !QStringView(u"*_~(").contains(before))
        return 0;
    Index size = linked.match(address).capturedLength();
    while (size > 0 && QStringView(u"?!.,:*_~").contains(address[size - 1]))
        --size;
    return size;
}

bool isBareAddress(const Node& node) {
    return node.kind == Kind::Reference && node.children.size() == 1 &&
           node.children.first().text.size() == node.place.range.size() &&
           node.get("refuri").endsWith(node.children.first().text) &&
           !node.get("refuri").startsWith(u"mailto:");
}

} // namespace

void narrowBareAddresses(Node& parent) {
    for (Node& child : parent.children)
        narrowBareAddresses(child);
    if (std::ranges::none_of(parent.children, isBareAddress))
        return;
    for (Node& node : std::exchange(parent.children, {})) {
        if (!isBareAddress(node)) {
            parent.add(std::move(node));
            continue;
        }
        const QString address = node.children.first().text;
        const bool followsText = !parent.children.isEmpty() && parent.children.last().kind == Kind::Text &&
                                 !parent.children.last().text.isEmpty();
        const Index size = linkedSize(address, followsText ? parent.children.last().text.back() : u' ');
        Place rest = node.place;
        rest.range.begin += size;
        if (size > 0) {
            node.set("refuri", node.get("refuri").chopped(address.size() - size));
            node.place.range.end = rest.range.begin;
            node.children = {Node(Kind::Text, node.place, address.first(size))};
            parent.add(std::move(node));
        }
        if (size < address.size())
            parent.add(Node(Kind::Inline, rest, address.sliced(size)));
    }
}

} // namespace diglot::site_markdown
