#include "checks/prose/prose_map.h"

#include "checks/prose/lookalikes.h"
#include "checks/prose/tagged_stretches.h"
#include "markup/flavours.h"
#include "python/docstring.h"
#include "text/document_id.h"
#include "text/line_index.h"

namespace diglot {
namespace {

bool isAmong(Kind kind, std::initializer_list<Kind> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

// A kind that is listed nowhere in this file is verbatim, and so is all below it.
bool holdsBlocks(Kind kind) {
    using enum Kind;
    return isAmong(kind, {Document,    Section,    BlockQuote,     LineBlock,      BulletList,
                          ListItem,    Definition, EnumeratedList, DefinitionList, DefinitionListItem,
                          FieldList,   Field,      FieldBody,      OptionList,     OptionListItem,
                          Description, Table,      TableGroup,     TableHead,      TableBody,
                          Row,         Cell,       Footnote,       Citation,       Admonition,
                          Figure,      Legend,     Topic,          Sidebar,        Compound,
                          Container,   Object,     ObjectBody,     DocSection,     Parameter,
                          TabSet,      Tab,        Dropdown,       Conditional,    FrontMatter});
}

// These name something, in a syntax that ignores the white space around each line.
bool holdsNames(Kind kind) {
    using enum Kind;
    return isAmong(kind, {Target, Image, Toctree, Autosummary, Autodoc, Signature, CopiedExample, FieldName,
                          Classifier, OptionGroup, Transition, SubstitutionDefinition, Pending});
}

Range withoutOuterSpace(QStringView text, Range range) {
    const QStringView kept = range.of(text).trimmed();
    return {kept.begin() - text.begin(), kept.end() - text.begin()};
}

// Where the reader is unsure of a place, or has made the text up, the source has other letters.
bool standsInSource(const Node& node, QStringView source) {
    const auto isCounted = [hasEntity = source.contains(u'&')](QChar each) {
        return (!hasEntity || each.unicode() > 0x2FFF) && each.isLetterOrNumber();
    };
    return source == node.text ||
           std::ranges::count_if(source, isCounted) == std::ranges::count_if(node.text, isCounted);
}

/// Sorts the stretches of a document by what its tree says of them. Later lists overrule earlier ones.
class TreeSurvey {
public:
    explicit TreeSurvey(const Reading& reading) : text_(reading.text), lines_(reading.text) {
        for (const Mark& mark : reading.tree.marks) {
            markup.append({linesOf(mark.range), Ground::Markup});
            if (mark.role == Mark::Argument || mark.role == Mark::Option)
                arguments.append({mark.range, Ground::Element});
        }
        for (const Block& block : reading.blocks) {
            if (block.isOwn() && block.isProse())
                addBlock(reading, block);
        }
        addChildren(reading.tree.root);
    }

    QList<Stretch> mistakes, markup, arguments, wording, doubts, heads, elements, verbatim;
    /// Addresses without brackets, which may go on past where the reader ended them.
    QList<Stretch> bareLinks;

private:
    /// With the last line end.
    Range linesOf(Range range) const {
        return {lines_.line(lines_.lineOf(range.begin)).begin, lines_.line(lines_.lineOf(range.end)).end + 1};
    }

    void addBlock(const Reading& reading, const Block& block) {
        markup.append({linesOf(block.type == Block::Heading ? block.whole : block.range), Ground::Markup});
        addWording(block.node, block.type == Block::Row);
        if (block.type == Block::Heading || !mayChangeWidth(reading, block))
            doubts.append({block.range, Ground::Doubtful});
        // A parameter's name and type are code, however they are marked.
        if (const auto head = block.type == Block::Parameter && block.typeName.isEmpty()
                                  ? readParameterHead(block.range.of(text_))
                                  : std::nullopt)
            heads.append({{block.range.begin, block.range.begin + head->end}, Ground::Markup});
    }

    void addWording(const Node& parent, bool isInRow) {
        for (const Node& node : parent.children) {
            if (node.kind != Kind::Text) {
                addWording(node, isInRow);
                continue;
            }
            const QStringView source = node.place.range.of(text_);
            // A cell of several lines has its neighbours in its range.
            if (node.place.document != 0 || !holdsProse(parent.kind) || (isInRow && source != node.text))
                continue;
            wording.append({node.place.range, Ground::Prose});
            if (!standsInSource(node, source))
                doubts.append({node.place.range, Ground::Doubtful});
            // A mark that has a cell or bold type to itself is being shown.
            if (parent.children.size() == 1 && source.size() <= 2 &&
                std::ranges::all_of(source, [](QChar each) { return each.isPunct(); }))
                verbatim.append({node.place.range, Ground::Verbatim});
        }
    }

    void addChildren(const Node& parent) {
        for (const Node& node : parent.children) {
            // A role such as "command" is set in bold, and is no prose.
            const bool isRole = !node.text.isEmpty() && node.has("classes");
            if (holdsBlocks(node.kind) || (holdsProse(node.kind) && !isRole)) {
                // Links find a term, a topic and a tab by its words, also from other pages and other sites.
                const bool isName = node.has("glossary") || (node.kind == Kind::Title &&
                                                             isAmong(parent.kind, {Kind::Topic, Kind::Tab}));
                if (isName && node.place.document == 0)
                    doubts.append({node.place.range, Ground::Doubtful});
                addChildren(node);
            } else if (node.place.document == 0 && node.kind != Kind::Text) {
                addOther(node, parent);
            }
        }
    }

    void addOther(const Node& node, const Node& parent) {
        const Range range = node.place.range;
        // These have the place of their parent.
        if (node.kind == Kind::ColumnSpec || node.kind == Kind::Label)
            return;
        // What follows an unclosed backquote was meant as code.
        if (node.kind == Kind::Problematic) {
            if (range.of(text_).contains(u'`'))
                doubts.append({{range.begin, parent.place.range.end}, Ground::Doubtful});
        } else if (node.kind == Kind::SystemMessage) {
            mistakes.append({linesOf(range), Ground::Verbatim});
        } else if (node.kind == Kind::Reference && range.of(text_) == node.plainText()) {
            bareLinks.append({range, Ground::Verbatim});
        } else if (holdsProse(parent.kind)) {
            if (node.kind == Kind::MathBlock || range.of(text_).contains(u'\n'))
                verbatim.append({range, Ground::Verbatim});
            else
                elements.append({range, Ground::Element});
        } else if (holdsNames(node.kind)) {
            markup.append({linesOf(range), Ground::Markup});
            for (Index line = lines_.lineOf(range.begin); line <= lines_.lineOf(range.end); ++line) {
                const Range part{std::max(range.begin, lines_.line(line).begin),
                                 std::min(range.end, lines_.line(line).end)};
                // A figure's image has the place of the whole directive, with the caption.
                if (node.kind == Kind::Image && part.of(text_).trimmed().isEmpty())
                    break;
                elements.append({withoutOuterSpace(text_, part), Ground::Element});
            }
        } else {
            verbatim.append({linesOf(range), Ground::Verbatim});
        }
    }

    const QString& text_;
    const LineIndex lines_;
};

} // namespace

bool holdsProse(Kind kind) {
    using enum Kind;
    // The words of a link are its name too, unless it has an address of its own.
    return isAmong(kind, {Paragraph, Title, Term, Caption, Rubric, Strong, Emphasis, Line, Attribution});
}

bool mayChangeWidth(const Reading& reading, const Block& block) {
    if (isInMarkdown(reading) || !reading.id.original.isEmpty() ||
        (block.type != Block::Heading && block.type != Block::Row))
        return true;
    const QStringView line = lineAt(reading.text, block.range.begin).of(reading.text).trimmed();
    return block.type == Block::Row &&
           (line.startsWith(u'"') || line.startsWith(u"* ") || line.startsWith(u"- "));
}

ProseMap::ProseMap(const Reading& reading) : grounds_(reading.text.size(), Ground::Unread) {
    const TreeSurvey survey(reading);
    for (const QList<Stretch>& layer : {survey.mistakes, survey.markup, survey.arguments, survey.wording,
                                        survey.doubts, survey.heads, survey.elements, survey.verbatim})
        paint(layer);
    paintLookalikes(reading, survey.bareLinks);
    paintLineEnds(reading.text);
}

ProseMap::ProseMap(const Reading& reading, python::Library& library) : ProseMap(reading) {
    paintEscapes(reading, library);
}

// Stretches of one ground may overlap any number of times, and each character is painted once.
void ProseMap::paint(QList<Stretch> stretches) {
    std::ranges::sort(stretches, {},
                      [](const Stretch& each) { return std::pair(each.ground, each.range.begin); });
    std::array<Index, size_t(Ground::Prose) + 1> painted{};
    Ground* const grounds = grounds_.data();
    for (const auto& [range, ground] : std::as_const(stretches)) {
        const Index begin = std::max(painted[size_t(ground)], range.begin);
        const Index end = std::min(range.end, grounds_.size());
        if (begin >= end)
            continue;
        painted[size_t(ground)] = end;
        // Doubt only takes away.
        if (ground == Ground::Doubtful)
            std::replace(grounds + begin, grounds + end, Ground::Prose, ground);
        else
            std::fill(grounds + begin, grounds + end, ground);
    }
}

void ProseMap::paintLookalikes(const Reading& reading, const QList<Stretch>& bareLinks) {
    QString text = reading.text;
    const Ground* ground = grounds_.constData();
    for (QChar& each : text) {
        const Ground its = *ground++;
        // The fence that closes a directive is among what is unread, and must not seem to open one.
        if (each != u'\n' &&
            (its == Ground::Verbatim || its == Ground::Element || (its == Ground::Unread && !each.isSpace())))
            each = hiddenCharacter;
        else if (each.isSurrogate()) // The patterns are not to meet half a pair.
            each = u'〇';
    }
    for (const Mark& mark : reading.tree.marks) {
        const Index size = mark.range.of(text).size();
        if (mark.role == Mark::Keyword)
            text.replace(mark.range.begin, size, QString(size, hiddenCharacter));
    }
    paint(lookalikesIn(text) + taggedStretchesIn(text, reading) + bareLinks);
}

// White space at the end of a known line is layout, and so is a blank line beside one.
void ProseMap::paintLineEnds(const QString& text) {
    const LineIndex lines(text);
    bool followsUnread = false;
    for (Index number = 0; number < lines.count(); ++number) {
        const Range line = lines.line(number);
        const bool isBlank = line.of(text).trimmed().isEmpty();
        const Ground end = at(line.end < text.size() ? line.end : line.end - 1);
        if (!isBlank)
            followsUnread = end == Ground::Unread;
        if (end == Ground::Verbatim || followsUnread)
            continue;
        for (Index offset = std::min(line.end, text.size() - 1);
             offset >= line.begin && text[offset].isSpace(); --offset)
            grounds_[offset] = Ground::Markup;
    }
}

void ProseMap::paintEscapes(const Reading& reading, python::Library& library) {
    const DocumentId& id = reading.id;
    if (formatOf(id) != Format::Docstring)
        return;
    const QString& text = reading.text;
    const python::Symbol holder = library.at(id.path, *id.part);
    const auto docstring =
        holder ? python::Docstring::open(*holder.module, *holder.definition) : std::nullopt;
    if (!docstring || docstring->text() != text)
        return paint({{{0, text.size()}, Ground::Doubtful}});
    const QString& source = holder.module->text;
    for (Index offset = 0; offset < text.size(); ++offset) {
        const QChar spelled = source[docstring->fileOffset(offset)];
        if (spelled == u'\\' || spelled != text[offset])
            grounds_[offset] = Ground::Verbatim;
    }
    // White space before the closing quotes is padding, and does not end a line.
    if (QStringView(source).mid(docstring->fileOffset(text.size()), 1) != u"\n") {
        for (Index offset = text.size() - 1; offset >= 0 && text[offset].isSpace(); --offset)
            grounds_[offset] = Ground::Verbatim;
    }
}

} // namespace diglot
