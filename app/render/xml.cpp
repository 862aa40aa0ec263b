#include "render/xml.h"

#include <QXmlStreamWriter>

namespace diglot {
namespace {

// XML has no way to write these.
QString withoutControls(QString text) {
    for (Index at = 0; at < text.size(); ++at) {
        const char16_t code = text.at(at).unicode();
        if ((code < 32 && code != u'\n' && code != u'\t') || code >= 0xFFFE)
            text[at] = QChar::ReplacementCharacter;
    }
    return text;
}

void write(QXmlStreamWriter& xml, const Node& node) {
    const bool isNamedByType = node.kind == Kind::Admonition && node.has("type");
    if (node.kind != Kind::Text)
        xml.writeStartElement(isNamedByType ? node.get("type") : elementName(node.kind));
    for (const auto& [name, value] : node.kind == Kind::Text ? QList<Attribute>() : node.attributes) {
        const QString written =
            name == "names" ? QString(value).replace("\\", "\\\\").replace(" ", "\\ ").replace(u'\n', u' ')
                            : value;
        if (!(isNamedByType && name == "type"))
            xml.writeAttribute(QLatin1StringView(name.data(), Index(name.size())), withoutControls(written));
    }
    if (node.kind == Kind::SystemMessage)
        xml.writeTextElement("paragraph", withoutControls(node.text));
    else if (!node.text.isEmpty())
        xml.writeCharacters(withoutControls(node.text));
    for (const Node& child : node.children)
        write(xml, child);
    if (node.kind != Kind::Text)
        xml.writeEndElement();
}

} // namespace

QByteArray renderXml(const Tree& tree) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    write(xml, tree.root);
    xml.writeEndDocument();
    return bytes;
}

} // namespace diglot
