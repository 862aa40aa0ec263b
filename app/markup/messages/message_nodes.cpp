#include "markup/messages/message_nodes.h"

#include "text/characters.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Names such as "vLLM", "BF16" and "pkg.module" are the same in both languages.
PerLanguage<bool> foreignnessOf(const QString& prose) {
    static const QRegularExpression word(R"((?<![\w./-])[A-Za-z][a-z]+(?![\w/-]|\.\w))");
    const bool hasChinese = std::ranges::any_of(prose, [](QChar each) { return isHan(each.unicode()); });
    return {!hasChinese && word.match(prose).hasMatch(), hasChinese};
}

QString proseOf(const Node& element) {
    QString prose;
    visit(element, [&](const Node& node) {
        const bool isAddress = node.kind == Kind::Reference && node.plainText() == node.get("refuri");
        if (node.kind == Kind::Text || node.has("refexplicit") ||
            (node.kind == Kind::Reference && !isAddress) || node.kind == Kind::Strong ||
            node.kind == Kind::Emphasis || &node == &element)
            prose += node.text + u' ';
    });
    return prose;
}

const char* targetOf(const Node& node) {
    return node.kind == Kind::LiteralBlock   ? "literal-block"
           : node.kind == Kind::DoctestBlock ? "doctest-block"
           : node.kind == Kind::Raw          ? "raw"
                                             : "";
}

} // namespace

QList<MessageSource> messageSourcesOf(const Node& node, const QStringList& additionalTargets) {
    QList<MessageSource> sources;
    const auto addPlain = [&sources](const QString& text, const char* attribute) {
        sources.append({text, MessageForm::Plain, attribute, false, foreignnessOf(text)});
    };
    if (node.has("msgid"))
        sources.append({node.get("msgid"),
                        node.kind == Kind::Title ? MessageForm::Title : MessageForm::Paragraph, "message",
                        true, foreignnessOf(proseOf(node))});
    else if (node.kind == Kind::Image)
        addPlain(node.get("alt"), "message");
    else if (node.kind == Kind::Toctree)
        addPlain(node.get("caption"), "caption-message");
    else if (node.kind == Kind::ListedName)
        addPlain(node.text, "message");
    else if (node.has("formula"))
        sources.append({node.get("formula"), MessageForm::Code});
    else if (additionalTargets.contains(QLatin1StringView(targetOf(node))))
        sources.append({node.text, MessageForm::Code});
    sources.removeIf([](const MessageSource& source) { return source.id.trimmed().isEmpty(); });
    return sources;
}

} // namespace diglot
