#include "publish/site/page_text.h"

#include "bilingual/foreign_prose.h"
#include "markup/anchors.h"
#include "text/characters.h"

#include <QStringBuilder>

namespace diglot {
namespace {

// Such as "English | 中文" under a title.
bool isLanguageLine(const Node& node) {
    constexpr Index mostParts = 4;
    return node.kind == Kind::Paragraph && node.children.size() <= mostParts &&
           std::ranges::any_of(node.children,
                               [](const Node& child) {
                                   return child.kind == Kind::Inline || child.kind == Kind::Reference;
                               }) &&
           isLanguageSwitch(node.plainText());
}

bool isUnseen(const Node& node) {
    using enum Kind;
    return isLanguageLine(node) || node.kind == Comment || node.kind == Raw || node.kind == MathBlock ||
           node.kind == Toctree || node.kind == SubstitutionDefinition;
}

// White space becomes single spaces. A Chinese word may be wrapped over two lines of the source.
void appendWords(QString& text, QStringView words, bool keepsLines = false) {
    Index start = 0;
    for (Index at = 0; at < words.size(); ++at) {
        const char16_t unit = words[at].unicode();
        if (unit > u' ' || (unit == u' ' && at > start))
            continue;
        text += words.sliced(start, at - start);
        start = at + 1;
        if (unit == u'\n' && keepsLines)
            text += u'\n';
        else if (!text.isEmpty() && text.back().unicode() > u' ' &&
                 !(unit == u'\n' && isWide(text.back().unicode()) && isWide(characterAt(words, start))))
            text += u' ';
    }
    text += words.sliced(start);
}

class PartFinder {
public:
    void add(const Node& node, Index part, bool isInEntry) {
        if (isUnseen(node))
            return;
        if (node.kind == Kind::Section && node.has("ids"))
            return addSection(node, isInEntry);
        if (node.kind == Kind::Object && node.children.first().has("ids"))
            return addEntry(node, isInEntry);
        const bool isCode =
            node.kind == Kind::LiteralBlock || node.kind == Kind::DoctestBlock || node.kind == Kind::Literal;
        // The page shows these beside what a node holds.
        if (node.kind == Kind::Unknown || node.kind == Kind::SystemMessage)
            appendWords(parts[part].text, QString(node.get("argument") % u' ' % node.get("options") % u' ' %
                                                  node.get("source") % u' '));
        if (node.kind == Kind::SystemMessage)
            return;
        if (isCode)
            parts[part].text += u'\n';
        appendWords(parts[part].text, node.kind == Kind::Parameter ? node.get("name") + u' ' : node.text,
                    isCode);
        for (const Node& child : node.children)
            add(child, part, isInEntry);
        if (node.kind != Kind::Text && (node.kind < Kind::Emphasis || node.kind > Kind::CrossReference))
            appendWords(parts[part].text, u" ");
    }

    QList<PagePart> parts{PagePart()};

private:
    void addSection(const Node& section, bool isInEntry) {
        const QString title = headingWords(section.children.first());
        if (parts.size() == 1 && parts[0].title.isEmpty() && section.get("level").toInt() <= 1)
            parts[0].title = title;
        else
            parts.append({PagePart::Section, section.get("ids"), title});
        const Index part = parts.size() - 1;
        for (Index at = 1; at < section.children.size(); ++at)
            add(section.children[at], part, isInEntry);
    }

    void addEntry(const Node& object, bool isInEntry) {
        constexpr Index longestSummary = 120;
        const Node& signature = object.children.first();
        const QString name = signature.has("fullname") ? signature.get("fullname") : signature.get("name");
        const Index part = parts.size();
        parts.append({PagePart::Entry,
                      signature.get("ids"),
                      name.isEmpty() ? signature.text : name,
                      {},
                      object.get("objtype"),
                      summaryOf(object.children.last(), longestSummary),
                      isInEntry});
        // An excerpt begins with the description.
        add(object.children.last(), part, true);
        for (Index at = 0; at < object.children.size() - 1; ++at)
            add(object.children[at], part, true);
    }
};

void appendProse(QString& text, const Node& node) {
    if (isUnseen(node) || node.kind == Kind::Image || node.kind == Kind::SystemMessage)
        return;
    appendWords(text, node.text);
    for (const Node& child : node.children)
        appendProse(text, child);
}

// A row of links or badges says nothing about a page.
bool isProse(const Node& paragraph) {
    const auto hasLetters = [](const Node& node) {
        return std::ranges::any_of(node.text, [](QChar each) { return each.isLetter(); });
    };
    return hasLetters(paragraph) || std::ranges::any_of(paragraph.children, [&](const Node& child) {
               return child.kind == Kind::Text && hasLetters(child);
           });
}

const Node* firstProse(const Node& parent) {
    for (const Node& node : parent.children) {
        if (node.kind == Kind::Paragraph && isProse(node))
            return &node;
        const bool isOpen = node.kind == Kind::Section || node.kind == Kind::ObjectBody ||
                            (node.kind == Kind::Object && parent.kind != Kind::ObjectBody);
        if (const Node* found = isOpen ? firstProse(node) : nullptr)
            return found;
    }
    return nullptr;
}

} // namespace

QList<PagePart> partsOf(const Node& root) {
    PartFinder finder;
    finder.add(root, 0, false);
    return finder.parts;
}

QString summaryOf(const Node& node, Index longest) {
    QString text;
    if (const Node* paragraph = firstProse(node))
        appendProse(text, *paragraph);
    if (text.size() <= longest)
        return text.trimmed();
    const Index space = text.lastIndexOf(u' ', longest);
    const Index end = space > longest * 3 / 4 ? space : longest - (text[longest].isLowSurrogate() ? 1 : 0);
    return text.left(end) + u'…';
}

} // namespace diglot
