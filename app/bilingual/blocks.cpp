#include "bilingual/blocks.h"

#include "bilingual/parameter_lists.h"
#include "markup/conditions.h"
#include "markup/notebook/notebook_reader.h"
#include "markup/read.h"
#include "text/limits.h"
#include "text/line_index.h"

#include <QScopedValueRollback>

namespace diglot {
namespace {

class BlockCollector {
public:
    BlockCollector(const Tree& tree, const QString& text, const QList<Entry>& entries, const Dialect& dialect)
        : text_(text), dialect_(dialect),
          isDocstring_(formatOf(tree.documents.first()) == Format::Docstring) {
        for (Index number = 0; number < entries.size(); ++number)
            entryStarts_.insert(entries[number].range.begin, number);
        addChildren(tree.root);
    }

    Blocks blocks;

private:
    void addChildren(const Node& parent) {
        for (const Node& node : parent.children)
            add(node);
    }

    Block& emitBlock(Block::Type type, const Node& node) {
        Block& block = blocks.emplace_back(Block{type,
                                                 node,
                                                 node.place.range,
                                                 node.place.range,
                                                 itemDepth_,
                                                 entry_,
                                                 role_,
                                                 name_,
                                                 {},
                                                 admonition_});
        if (const auto item = std::exchange(openItem_, {})) {
            block.type = type == Block::Paragraph ? item->type : type;
            block.whole = item->whole;
            block.range.begin = std::min(block.range.begin, item->whole.begin);
            block.typeName = item->typeName;
        }
        return block;
    }

    Index entryStartingAt(const Node& node) const {
        return node.place.document == 0 ? entryStarts_.value(node.place.range.begin, -1) : -1;
    }

    // Outside an API description, a title such as "Example" is only a title.
    QString roleOf(const QString& title) const {
        return isDocstring_ || entry_ >= 0 ? dialect_.roleOfTitle(title) : QString();
    }

    void addSection(const Node& section) {
        const Node& title = section.children.first();
        const Index entry = entryStartingAt(section);
        const QString role = roleOf(title.plainText());
        entry_ = entry >= 0 ? entry : entry_;
        role_ = entry >= 0 ? QString() : role.isEmpty() && entry_ >= 0 ? u"other"_s : role;
        const QScopedValueRollback depth(sectionDepth_, std::max(sectionDepth_ - riseOf(section), 0) + 1);
        Block& heading = emitBlock(entry >= 0 ? Block::Signature : Block::Heading, title);
        heading.depth = sectionDepth_;
        if (heading.isOwn()) {
            const Range below =
                lineAt(text_, std::min(lineAt(text_, title.place.range.end).end + 1, text_.size()));
            const QStringView line = below.of(text_).trimmed();
            const bool isUnderline = !line.isEmpty() && !line[0].isLetterOrNumber() &&
                                     line.count(line[0]) == line.size() &&
                                     text_[section.place.range.begin] != u'#';
            heading.whole = {section.place.range.begin,
                             isUnderline ? below.end : lineAt(text_, title.place.range.end).end};
        }
        for (const Node& node : section.children.sliced(1))
            add(node);
    }

    void addObject(const Node& object) {
        const Index outerEntry = entry_;
        const QString outerRole = std::exchange(role_, {});
        entry_ = entryStartingAt(object) >= 0 ? entryStartingAt(object) : entry_;
        emitBlock(Block::Signature, object.children.first()).whole.begin = object.place.range.begin;
        const bool isNested = std::exchange(isInObject_, true);
        addChildren(object.children.last());
        isInObject_ = isNested;
        // An outermost directive goes on to own what follows it, since one dialect does not indent the body.
        if (isNested) {
            entry_ = outerEntry;
            role_ = outerRole;
        }
    }

    // "**参数**" or "参数：" opens a part, and so does "返回：" with text after it.
    void addParagraph(const Node& node) {
        const auto isTag = [](const Node& each) { return each.kind == Kind::Raw; };
        if (!node.children.isEmpty() && std::ranges::all_of(node.children, isTag))
            return void(emitBlock(Block::Html, node));
        const bool mayOpen = (isDocstring_ || entry_ >= 0) && itemDepth_ == 0 && admonition_.isEmpty();
        const QString words = mayOpen ? node.plainText() : QString();
        const QString whole = roleOf(words);
        const QString lead = roleOf(words.left(words.indexOf(u'：') + 1));
        if (!whole.isEmpty() || lead == u"returns")
            role_ = whole.isEmpty() ? lead : whole;
        emitBlock(whole.isEmpty() ? Block::Paragraph : Block::Heading, node);
    }

    void addDefinition(const Node& item) {
        const QString outerRole = role_;
        const bool isTitled = itemDepth_ == 0 && item.children.first().plainText().endsWith(u'：');
        addChildren(item);
        if (isTitled)
            role_ = outerRole;
    }

    void addItem(const Node& item, Block::Type type, const QString& name, const QString& typeName) {
        const QScopedValueRollback depth(itemDepth_, itemDepth_ + 1);
        const QScopedValueRollback owner(name_, type == Block::Parameter ? name : name_);
        openItem_ = Block{type, {}, {}, item.place.range, 0, 0, {}, {}, typeName};
        const Node* first = item.children.isEmpty() ? nullptr : &item.children.first();
        if (type == Block::Parameter &&
            (!first || (first->kind != Kind::Paragraph && first->kind != Kind::DefinitionList)))
            emitBlock(Block::Paragraph,
                      {Kind::Paragraph,
                       {{item.place.range.begin, item.place.document == 0
                                                     ? lineAt(text_, item.place.range.begin).end
                                                     : item.place.range.end},
                        item.place.document}});
        addChildren(item);
        openItem_.reset();
    }

    void addListItem(const Node& item) {
        const bool mayBeNamed = itemDepth_ == 0 && admonition_.isEmpty() && listsNames(role_);
        const auto head = !mayBeNamed                ? std::nullopt
                          : item.place.document == 0 ? readParameterHead(item.place.range.of(text_))
                                                     : readParameterHead(item.plainText());
        addItem(item, head ? Block::Parameter : Block::Item, head ? head->names.join(", ") : QString(), {});
    }

    void addDocSection(const Node& section) {
        const QString titled = roleOf(section.get("section"));
        const QScopedValueRollback role(role_, itemDepth_ > 0     ? role_
                                               : titled.isEmpty() ? section.get("role")
                                                                  : titled);
        emitBlock(Block::Heading, section.children.first());
        for (const Node& node : section.children.sliced(1))
            add(node);
    }

    // ":param x:" and its kin. ":type x:" adds to the parameter's block.
    void addField(const Node& field) {
        static const QHash<QString, QString> roles{
            {"param", "parameters"},    {"parameter", "parameters"}, {"arg", "parameters"},
            {"argument", "parameters"}, {"key", "keywords"},         {"keyword", "keywords"},
            {"raises", "raises"},       {"raise", "raises"},         {"returns", "returns"},
            {"return", "returns"},      {"ivar", "attributes"},      {"var", "attributes"}};
        QStringList words = field.children[0].plainText().simplified().split(u' ');
        const QString key = words.takeFirst();
        const QString name = words.isEmpty() ? QString() : words.takeLast().remove(u'*');
        const auto recent = blocks.rbegin() + std::min<Index>(blocks.size(), maxNesting);
        const auto typed = std::find_if(blocks.rbegin(), recent, [&](const Block& each) {
            return each.name == name &&
                   (key == u"rtype" ? each.role == u"returns" : each.type == Block::Parameter);
        });
        if (key.endsWith(u"type") && typed != recent) {
            typed->typeName = field.children[1].plainText();
            if (typed == blocks.rbegin())
                typed->whole.end = field.place.range.end;
        } else if (roles.contains(key) || !field.children[1].children.isEmpty()) {
            const QScopedValueRollback role(role_, roles.value(key, role_));
            Node item = field.children[1];
            item.place = field.place;
            addItem(item, roles.contains(key) && !name.isEmpty() ? Block::Parameter : Block::Item, name,
                    words.join(u' '));
        }
    }

    void addParameter(const Node& node) {
        const QString name = (role_ == u"raises" ? node.get("type") : node.get("name")).remove(u'*');
        const bool isNamed = itemDepth_ == 0 && !name.isEmpty() && listsNames(role_);
        addItem(node,
                isNamed               ? Block::Parameter
                : role_ == u"returns" ? Block::Paragraph
                                      : Block::Item,
                name, node.get("type"));
    }

    void add(const Node& node) {
        if (isExcluded(node))
            return;
        switch (node.kind) {
        case Kind::Section:
            return addSection(node);
        case Kind::Object:
            return addObject(node);
        case Kind::DocSection:
            return addDocSection(node);
        case Kind::DefinitionListItem:
            return addDefinition(node);
        case Kind::ListItem:
            return addListItem(node);
        case Kind::Parameter:
            return addParameter(node);
        case Kind::Field:
            return addField(node);
        case Kind::Paragraph:
        case Kind::Term:
        case Kind::Rubric:
            return addParagraph(node);
        case Kind::Admonition: {
            const QScopedValueRollback admonition(admonition_,
                                                  node.has("type") ? node.get("type") : u"note"_s);
            return addChildren(node);
        }
        case Kind::FrontMatter:
            // A role of its own keeps a title from facing anything but the other title.
            for (const Node& value : node.children) {
                if (value.kind == Kind::Paragraph)
                    emitBlock(Block::Paragraph, value).role = "front-" + value.get("key");
            }
            return;
        case Kind::Title:
        case Kind::Caption:
        case Kind::LineBlock:
        case Kind::Attribution:
            return void(emitBlock(Block::Paragraph, node));
        case Kind::Row:
            return void(emitBlock(Block::Row, node));
        case Kind::LiteralBlock:
        case Kind::DoctestBlock:
        case Kind::CopiedExample:
            return void(
                emitBlock(notebook::formulaOfCell(node).isEmpty() ? Block::Code : Block::Formula, node));
        case Kind::MathBlock:
            return void(emitBlock(Block::Formula, node));
        case Kind::Image:
            return void(emitBlock(Block::Image, node));
        case Kind::Toctree:
        case Kind::Autosummary:
        case Kind::Autodoc:
            return void(emitBlock(Block::Listing, node));
        case Kind::Raw:
            return void(emitBlock(Block::Html, node));
        case Kind::SubstitutionDefinition:
        case Kind::SystemMessage:
            return;
        default:
            addChildren(node);
        }
    }

    const QString& text_;
    const Dialect& dialect_;
    const bool isDocstring_;
    QHash<Index, Index> entryStarts_;
    Index entry_ = -1;
    QString role_, name_, admonition_;
    int sectionDepth_ = 0;
    int itemDepth_ = 0;
    bool isInObject_ = false;
    /// An item that has begun, and waits for its first text.
    std::optional<Block> openItem_;
};

} // namespace

Blocks blocksOf(const Tree& tree, const QString& text, const QList<Entry>& entries, const Dialect& dialect) {
    return BlockCollector(tree, text, entries, dialect).blocks;
}

} // namespace diglot
