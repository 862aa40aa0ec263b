#include "drafting/guard/carried.h"

#include "bilingual/block_content.h"
#include "checks/check.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using Item = Carried::Item;

// What translators may change of an element: its words, and what follows from them.
QString fixedAttributesOf(const Node& node) {
    static constexpr std::string_view free[] = {"alt",         "title",     "name",       "names",
                                                "refexplicit", "anonymous", "explanation"};
    QStringList fixed;
    for (const auto& [name, value] : node.attributes) {
        if (std::ranges::find(free, name) == std::end(free))
            fixed.append(QString::fromLatin1(name.data(), Index(name.size())) + u'=' + value);
    }
    fixed.sort();
    return fixed.join(u' ');
}

// A tag's own words are those that a reader sees.
QString tagOf(QString html) {
    static const QRegularExpression words(R"(\b(alt|title|text|label)\s*=\s*(?:"[^"<>{]*"|'[^'<>{]*'))");
    static const QRegularExpression ending(R"(\s*/?>)");
    return html.replace(words, u"\\1"_s).replace(ending, u">"_s).simplified();
}

class CarriedReader {
public:
    CarriedReader(const ParsedDocument& document, Range range) : document_(document), range_(range) {}

    void readChildren(const Node& parent) {
        for (const Node& node : parent.children) {
            const Range place = node.place.range;
            if (!place.isEmpty() && (place.end <= range_.begin || place.begin >= range_.end))
                continue;
            if (node.kind != Kind::Text)
                read(node);
            else if (place.begin < range_.begin || place.end > range_.end + 1)
                found.prose += Range{std::max(place.begin, range_.begin), std::min(place.end, range_.end)}.of(
                    document_.text);
            else
                found.prose += node.text;
        }
    }

    Carried found;

private:
    void add(Carried::Type type, const Node& node, const QString& value) {
        found.items.append({type, value, document_.sourceOf(node).toString()});
        if (type == Carried::Address)
            found.items.last().neutral = Ingredients::of({Block::Paragraph, node}).links.value(0);
    }

    void readWords(const Node& node) {
        found.prose += node.text;
        readChildren(node);
    }

    void read(const Node& node) {
        const QString attributes = fixedAttributesOf(node);
        switch (node.kind) {
        case Kind::Literal:
        case Kind::TitleReference:
            add(Carried::Code, node,
                node.plainText().simplified() + u'\n' + QString(elementName(node.kind)) + attributes);
            break;
        case Kind::Math:
        case Kind::MathBlock:
            add(Carried::Formula, node, node.plainText().simplified().remove(u' '));
            break;
        case Kind::Reference:
            // What is left of a broken link may still be read as a bare address.
            add(Carried::Address, node,
                attributes + (document_.sourceOf(node).startsWith(u'[') ? " words" : ""));
            if (!node.get("refuri").endsWith(node.plainText()) &&
                (!node.has("refname") || normalizedName(node.plainText()) != node.get("refname")))
                return readWords(node);
            break;
        case Kind::CrossReference:
            add(Carried::Label, node, attributes);
            if (node.has("refexplicit"))
                found.prose += node.plainText();
            break;
        case Kind::Image:
            add(Carried::Address, node, "image " + attributes);
            break;
        case Kind::Target:
            // One that follows a link only repeats its address.
            if (!node.has("refuri") && !node.has("refname"))
                add(Carried::Label, node, node.get("names"));
            break;
        case Kind::Emphasis:
        case Kind::Strong:
        case Kind::Strikethrough:
        case Kind::Subscript:
        case Kind::Superscript:
        case Kind::Abbreviation:
        case Kind::Acronym:
        case Kind::Inline:
            if (node.has("pictured") || node.get("classes") == u"keys" || node.get("classes") == u"macro") {
                add(Carried::Placeholder, node, document_.sourceOf(node).toString());
                break;
            }
            // The site's list of abbreviations makes these of any word that it knows.
            if (document_.sourceOf(node) != node.plainText())
                add(Carried::Style, node, QString(elementName(node.kind)) + attributes);
            return readWords(node);
        case Kind::Raw:
            add(Carried::Tag, node, tagOf(node.text));
            break;
        case Kind::LineBreak:
            add(Carried::Style, node, "break");
            found.items.last().spelling = "↵";
            break;
        case Kind::SystemMessage:
            break;
        default:
            add(Carried::Label, node, document_.sourceOf(node).toString().simplified());
        }
        found.prose += u' ';
    }

    const ParsedDocument& document_;
    const Range range_;
};

// What a build, a template or a program fills in, and what is an address or markup to some other reader.
void takePlaceholders(Carried& carried) {
    static const QRegularExpression placeholder(
        R"(\{\{.*?\}\}|\{%.*?%\}|\$?\{[^{}]*\}|\$[A-Z_][A-Z_\d]+|%\(\w+\)[a-z]|(?<![\d%])%[sd](?![a-z])|</?[A-Za-z][^<>]*>|)"
        R"(\[\^[^\]\s]+\]|(?<=\])\[[^\]\[]+\]|\[![A-Z]+\]|-+8<-+|[a-z]+://[!-~]*[\w/]|(?<![A-Za-z\d-])--[a-z][a-z\d_-]+)");
    for (const auto& match : placeholder.globalMatch(carried.prose))
        carried.items.append({Carried::Placeholder, match.captured().simplified(), match.captured()});
    carried.prose.replace(placeholder, u" "_s);
}

QString lostMessage(const Item& item) {
    const std::array messages{Tr::tr("The code %1 of the source is missing or changed."),
                              Tr::tr("The formula %1 of the source is missing or changed."),
                              Tr::tr("The link %1 of the source is missing, or its address has changed."),
                              Tr::tr("The reference %1 of the source is missing or changed."),
                              Tr::tr("The tag %1 of the source is missing or changed."),
                              Tr::tr("The placeholder %1 of the source is missing or changed."),
                              Tr::tr("The markup of %1 in the source is missing.")};
    return messages[item.type].arg(excerpt(item.spelling));
}

bool isSameItem(const Item& one, const Item& other) {
    return one.type == other.type && one.value == other.value;
}

// Markup that does not close, or that touches Chinese, is published as its marks.
Result<> requireNoStrayMarks(const Carried& source, const Carried& reply) {
    for (const QString& mark : {u"`"_s, u"*"_s, u"]("_s, u"~~"_s, u"{"_s, u"}"_s, u"$"_s, u"__"_s, u"##"_s}) {
        if (reply.prose.count(mark) > source.prose.count(mark))
            return Failure{
                {}, Tr::tr("The reply has a stray “%1”, which would be published as it is.").arg(mark)};
    }
    return {};
}

} // namespace

Carried Carried::of(const ParsedDocument& document, const Node& holder, Range range) {
    CarriedReader reader(document, range);
    reader.found.written = range.of(document.text).toString();
    reader.readChildren(holder);
    takePlaceholders(reader.found);
    return reader.found;
}

Result<> requireCarried(const Carried& source, const Carried& reply, const Carried& earlier) {
    QList<Item> added = reply.items;
    const auto takes = [&added](const auto& fits) {
        const auto found = std::ranges::find_if(added, fits);
        return found != added.end() && (added.erase(found), true);
    };
    const auto isAmong = [](const Item& item, const QList<Item>& items) {
        return std::ranges::any_of(items, std::bind_front(isSameItem, std::cref(item)));
    };
    QList<Item> lost;
    for (const Item& item : source.items) {
        if (!takes([&item](const Item& each) { return isSameItem(item, each); }))
            lost.append(item);
    }
    for (const Item& item : std::as_const(lost)) {
        const auto isLocalized = [&](const Item& each) {
            return item.type == Carried::Address && each.type == item.type && each.neutral == item.neutral &&
                   isAmong(each, earlier.items);
        };
        if (!takes(isLocalized))
            return Failure{{}, lostMessage(item)};
    }
    // Where one language says "it", the other may repeat the name.
    added.removeIf(
        [&](const Item& item) { return item.type == Carried::Code && isAmong(item, source.items); });
    if (!added.isEmpty())
        return Failure{
            {},
            Tr::tr("The reply has %1, which the source does not have.").arg(excerpt(added.first().spelling))};
    return requireNoStrayMarks(source, reply);
}

} // namespace diglot
