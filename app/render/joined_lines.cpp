#include "render/joined_lines.h"

#include "text/characters.h"

namespace diglot {
namespace {

bool isRunningText(const Node& node) {
    static constexpr Kind kinds[] = {Kind::Text,          Kind::Emphasis,      Kind::Strong,
                                     Kind::Inline,        Kind::Reference,     Kind::CrossReference,
                                     Kind::Strikethrough, Kind::TitleReference};
    return std::ranges::find(kinds, node.kind) != std::end(kinds);
}

// The texts in reading order. A null stands for code, a formula or an image, beside which a space stays.
template <typename NodeType, typename Text>
void collectTexts(NodeType& parent, QList<Text*>& texts) {
    for (auto& node : parent.children) {
        if (!isRunningText(node) || !node.text.isEmpty())
            texts.append(isRunningText(node) ? &node.text : nullptr);
        if (isRunningText(node))
            collectTexts(node, texts);
    }
}

bool isBetweenChinese(const QList<const QString*>& texts, Index number, Index at) {
    const QString& text = *texts[number];
    const QString* before = at > 0 ? &text : texts.value(number - 1);
    const QString* after = at + 1 < text.size() ? &text : texts.value(number + 1);
    return before && after && isWide(characterBefore(*before, at > 0 ? at : before->size())) &&
           isWide(characterAt(*after, after == &text ? at + 1 : 0));
}

} // namespace

std::optional<Node> withLinesJoined(const Node& node) {
    QList<const QString*> texts;
    collectTexts(node, texts);
    QHash<Index, QString> joined;
    for (Index number = 0; number < texts.size(); ++number) {
        const QString text = texts[number] ? *texts[number] : QString();
        Index copied = 0;
        for (Index at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1)) {
            if (isBetweenChinese(texts, number, at)) {
                joined[number] += QStringView(text).sliced(copied, at - copied);
                copied = at + 1;
            }
        }
        if (copied > 0)
            joined[number] += QStringView(text).sliced(copied);
    }
    if (joined.isEmpty())
        return {};
    Node copy = node;
    QList<QString*> own;
    collectTexts(copy, own);
    for (const auto& [number, text] : std::as_const(joined).asKeyValueRange())
        *own[number] = text;
    return copy;
}

} // namespace diglot
