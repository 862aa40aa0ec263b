#include "checks/prose.h"

#include "markup/read.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

class ProseCollector {
public:
    ProseCollector(const Reading& reading, const Block& block, QList<Prose>& found)
        : reading_(reading), block_(block), found_(found) {
        const QStringView line = lineAt(reading.text, block.range.begin).of(reading.text).trimmed();
        const bool isListedRow = line.startsWith(u'"') || line.startsWith(u"* ") || line.startsWith(u"- ");
        isFixable_ = block.type != Block::Heading && (block.type != Block::Row || isListedRow ||
                                                      formatOf(reading.address) == Format::Markdown);
        // A parameter's name and type are code, however they are marked.
        const auto head = block.type == Block::Parameter && block.typeName.isEmpty()
                              ? readParameterHead(block.range.of(reading.text))
                              : std::nullopt;
        start_ = head ? block.range.begin + head->end : 0;
        add(block.node);
    }

private:
    void add(const Node& node) {
        // The words of a link are its name too, unless it has an address of its own.
        static constexpr Kind holders[] = {Kind::Paragraph,  Kind::Title,     Kind::Term, Kind::Caption,
                                           Kind::Rubric,     Kind::Row,       Kind::Cell, Kind::Strong,
                                           Kind::Emphasis,   Kind::LineBlock, Kind::Line, Kind::Attribution,
                                           Kind::BulletList, Kind::ListItem};
        if (node.kind == Kind::Text)
            addText(node);
        else if (std::ranges::find(holders, node.kind) != std::end(holders))
            std::ranges::for_each(node.children, [this](const Node& child) { add(child); });
    }

    void addText(const Node& node) {
        // What was meant as code, a formula or an address, though the reader did not take it so.
        static const QRegularExpression verbatim(
            R"((?::[\w:]+:)?`+[^`]{0,400}`+|\$[^$\n]{1,400}\$|(?:[a-z]+://|www\.)[!-~]*[^\s，。；）]*|[\w.+-]+@[\w.-]+|&#?\w+;)");
        const Range range{std::max(node.place.range.begin, start_), node.place.range.end};
        // A cell of several lines has its neighbours in its range.
        if (range.isEmpty() || node.place.document != 0 ||
            (block_.type == Block::Row && node.place.range.of(reading_.text) != node.text))
            return;
        const QStringView text = range.of(reading_.text);
        Index begin = range.begin;
        if (std::ranges::any_of(
                text,
                [](QChar each) { return each == u'`' || each == u'$' || each == u'@' || each == u'&'; }) ||
            text.contains(u"://") || text.contains(u"www.")) {
            for (const auto& match : verbatim.globalMatchView(text))
                keep({std::exchange(begin, range.begin + match.capturedEnd()),
                      range.begin + match.capturedStart()});
        }
        keep({begin, range.end});
    }

    void keep(Range range) {
        if (!range.isEmpty())
            found_.append({&reading_, &block_, range, isFixable_});
    }

    const Reading& reading_;
    const Block& block_;
    QList<Prose>& found_;
    bool isFixable_;
    Index start_;
};

} // namespace

QList<Prose> proseOf(const Reading& reading) {
    QList<Prose> found;
    for (const Block& block : reading.blocks) {
        if (block.isProse() && block.isOwn())
            const ProseCollector collector(reading, block, found);
    }
    return found;
}

VerbatimRanges::VerbatimRanges(const Reading& reading) {
    static constexpr Kind blocks[] = {Kind::LiteralBlock, Kind::DoctestBlock,  Kind::MathBlock, Kind::Raw,
                                      Kind::Unknown,      Kind::SystemMessage, Kind::Comment};
    static constexpr Kind spans[] = {Kind::Literal,   Kind::Math,           Kind::TitleReference,
                                     Kind::Reference, Kind::CrossReference, Kind::Target,
                                     Kind::Image};
    visit(reading.tree.root, [&](const Node& node) {
        const Range range = node.place.range;
        if (node.place.document == 0 && std::ranges::find(blocks, node.kind) != std::end(blocks))
            ranges_.append({lineAt(reading.text, range.begin).begin, lineAt(reading.text, range.end).end});
        else if (node.place.document == 0 && std::ranges::find(spans, node.kind) != std::end(spans))
            ranges_.append(range);
    });
    std::ranges::sort(ranges_, {}, &Range::begin);
    for (Index at = 1; at < ranges_.size(); ++at)
        ranges_[at].end = std::max(ranges_[at].end, ranges_[at - 1].end);
}

bool VerbatimRanges::covers(Index offset) const {
    const auto after = std::ranges::upper_bound(ranges_, offset, {}, &Range::begin);
    return after != ranges_.begin() && offset < (after - 1)->end;
}

} // namespace diglot
