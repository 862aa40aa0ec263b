#include "markup/python_markdown/inline_text.h"

#include "markup/python_markdown/attribute_lists.h"

#include <QScopedValueRollback>

namespace diglot::python_markdown {

Nodes InlineText::read(Range range) {
    // Each level is searched anew, and no real text nests further.
    constexpr int deepest = 8;
    const QScopedValueRollback depth(depth_, depth_ + 1);
    for (const auto construct :
         {takeCode, takeMacros, takeFormulas, takeCriticMarks, takeKeys, takeEscapes, takeBrackets,
          takeLineBreaks, takeTags, takeBareAddresses, takeEntities, takeIcons, takePairedMarks}) {
        if (depth_ <= deepest)
            construct(*this, range);
    }
    return collect(range);
}

Node& InlineText::take(Range range, Node node) {
    std::fill_n(shown.begin() + range.begin, range.size(), hidden);
    taken_.erase(taken_.lower_bound(range.begin), taken_.lower_bound(range.end));
    return taken_.insert({range.begin, {range.end, std::move(node)}}).first->second.node;
}

Node& InlineText::takeAround(Range range, Kind kind, Range content) {
    Node node(kind, placeOf(range));
    const QScopedValueRollback inLink(isInLink, isInLink || kind == Kind::Reference);
    node.children = read(content);
    return take(range, std::move(node));
}

QString InlineText::unescaped(Range range) const {
    QString plain;
    for (Index at = range.begin; at < range.end; ++at) {
        if (text[at] == u'\\' && at + 1 < range.end && extensions.escapable.contains(text[at + 1]))
            ++at;
        plain += text[at];
    }
    return plain;
}

Nodes InlineText::collect(Range range) {
    Nodes nodes;
    const auto add = [&nodes](Node node) {
        if (node.kind != Kind::Text || nodes.isEmpty() || nodes.last().kind != Kind::Text)
            return nodes.append(std::move(node));
        nodes.last().text += node.text;
        nodes.last().place.range.end = node.place.range.end;
    };
    Index copied = range.begin;
    const auto addText = [&](Index end) {
        if (end > copied)
            add({Kind::Text, placeOf({copied, end}), text.sliced(copied, end - copied)});
    };
    for (auto each = taken_.lower_bound(range.begin); each != taken_.end() && each->first < range.end;
         ++each) {
        auto& [end, node] = each->second;
        if (each->first < copied)
            continue;
        addText(each->first);
        copied = end;
        // Braces right after an element hold its attributes.
        Index close = end + 1;
        if (extensions.attributeLists && at(end, range) == u'{' && node.kind != Kind::Text &&
            node.kind != Kind::Raw) {
            while (close < range.end && !QStringView(u"{}\n").contains(shown[close]))
                ++close;
            if (const QStringView written = Range{end + 1, close}.of(text);
                at(close, range) == u'}' && !written.trimmed().isEmpty()) {
                AttributeList::of(written).applyTo(node);
                reading.context.mark(placeOf({end, copied = close + 1}), Mark::Option);
            }
        }
        add(std::move(node));
    }
    addText(range.end);
    return nodes;
}

} // namespace diglot::python_markdown
