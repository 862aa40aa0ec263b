#include "markup/anchors.h"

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

QString titleOf(const Node& root) {
    for (const Node& node : root.children) {
        if (node.kind == Kind::Section)
            return node.children.first().plainText().simplified();
        if (const QString title = node.kind == Kind::Conditional ? titleOf(node) : QString();
            !title.isEmpty())
            return title;
    }
    return {};
}

} // namespace diglot
