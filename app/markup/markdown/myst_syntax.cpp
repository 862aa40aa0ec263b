#include "markup/markdown/myst_syntax.h"

#include "markup/markdown/markdown_reader.h"
#include "markup/rst/directive.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::markdown {
namespace {

// `written` is what stands between the braces of `{#name .class width=20px}`.
void applyAttributes(const QString& written, Node& node) {
    static const QRegularExpression attribute(R"-(([#.])([\w-]+)|(\w+)=(?|"([^"]*)"|(\S+)))-");
    static const QHash<QString, const char*> keys{
        {"width", "width"}, {"w", "width"}, {"height", "height"},     {"h", "height"},
        {"align", "align"}, {"a", "align"}, {"language", "language"}, {"l", "language"}};
    for (const auto& match : attribute.globalMatch(written)) {
        if (match.captured(1) == u"#")
            node.addName(normalizedName(match.captured(2)));
        else if (match.captured(1) == u".")
            node.addClass(rst::classNames(match.captured(2)));
        else if (const char* key = keys.value(match.captured(3)))
            node.set(key, match.captured(4));
    }
}

void applyReplacements(QString& text) {
    static const std::pair<QRegularExpression, QString> replacements[] = {
        {QRegularExpression(R"(\([cC]\))"), "©"},
        {QRegularExpression(R"(\([rR]\))"), "®"},
        {QRegularExpression(R"(\((?:tm|TM)\))"), "™"},
        {QRegularExpression(R"(\+-)"), "±"},
        {QRegularExpression(R"(\.{2,})"), "…"},
        {QRegularExpression(R"((?<!-)---(?!-))"), "—"},
        {QRegularExpression(R"((?<=\s)--(?=\s)|(?<=[^-\s])--(?=[^-\s]))"), "–"}};
    for (const auto& [pattern, replacement] : replacements)
        text.replace(pattern, replacement);
}

Node substitutionOf(rst::Context& context, const QString& value, Place place) {
    Node inlined(Kind::Inline, place);
    Node read;
    // A value that uses others is shown as it is, so that none can multiply.
    if (!value.contains(u"{{")) {
        rst::Source source{{}, place.document};
        source.mapped.appendStandIn(value, place.range);
        readBlocks(context, context.keep(source), read);
    }
    if (read.children.size() == 1 && read.children.first().kind == Kind::Paragraph)
        inlined.children = read.children.first().children;
    else if (read.children.isEmpty())
        inlined.text = value;
    else
        inlined.children = read.children;
    visit(inlined, [place](Node& node) { node.place = place; });
    return inlined;
}

// Cuts a run of text at its spans and substitutions. `before` may take the attributes that it begins with.
Nodes piecesOf(rst::Context& context, const Node& run, Node* before) {
    static const QRegularExpression construct(
        R"(\{\{ *(?<name>\w+) *\}\}|(?:\[(?<span>[^\[\]]{1,400})\]|\A)\{(?<attributes>(?:[#.]|\w+=)[^{}\n]{1,400})\})");
    const MarkupSettings& settings = context.options.settings;
    // Where an escape or an entity makes the two lengths differ, each piece has the place of the whole run.
    const auto placeOf = [&run](Index begin, Index end) {
        const Range whole = run.place.range;
        return whole.size() == run.text.size()
                   ? Place{{whole.begin + begin, whole.begin + end}, run.place.document}
                   : run.place;
    };
    Nodes pieces;
    Index copied = 0;
    for (const auto& match : construct.globalMatch(run.text)) {
        const bool isSubstitution = match.hasCaptured("name");
        const bool applies = isSubstitution ? settings.allowsInMarkdown("substitution") &&
                                                  settings.mystSubstitutions.contains(match.captured("name"))
                                            : settings.allowsInMarkdown("attrs_inline") &&
                                                  (before || match.hasCaptured("span"));
        const QString value = settings.mystSubstitutions.value(match.captured("name"));
        if (!applies || !context.takeCells(value.size() / 16))
            continue;
        if (match.capturedStart() > copied)
            pieces.append({Kind::Text, placeOf(copied, match.capturedStart()),
                           run.text.mid(copied, match.capturedStart() - copied)});
        const Place place = placeOf(match.capturedStart(), copied = match.capturedEnd());
        if (isSubstitution)
            pieces.append(substitutionOf(context, value, place));
        else
            applyAttributes(match.captured("attributes"),
                            match.hasCaptured("span")
                                ? pieces.emplace_back(Kind::Inline, place, match.captured("span"))
                                : *before);
    }
    if (copied < run.text.size())
        pieces.append({Kind::Text, placeOf(copied, run.text.size()), run.text.mid(copied)});
    return pieces;
}

} // namespace

Node nodeOf(const MystBlock& block, const rst::Source& source) {
    const QString text = block.range.of(source.text()).toString();
    const Place place = source.place(block.range);
    switch (block.type) {
    case MystBlock::Label:
        return Node(Kind::Target, place).addName(normalizedName(text.mid(1).chopped(2)));
    case MystBlock::Formula:
        return Node(Kind::MathBlock, place, text).set("nowrap");
    case MystBlock::Attributes:
        return Node(Kind::Comment, place, text).set("attributes");
    default:
        return {Kind::Comment, place, text};
    }
}

void readMystInlines(rst::Context& context, Node& parent) {
    Nodes children;
    for (Node& node : parent.children) {
        if (node.kind != Kind::Text) {
            readMystInlines(context, children.emplace_back(std::move(node)));
            continue;
        }
        const Index first = children.size();
        children += node.text.contains(u'{') ? piecesOf(context, node, first > 0 ? &children.last() : nullptr)
                                             : Nodes{node};
        for (Index at = first;
             at < children.size() && context.options.settings.allowsInMarkdown("replacements"); ++at)
            applyReplacements(children[at].text);
    }
    parent.children = children;
}

std::optional<Node> readFieldList(rst::Context& context, const rst::Source& source, Range paragraph) {
    const QStringView text = paragraph.of(source.text());
    if (!context.options.settings.allowsInMarkdown("fieldlist") ||
        rst::fieldMarkerSize(text.left(text.indexOf(u'\n'))) == 0)
        return {};
    QList<rst::Lines> fields;
    for (const QStringView written : text.split(u'\n')) {
        const rst::Line line = rst::Line{&source, written}.trimmed();
        (fields.isEmpty() || rst::fieldMarkerSize(line.text) > 0 ? fields.emplace_back() : fields.last())
            .append(line);
    }
    Node list(Kind::FieldList, source.place(paragraph));
    for (rst::Lines lines : std::as_const(fields)) {
        Node& field = list.add({Kind::Field, rst::placeOf(lines)});
        const rst::Line marker = lines.first().mid(0, rst::fieldMarkerSize(lines.first().text));
        const rst::Line name{&source, marker.text.trimmed().mid(1).chopped(1)};
        field.add({Kind::FieldName, marker.place()}).add(Kind::Text, name.text.toString());
        context.noteMessage(field.children.first(), {name});
        lines.first() = lines.first().mid(marker.text.size()).trimmed();
        readBlocks(context, context.keep(rst::joinLines(lines)), field.add(Kind::FieldBody));
    }
    return list;
}

void joinMystBlocks(Nodes& blocks) {
    Nodes joined;
    for (Node& block : blocks) {
        if (!joined.isEmpty() && joined.last().has("attributes")) {
            // Other pages find a label as a target, whatever it stands before.
            Node target(Kind::Target, joined.last().place);
            applyAttributes(joined.last().text.mid(1).chopped(1), target);
            block.addClass(target.get("classes"));
            if (target.has("names"))
                joined.last() = target;
        }
        if (!block.has("definitions") || joined.isEmpty() || joined.last().kind != Kind::Paragraph) {
            joined.append(std::move(block));
            continue;
        }
        Node term = joined.takeLast();
        term.kind = Kind::Term;
        if (joined.isEmpty() || joined.last().kind != Kind::DefinitionList)
            joined.append({Kind::DefinitionList, term.place});
        Node& item = joined.last().add({Kind::DefinitionListItem, term.place});
        item.add(term);
        for (Node definition : std::as_const(block.children)) {
            definition.kind = Kind::Definition;
            item.add(definition);
        }
    }
    blocks = joined;
}

} // namespace diglot::markdown
