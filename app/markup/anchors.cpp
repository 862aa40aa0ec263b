#include "markup/anchors.h"

#include "markup/html/html_content.h"

namespace diglot {

QString anchorFor(const QString& name) {
    QString anchor;
    anchor.reserve(name.size());
    for (const QChar character : normalizedName(name)) {
        if (character == u' ')
            anchor += u'-';
        else if (character.isLetterOrNumber() || character == u'-' || character == u'_')
            anchor += character;
    }
    return anchor.isEmpty() ? u"section"_s : anchor;
}

QString objectKey(const QString& domain, const QString& type, const QString& name) {
    if (domain == u"py")
        return name;
    return (domain != u"std"       ? domain
            : type == u"cmdoption" ? u"option"_s
                                   : type) +
           u'.' + QString(name).replace("::", ".");
}

std::optional<QSet<QString>> anchorsOf(const Node& root) {
    QSet<QString> anchors;
    bool isWhole = true;
    visit(root, [&](const Node& node) {
        isWhole = isWhole && !node.has("unseen-anchors");
        for (const char* name : {"anchor", "other-anchor"}) {
            if (node.has(name))
                anchors.insert(node.get(name));
        }
        if (node.kind == Kind::Raw && (node.text.contains(u"id", Qt::CaseInsensitive) ||
                                       node.text.contains(u"name", Qt::CaseInsensitive)))
            anchors += anchorsIn(node.text);
    });
    return isWhole ? std::optional(anchors) : std::nullopt;
}

QString headingWords(const Node& title) {
    QString words = title.text;
    for (const Node& child : title.children)
        words += child.get("classes") == u"icon" ? QString() : child.plainText();
    return words.trimmed().isEmpty() ? title.plainText().simplified() : words.simplified();
}

QString titleOf(const Node& root) {
    for (const Node& node : root.children) {
        if (node.kind == Kind::Section)
            return headingWords(node.children.first());
        if (const QString title = node.kind == Kind::Conditional ? titleOf(node) : QString();
            !title.isEmpty())
            return title;
    }
    return {};
}

} // namespace diglot
