#include "markup/markdown/front_matter.h"

#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::markdown {
namespace {

void shift(Data& data, Index by) {
    for (Range* range : {&data.range, &data.keyRange})
        *range = {range->begin + by, range->end + by};
    for (Data& item : data.items)
        shift(item, by);
}

bool isProse(const Data& value) {
    return value.type == Data::Scalar && !value.text.trimmed().isEmpty() &&
           value.range.begin >= value.keyRange.end;
}

Node proseOf(const rst::Source& source, const Data& value, const QString& key) {
    Range range = value.range;
    const QStringView written = range.of(source.text());
    const bool isQuoted = written.size() > 1 && (written[0] == u'"' || written[0] == u'\'');
    if (isQuoted)
        range = {range.begin + 1, range.end - 1};
    Node paragraph(Kind::Paragraph, source.place(range));
    paragraph.set("key", key).set("quote", isQuoted ? written.first(1).toString() : QString());
    paragraph.addClass("front-" + key).add(Kind::Text, value.text.trimmed());
    return paragraph;
}

// VitePress draws such a page from its front matter, whose values may be HTML.
void addHomePage(const rst::Source& source, const Data& data, Node& matter) {
    const auto add = [&](const Data& holder, const char* name, const QString& key, const Data& link = {}) {
        if (!isProse(holder[name]))
            return;
        Node& paragraph = matter.add(proseOf(source, holder[name], key));
        if (Node& words = paragraph.children.first(); words.text.contains(u'<'))
            words.set("format", "html").kind = Kind::Raw;
        if (link.type == Data::Scalar) {
            Node reference(Kind::Reference, paragraph.place);
            reference.set("refuri", link.text).children = paragraph.children;
            paragraph.children = {reference};
        }
    };
    for (const char* name : {"name", "text", "tagline"})
        add(data["hero"], name, u"hero-"_s + name);
    for (const Data& action : data["hero"]["actions"].items)
        add(action, "text", "action", action["link"]);
    for (const Data& feature : data["features"].items) {
        add(feature, "title", "feature", feature["link"]);
        add(feature, "details", "details");
    }
}

} // namespace

Index readFrontMatter(rst::Context& context, const rst::Source& source, Node& parent) {
    static const QRegularExpression opening(R"(\A(\s*+)(---|\+\+\+)[ \t]*\n)");
    static const QRegularExpression yamlEnd(R"(^(?:---|\.\.\.)[ \t]*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression tomlEnd(R"(^\+\+\+[ \t]*$)", QRegularExpression::MultilineOption);
    const QString& text = source.text();
    const Flavour flavour = context.options.settings.flavour;
    const auto start = opening.match(text);
    const bool isToml = start.capturedView(2) == u"+++";
    // Only Hugo knows TOML there, and looks past blank lines.
    if (!start.hasMatch() || (flavour != Flavour::Hugo && (isToml || start.capturedLength(1) > 0)))
        return 0;
    const auto end = (isToml ? tomlEnd : yamlEnd).match(text, start.capturedEnd());
    if (!end.hasMatch())
        return 0;
    const Range content{start.capturedEnd(), end.capturedStart()};
    const QString written = content.of(text).toString();
    auto data = isToml ? Data::ofToml(written, {}) : Data::ofYaml(written, {});
    // Two rules with prose between them are no data.
    if (data && *data && data->type != Data::Map)
        return 0;
    Node& node = parent.add({Kind::FrontMatter, source.place({start.capturedStart(2), end.capturedEnd()})});
    context.mark(source.place({start.capturedStart(2), start.capturedEnd(2)}), Mark::Punctuation);
    context.mark(source.place({end.capturedStart(), end.capturedEnd()}), Mark::Punctuation);
    if (!data) {
        const LineIndex lines(written);
        const Range line = lines.line(std::clamp<Index>(data.failure().line, 1, lines.count()) - 1);
        context.report("front-matter", rst::Level::Error,
                       source.place({content.begin + line.begin, content.begin + line.end}),
                       data.failure().cause);
        node.add(Kind::SystemMessage).set("source", written);
        return end.capturedEnd();
    }
    shift(*data, content.begin);
    for (const Data& member : std::as_const(data->items)) {
        context.mark(source.place(member.keyRange), Mark::Option);
        if ((member.key == u"title" || member.key == u"description") && isProse(member))
            node.add(proseOf(source, member, member.key));
    }
    if (flavour == Flavour::VitePress && (*data)["layout"].text == u"home")
        addHomePage(source, *data, node);
    if (source.document == 0 && !source.includer)
        context.tree.frontMatter = *data;
    return end.capturedEnd();
}

} // namespace diglot::markdown
