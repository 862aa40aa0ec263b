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
    const Node* section = root.child(Kind::Section);
    return section ? section->children.first().plainText().simplified() : QString();
}

} // namespace diglot
