#include "markup/anchors.h"

namespace diglot {

QString anchorFor(const QString& name) {
    QString anchor;
    for (const QChar character : normalizedName(name)) {
        if (character == u' ')
            anchor += u'-';
        else if (character.isLetterOrNumber() || character == u'-' || character == u'_')
            anchor += character;
    }
    return anchor.isEmpty() ? u"section"_s : anchor;
}

QString titleOf(const Node& root) {
    const Node* section = root.child(Kind::Section);
    return section ? section->children.first().plainText().simplified() : QString();
}

} // namespace diglot
