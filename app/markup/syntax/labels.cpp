#include "markup/syntax/labels.h"

#include "markup/anchors.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

// Where `part` spells the name last, in any case and with any breaks between its words.
Range lastSpelling(const QString& text, Range part, const QString& name) {
    const QStringList words = name.split(u' ');
    const QStringView source = part.of(text);
    for (Index at = source.size();
         at > 0 && (at = source.lastIndexOf(words[0], at - 1, Qt::CaseInsensitive)) >= 0;) {
        Index end = at;
        const bool spells = std::ranges::all_of(words, [&](const QString& word) {
            while (end < source.size() && source[end].isSpace())
                ++end;
            return source.sliced(std::exchange(end, std::min(end + word.size(), source.size())))
                .startsWith(word, Qt::CaseInsensitive);
        });
        if (spells)
            return {part.begin + at, part.begin + end};
    }
    return {};
}

class UseCollector {
public:
    explicit UseCollector(const ParsedDocument& document) : document_(document) {
        for (const Mark& mark : document.tree.marks) {
            const QStringView option =
                mark.role == Mark::Option ? mark.range.of(document.text) : QStringView();
            if (option == u":name:" || option == u":label:")
                namingOptions_.append(mark.range.end);
        }
        std::ranges::sort(namingOptions_);
        collect(document.tree.root, false);
    }

    QList<LabelUse> uses;

private:
    void add(LabelUse::Type type, const Node& node, const QString& name, Range part) {
        const Range range = name.isEmpty() ? Range() : lastSpelling(document_.text, part, name);
        if (!range.isEmpty() && (uses.isEmpty() || uses.last().range != range))
            uses.append({type, name, range, &node});
    }

    void addNamed(const Node& node) {
        const Range range = node.place.range;
        const auto option = std::ranges::lower_bound(namingOptions_, range.begin);
        if (node.kind == Kind::Target && !node.has("refuri") && !node.has("refname") && node.text.isEmpty()) {
            add(LabelUse::Definition, node, node.get("names"), range);
        } else if (node.kind != Kind::Section && option != namingOptions_.end() && *option < range.end) {
            const Index lineEnd = document_.text.indexOf(u'\n', *option);
            for (const QString& name : node.names())
                add(LabelUse::Definition, node, name, {*option, lineEnd < 0 ? range.end : lineEnd});
        }
    }

    void addAddress(const Node& node) {
        const QString address = node.get("refuri");
        const bool isBare = document_.isMarkdown() && !address.contains(u'/') && !address.contains(u'#');
        const QString written = isBare ? address : address.section(u'#', 1);
        const Range range =
            written.isEmpty() ? Range() : lastSpelling(document_.text, node.place.range, written);
        // A link that is defined elsewhere spells only its own words.
        if (!range.isEmpty() &&
            QStringView(u"#(<").contains(document_.text[std::max<Index>(range.begin - 1, 0)]))
            uses.append({LabelUse::Address, normalizedName(QUrl::fromPercentEncoding(written.toUtf8())),
                         range, &node});
    }

    void collect(const Node& parent, bool isInUnknown) {
        static const QStringList roles{"ref", "numref", "any", "eq"};
        for (const Node& node : parent.children) {
            if (node.place.document == 0 && !node.attributes.isEmpty()) {
                if (node.kind == Kind::CrossReference && roles.contains(node.get("reftype")))
                    add(LabelUse::Role, node, normalizedName(node.get("reftarget")), node.place.range);
                else if (isOneOf(node, {Kind::Reference, Kind::Target}) && node.has("refname") &&
                         !isInUnknown)
                    add(LabelUse::Local, node, node.get("refname"), node.place.range);
                else if (node.kind == Kind::Reference && !isInUnknown)
                    addAddress(node);
                else if (node.has("names"))
                    addNamed(node);
            }
            collect(node, isInUnknown || node.kind == Kind::Unknown);
        }
    }

    const ParsedDocument& document_;
    /// Where each option that names an element ends.
    QList<Index> namingOptions_;
};

} // namespace

QList<LabelUse> labelUsesOf(const ParsedDocument& document) {
    return UseCollector(document).uses;
}

Edit respelled(const ParsedDocument& document, const LabelUse& use, const QString& name) {
    const QChar before = use.range.begin > 0 ? document.text[use.range.begin - 1] : QChar();
    if (use.type == LabelUse::Address)
        return {use.range, before == u'#' && !use.node->get("refuri").startsWith(u'#')
                               ? anchorFor(name)
                               : QString(name).replace(u' ', u"%20"_s)};
    const bool needsQuotes = use.type == LabelUse::Local && before != u'`' && before != u'<' &&
                             rst::simpleNameEnd(name, 0) < name.size();
    return {use.range, needsQuotes ? QString(u'`' + name + u'`') : name};
}

} // namespace diglot
