#include "markup/docstring/markdown_docstring.h"

#include "markup/docstring/items.h"
#include "markup/python_markdown/python_markdown_reader.h"

#include <QRegularExpression>

namespace diglot::docstring {
namespace {

using rst::Line;
using rst::Lines;

// The titles that mkdocstrings knows. Any other opens an admonition.
QString roleOf(const QString& title) {
    static const QHash<QString, QString> roles = [] {
        const std::pair<const char*, const char*> groups[] = {
            {"parameters", "args,arguments,params,parameters"},
            {"keywords",
             "keyword args,keyword arguments,other args,other arguments,other params,other parameters"},
            {"attributes", "attributes"},
            {"receives", "receives"},
            {"raises", "raises,exceptions"},
            {"warns", "warns,warnings"},
            {"returns", "returns"},
            {"yields", "yields"},
            {"methods", "functions,methods,classes,modules"},
            {"examples", "examples"}};
        QHash<QString, QString> table;
        for (const auto& [role, titles] : groups) {
            for (const QString& each : QString(titles).split(u','))
                table.insert(each, role);
        }
        return table;
    }();
    return roles.value(title.toLower(), "admonition");
}

bool isFence(const Line& line) {
    return line.trimmed().text.startsWith(u"```");
}

// `step` is how far the lines under the first are meant to be indented. More makes code.
Lines description(Lines lines, const Line& first, Index step) {
    for (Line& line : lines)
        line = line.mid(std::min(line.indent(), step));
    lines[0] = first;
    return rst::withoutBlankEnds(lines);
}

// Prose often has a colon too: "The result: a list."
bool isType(QStringView text) {
    static const QRegularExpression brackets(R"(\[.*\]|\(.*\)|\s*(?:[|,]|\bor\b|\bof\b)\s*)");
    constexpr Index longest = 300;
    return !text.isEmpty() && text.size() < longest &&
           !text.toString().remove(brackets).trimmed().contains(u' ');
}

class Reader {
public:
    Reader(rst::Context& context, const Lines& lines)
        : context_(context), lines_(lines),
          isAsPublished_(context.options.settings.extensions.contains(publishedStyleKey)),
          style_(context.options.settings.extensions.value(publishedStyleKey).toString()) {}

    void read(Node& parent) {
        Index proseStart = 0;
        bool isFenced = false;
        for (Index at = 0; at < lines_.size(); ++at) {
            isFenced = isFenced != isFence(lines_[at]);
            if (isFenced || lines_[at].isBlank() || lines_[at].isIndented())
                continue;
            Index end = at;
            const auto node = partAt(at, end);
            if (!node)
                continue;
            readProse(lines_.mid(proseStart, at - proseStart), parent, !isAsPublished_);
            parent.add(*node);
            proseStart = end;
            at = end - 1;
        }
        readProse(lines_.mid(proseStart), parent, !isAsPublished_);
    }

private:
    bool reads(QStringView style) const { return !isAsPublished_ || style_ == style || style_ == u"auto"; }
    Line line(Index at) const { return at >= 0 && at < lines_.size() ? lines_[at] : Line(); }

    std::optional<Node> partAt(Index at, Index& end) {
        if (reads(u"sphinx") && fieldMarker(at).hasMatch())
            return readFields(at, end);
        auto section = reads(u"numpy") ? underlinedSectionAt(at) : std::nullopt;
        section = section || !reads(u"google") ? section : indentedSectionAt(at);
        if (!section)
            return {};
        end = section->end;
        return readSection(*section);
    }

    void warn(const Line& line, const QString& message) {
        if (!isAsPublished_ && context_.options.settings.extensions.contains("plugin:mkdocstrings"))
            context_.tree.report("docstring-section", Severity::Warning, line.place(), message);
    }

    std::optional<Section> indentedSectionAt(Index at) {
        static const QRegularExpression header(R"(\A(\w[\s\w-]{0,200}+):(?:\s+(\S.*))?\z)",
                                               QRegularExpression::UseUnicodePropertiesOption);
        const auto match = header.matchView(lines_[at].text);
        const Index first = at + (line(at + 1).isBlank() ? 2 : 1);
        if (!match.hasMatch() || !line(first).isIndented())
            return {};
        Section section{{lines_[at]}, match.captured(1), roleOf(match.captured(1))};
        if (const bool isCrowded = !line(at - 1).isBlank(); isCrowded || first > at + 1) {
            if (isAsPublished_ || section.role == u"admonition" || match.hasCaptured(2))
                return {};
            warn(lines_[at],
                 (isCrowded
                      ? Tr::tr("mkdocstrings shows “%1” as plain text, since no blank line stands above it.")
                      : Tr::tr("mkdocstrings shows “%1” as plain text, since a blank line follows it."))
                     .arg(lines_[at].text));
        }
        step_ = lines_[first].indent();
        for (section.end = first; section.end < lines_.size() &&
                                  (lines_[section.end].isBlank() || lines_[section.end].indent() >= step_);)
            ++section.end;
        section.body = rst::withoutBlankEnds(rst::dedented(lines_.mid(first, section.end - first)));
        caption_ = match.hasCaptured(2) ? lines_[at].mid(match.capturedStart(2)) : Line();
        return section;
    }

    bool isUnderlined(Index at) const {
        static const QStringList asides{"notes", "note", "see also", "references", "example", "warning"};
        const QStringView below = line(at + 1).text;
        if (line(at).isBlank() || below.isEmpty() || below.count(u'-') != below.size())
            return false;
        // In another style, that is a heading.
        const QString title = line(at).text.toString();
        return style_ == u"numpy" || roleOf(title) != u"admonition" || asides.contains(title.toLower());
    }

    std::optional<Section> underlinedSectionAt(Index at) {
        if (!isUnderlined(at))
            return {};
        const QString title = lines_[at].text.toString();
        Section section{lines_.mid(at, 2), title,
                        title.toLower() == u"warnings" ? u"admonition"_s : roleOf(title), true};
        bool isFenced = false;
        for (section.end = at + 2; section.end < lines_.size() && (isFenced || !isUnderlined(section.end));
             ++section.end)
            isFenced = isFenced != isFence(lines_[section.end]);
        section.body = rst::withoutBlankEnds(lines_.mid(at + 2, section.end - at - 2));
        step_ = 4;
        caption_ = {};
        return section;
    }

    QRegularExpressionMatch fieldMarker(Index at) const {
        static const QRegularExpression marker(
            R"(\A:((?:param|parameter|arg|argument|key|keyword|type|var|ivar|cvar|vartype|returns?|rtype|raises?|except|exception)(?: [^:]{1,300})?):(?: +|\z))");
        return marker.matchView(line(at).text);
    }

    Node readFields(Index at, Index& end) {
        Node list(Kind::FieldList, lines_[at].place());
        for (end = at; fieldMarker(end).hasMatch();) {
            const auto marker = fieldMarker(end);
            const Index begin = end++;
            while (end < lines_.size() && (lines_[end].isBlank() || lines_[end].isIndented()))
                ++end;
            const Lines lines = rst::dedented(lines_.mid(begin, end - begin), 1);
            const Line name = lines[0].mid(1, marker.capturedLength(1));
            context_.mark(lines[0].mid(0, marker.capturedEnd()).place(), Mark::Option);
            Node& field = list.add({Kind::Field, rst::placeOf(lines)});
            field.add({Kind::FieldName, name.place()}).add(Kind::Text, name.text.toString());
            const Line first = lines[0].mid(marker.capturedEnd());
            Node& body = field.add({Kind::FieldBody, first.place()});
            // Brackets in a type are no link.
            if (name.text.toString().section(u' ', 0, 0).endsWith(u"type"))
                body.add(Kind::Paragraph).add(Kind::Literal, first.text.toString());
            else
                readProse(description(lines, first, 0), body, false);
        }
        return list;
    }

    Node readSection(Section section) {
        const bool isAdmonition = section.role == u"admonition";
        const Line title = section.header.first().mid(0, section.title.size());
        for (const Line& each : section.header)
            context_.mark((caption_.isBlank() ? each : title).place(), Mark::Keyword);
        Node node(isAdmonition ? Kind::Admonition : Kind::DocSection, rst::placeOf(section.header));
        node.set("section", section.title).set("style", section.isUnderlined ? "numpy" : "google");
        const Line shown = caption_.isBlank() ? title : caption_;
        if (!isAdmonition)
            node.set("role", section.role).add({Kind::Title, shown.place(), shown.text.toString()});
        else
            node.addClass(section.title.toLower().replace(u' ', u'-'))
                .add({Kind::Title, shown.place(), shown.text.toString()});
        if (isAdmonition || section.role == u"examples" || !readItems(section, node))
            readProse(section.body, node, !isAsPublished_ || !isAdmonition);
        return node;
    }

    // False if the section is prose.
    bool readItems(const Section& section, Node& node) {
        static const QRegularExpression bullet(R"(\A[-*+] )");
        const bool isResult = section.role == u"returns" || section.role == u"yields";
        if (isResult && isAsPublished_ && !section.isUnderlined) {
            for (const Lines& item : itemsOf(section.body))
                node.add(readPublishedResult(item));
            return true;
        }
        if (section.body.isEmpty() || bullet.matchView(section.body.first().text).hasMatch())
            return false;
        const auto hasHead = [&](const Line& first) {
            const Index colon = dividingColon(first.text);
            return section.isUnderlined || (colon > 0 && (!isResult || isType(first.text.first(colon))));
        };
        QList<Lines> items;
        bool hasWarned = false;
        for (const Lines& item : itemsOf(section.body)) {
            if (hasHead(item.first())) {
                items.append(item);
                continue;
            }
            if (items.isEmpty())
                return false;
            if (!isResult && !std::exchange(hasWarned, true))
                warn(
                    item.first(),
                    Tr::tr(
                        "mkdocstrings leaves this line out. Indent it if it goes on with the one above, or put a colon after its name."));
            items.last() += item;
        }
        for (const Lines& item : std::as_const(items))
            node.add(readItem(item, section));
        return true;
    }

    // Each line is a result of its own, and a word before its colon is its name. Only brackets give a type.
    Node readPublishedResult(const Lines& lines) {
        static const QRegularExpression head(R"(\A(\w*+)\s*+(?:\((.+)\))?:\s*+)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        const auto match = head.matchView(lines.first().text);
        Node item(Kind::Parameter, rst::placeOf(lines));
        item.set("name", match.captured(1)).set("type", match.captured(2));
        readProse(description(lines, lines.first().mid(match.capturedLength()), step_), item, false);
        return item;
    }

    Node readItem(const Lines& lines, const Section& section) {
        static const QRegularExpression named(R"(\A(\w*) ?\((.+)\)\z)");
        Head head = headOf(lines.first(), section);
        if (const auto match =
                head.name.isBlank() ? named.matchView(head.type.text) : QRegularExpressionMatch();
            match.hasMatch() && match.captured(1).toLower() != u"tuple")
            head = {head.type.mid(0, match.capturedLength(1)),
                    head.type.mid(match.capturedStart(2), match.capturedLength(2)), head.description};
        Node item(Kind::Parameter, rst::placeOf(lines));
        item.set("name", head.name.text.toString().remove(u'\\')).set("type", head.type.text.toString());
        // Only a space parts an attribute's name from its type.
        if (const QString whole = item.get("name") + u'(' + item.get("type") + u')';
            isAsPublished_ && section.role == u"attributes" && lines.first().text.startsWith(whole))
            item.set("name", whole).set("type", {});
        context_.mark(head.name.place(), Mark::Argument);
        context_.mark(head.type.place(), Mark::Option);
        readProse(description(lines, head.description, step_), item, false);
        return item;
    }

    void readMarkdown(const Lines& lines, Node& parent) {
        if (const Lines written = rst::withoutBlankEnds(lines); !written.isEmpty())
            python_markdown::readBlocks(context_, written, parent);
    }

    // A session runs from a prompt to the next blank line.
    void readProse(const Lines& lines, Node& parent, bool hasSessions) {
        static const QRegularExpression flags(R"((?<! ) *+# *+doctest:.++|^ *+<BLANKLINE> *+$)",
                                              QRegularExpression::MultilineOption);
        Index start = 0;
        bool isFenced = false;
        for (Index at = 0; hasSessions && at < lines.size(); ++at) {
            isFenced = isFenced != isFence(lines[at]);
            if (isFenced || !lines[at].text.startsWith(u">>>"))
                continue;
            readMarkdown(lines.mid(start, at - start), parent);
            for (start = at; start < lines.size() && !lines[start].isBlank();)
                ++start;
            const Lines session = lines.mid(at, start - at);
            QString code = rst::textOf(session);
            parent
                .add({Kind::DoctestBlock, rst::placeOf(session), isAsPublished_ ? code.remove(flags) : code})
                .set("language", "pycon");
            at = start;
        }
        readMarkdown(lines.mid(start), parent);
    }

    rst::Context& context_;
    const Lines& lines_;
    const bool isAsPublished_;
    const QString style_;
    /// Of the section that was found last: one level of indentation, and the title after its colon.
    Index step_ = 0;
    Line caption_;
};

} // namespace

void readMarkdown(rst::Context& context, const Lines& lines, Node& parent) {
    Reader(context, lines).read(parent);
}

} // namespace diglot::docstring
