#include "markup/python_markdown/attribute_lists.h"
#include "markup/python_markdown/inline_text.h"
#include "markup/python_markdown/stages.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

// A paragraph has its attributes on a last line of their own. A heading, a term and a cell end with theirs.
Index takeAttributes(InlineText& text, Node& element, bool isHeading) {
    const QStringView written = text.shown;
    const Index open = written.endsWith(u'}') ? written.lastIndexOf(u'{') : -1;
    const bool isOneLine = isHeading || element.kind == Kind::Term || element.has("in-cell");
    if (!text.extensions.attributeLists || open < 1 || written[open - 1] != (isOneLine ? u' ' : u'\n'))
        return written.size();
    const QStringView list = Range{open + 1, written.size() - 1}.of(text.text);
    if (list.trimmed().isEmpty() || list.contains(u'}') || list.contains(u'\n'))
        return written.size();
    AttributeList::of(list).applyTo(element);
    text.reading.context.mark(text.placeOf({open, written.size()}), Mark::Option);
    Index end = open;
    while (end > 0 && (written[end - 1].isSpace() || (isHeading && written[end - 1] == u'#')))
        --end;
    return end;
}

QRegularExpression patternOf(QStringList abbreviations) {
    abbreviations.removeAll(QString());
    abbreviations = abbreviations.mid(0, maxParameters);
    std::ranges::sort(abbreviations, std::greater(), &QString::size);
    for (QString& each : abbreviations)
        each = QRegularExpression::escape(each);
    return QRegularExpression(abbreviations.isEmpty() ? u"(?!)"_s
                                                      : "\\b(?:" + abbreviations.join(u'|') + ")\\b",
                              QRegularExpression::UseUnicodePropertiesOption);
}

class InlineReader {
public:
    explicit InlineReader(Reading& reading)
        : reading_(reading), abbreviation_(patternOf(reading.abbreviations.keys())) {}

    void readBelow(Node& parent) {
        for (Node& node : parent.children) {
            if (node.has("rows"))
                read(node, parent.kind == Kind::Section);
            else if (!node.children.isEmpty())
                readBelow(node);
        }
    }

private:
    void read(Node& element, bool isHeading) {
        rst::Lines lines;
        for (const Row& row : reading_.rowsOf(element))
            lines.append(row.from(row.indent()).line);
        lines.last() = lines.last().mid(0);
        const rst::Source source = rst::joinLines(lines);
        InlineText text(reading_, source);
        takeCode(text, {0, source.text().size()});
        element.children = text.read({0, takeAttributes(text, element, isHeading)});
        removeAttribute(element, "rows");
        removeAttribute(element, "in-cell");
        if (!reading_.abbreviations.isEmpty())
            explainAbbreviations(element);
    }

    void explainAbbreviations(Node& parent) const {
        Nodes children;
        for (Node& node : parent.children) {
            // Where an escape makes the lengths differ, the places of the pieces would not be known.
            if (node.kind != Kind::Text || node.text.size() != node.place.range.size()) {
                explainAbbreviations(children.emplace_back(std::move(node)));
                continue;
            }
            Index copied = 0;
            const auto add = [&](Kind kind, Index end) {
                const Index begin = std::exchange(copied, end);
                const Index offset = node.place.range.begin;
                if (end > begin)
                    children.append({kind,
                                     {{offset + begin, offset + end}, node.place.document},
                                     node.text.sliced(begin, end - begin)});
            };
            for (const auto& match : abbreviation_.globalMatch(node.text)) {
                add(Kind::Text, match.capturedStart());
                add(Kind::Abbreviation, match.capturedEnd());
                children.last().set("explanation", reading_.abbreviations.value(match.captured()));
            }
            add(Kind::Text, node.text.size());
        }
        parent.children = children;
    }

    Reading& reading_;
    const QRegularExpression abbreviation_;
};

} // namespace

void readInlines(Reading& reading, Node& parent) {
    InlineReader(reading).readBelow(parent);
}

} // namespace diglot::python_markdown
