#include "resolve/steps.h"

namespace diglot::resolving {

// Gives every footnote a label and a name, and every reference the name of its footnote.
void numberFootnotes(Job& job) {
    QSet<QString> taken;
    visit(std::as_const(job.tree().root), [&taken](const Node& node) {
        if (node.kind == Kind::Footnote && !node.has("auto"))
            taken.insert(node.get("names"));
    });
    constexpr QStringView symbols = u"*†‡§¶#♠♥♦♣";
    QHash<QString, QString> labels;
    QHash<QString, QStringList> unnamed;
    int number = 0;
    visit(job.tree().root, [&](Node& node) {
        if (node.kind != Kind::Footnote || !node.has("auto"))
            return;
        QString label;
        if (const Index count = unnamed["*"].size(); node.get("auto") == u"*")
            label = QString(count / symbols.size() + 1, symbols[count % symbols.size()]);
        while (label.isEmpty() || taken.contains(label))
            label = QString::number(++number);
        if (!node.has("names")) {
            node.addName(label);
            unnamed[node.get("auto")].append(label);
        }
        labels.insert(node.get("names"), label);
        node.children.prepend({Kind::Label, node.place, label});
    });
    visit(job.tree().root, [&](Node& node) {
        if (node.kind != Kind::FootnoteReference || !node.has("auto"))
            return;
        if (QStringList& waiting = unnamed[node.get("auto")]; !node.has("refname"))
            node.set("refname", waiting.isEmpty() ? u"#"_s : waiting.takeFirst());
        node.text = labels.value(node.get("refname"), "#");
    });
}

} // namespace diglot::resolving
