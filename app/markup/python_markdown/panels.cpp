// Admonitions, details and tabs: those whose content is indented, and those between lines of slashes.
#include "markup/python_markdown/block_reader.h"
#include "markup/rst/directive.h"

namespace diglot::python_markdown {
namespace {

QString capitalized(const QString& word) {
    return word.left(1).toUpper() + word.mid(1).toLower();
}

// Without a title of its own, a panel is labelled with its type, in every language alike.
Node panelNode(Reading& reading, Kind kind, const Row& row, const QRegularExpressionMatch& match,
               const QString& classes, const QString& label) {
    Node panel(kind, row.place());
    panel.addClass(rst::classNames(classes));
    if (match.capturedView("title").trimmed().size() > 0)
        panel.add(reading.prose(Kind::Title, {{{row.line.source, match.capturedView("title")}}}));
    else if (kind == Kind::Dropdown)
        panel.add(Kind::Title, label);
    else if (!match.hasCaptured("title") && !classes.isEmpty())
        panel.set("type", rst::classNames(classes).section(u' ', 0, 0)).set("label", label);
    return panel;
}

Node* contentOf(Node* block) {
    return block && block->kind == Kind::TabSet ? &block->children.last() : block;
}

} // namespace

Node* panelOf(Node* block) {
    Node* content = contentOf(block);
    return content && content->get("continues") == u"panel" ? content : nullptr;
}

// A list in the panel takes the lines that are indented for it.
Index BlockReader::continuePanel(RowSpan run) {
    Node* holder = run.front().indent() >= tabWidth ? panelOf(lastBlock()) : nullptr;
    if (!holder)
        return 0;
    int levels = 1;
    for (; run.front().indent() >= (levels + 1) * tabWidth && !holder->children.isEmpty() &&
           lastItemOf(&holder->children.last());
         ++levels)
        holder = lastItemOf(&holder->children.last());
    const Index count = countIndented(run, levels * tabWidth);
    read(reading_, dedented(run.first(count), levels * tabWidth), *holder, levels);
    return count;
}

Node& BlockReader::addTab(const Node& title, Place place, bool beginsSet) {
    if (beginsSet || !lastBlock() || lastBlock()->kind != Kind::TabSet)
        parent_.add({Kind::TabSet, place});
    Node& tab = lastBlock()->add({Kind::Tab, place});
    tab.add(title);
    return tab;
}

Index BlockReader::readPanel(RowSpan run, const Match& match) {
    const Row& row = run.front();
    const QStringView marker = match.capturedView("marker");
    const QString classes = match.captured("classes");
    reading_.mark(row, marker, Mark::Keyword);
    if (!classes.isEmpty())
        reading_.mark(row, match.capturedView("classes"), Mark::Argument);
    Node& panel =
        marker[0] == u'='
            ? addTab(reading_.prose(Kind::Title, {{{row.line.source, match.capturedView("title")}}}),
                     row.place(), marker.contains(u'!'))
            : parent_.add(panelNode(reading_, marker[0] == u'!' ? Kind::Admonition : Kind::Dropdown, row,
                                    match, classes, capitalized(classes.section(u' ', 0, 0))));
    panel.set("continues", "panel");
    if (marker.contains(u'+'))
        panel.set("open");
    const Index count = countIndented(run.subspan(1), tabWidth);
    read(reading_, dedented(run.subspan(1, count), tabWidth), panel);
    return 1 + count;
}

// Only as many slashes as opened a block close it.
Index BlockReader::continueFenced(RowSpan run) {
    Node* block = contentOf(lastBlock());
    if (!block || !block->has("unclosed"))
        return 0;
    const QString closer = block->get("unclosed");
    const auto end = std::ranges::find_if(
        run, [&closer](const Row& row) { return row.indent() < tabWidth && row.text().trimmed() == closer; });
    read(reading_, RowSpan(run.begin(), end), *block);
    if (end == run.end())
        return Index(run.size());
    removeAttribute(*block, "unclosed");
    reading_.context.mark(end->place(), Mark::Keyword);
    if (end->place().document == block->place.document)
        block->place.range.end = std::max(block->place.range.end, end->place().range.end);
    return end + 1 - run.begin();
}

Index BlockReader::readFenced(RowSpan run, const Match& match) {
    static const QStringList admonitions{"note", "attention", "caution", "danger",   "error",
                                         "tip",  "hint",      "warning", "important"};
    const Row& row = run.front();
    const QString name = match.captured("name").toLower();
    if (name.isEmpty())
        return readParagraph(run.first(1));
    reading_.mark(row, match.capturedView("marker"), Mark::Keyword);
    reading_.mark(row, match.capturedView("name"), Mark::Argument);
    const RowSpan header = run.subspan(1, countIndented(run.subspan(1), tabWidth));
    const auto yaml = Data::ofYaml(textOf(header), {});
    const Data options = yaml && yaml->type == Data::Map ? *yaml : Data();
    for (const Row& option : options ? header : RowSpan())
        reading_.context.mark(option.place(), Mark::Option);
    const auto isTypeOf = [&](const QString& extension) {
        const QVariantList types = extensions_.option("pymdownx.blocks." + extension, "types").toList();
        return std::ranges::any_of(types, [&name](const QVariant& type) {
            return type.toMap().value("name", type).toString() == name;
        });
    };
    const QString type =
        options["type"].textOr(name == u"admonition" || name == u"details" ? QString() : name);
    Node* block = nullptr;
    if (name == u"tab" && match.hasCaptured("title"))
        block = &addTab(reading_.prose(Kind::Title, {{{row.line.source, match.capturedView("title")}}}),
                        row.place(), options["new"].truthOr(false));
    else if (name == u"details" || isTypeOf("details"))
        block = &parent_.add(panelNode(reading_, Kind::Dropdown, row, match, type, capitalized(type)));
    else if (name == u"admonition" || admonitions.contains(name) || isTypeOf("admonition"))
        block = &parent_.add(panelNode(reading_, Kind::Admonition, row, match, type, capitalized(type)));
    else if (name == u"html" || name == u"define" || name.endsWith(u"caption"))
        block = &parent_.add({name.endsWith(u"caption") ? Kind::Legend : Kind::Container, row.place()});
    else
        block = &parent_.add({Kind::Unknown, row.place()})
                     .set("name", name)
                     .set("argument", match.captured("title"));
    if (options["open"].truthOr(false) || options["select"].truthOr(false))
        block->set("open");
    if (const Data& id = options["attrs"]["id"])
        block->set("anchor", id.text);
    block->set("unclosed", match.captured("marker"));
    return 1 + (options ? Index(header.size()) : 0);
}

} // namespace diglot::python_markdown
