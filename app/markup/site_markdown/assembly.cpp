#include "markup/markdown/myst_syntax.h"
#include "markup/python_markdown/attribute_lists.h"
#include "markup/site_markdown/constructs/boxes.h"
#include "markup/site_markdown/stages.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

// Among the children of one node. Each level of emphasis may have as many.
constexpr int deepestSpans = 4;

const QRegularExpression& standIn() {
    static const QRegularExpression pattern(
        R"((?|(?:<!--|<)?\x{F7F2}(\d{1,9})\x{F7F4}(?:-->|>)?|\x{F7F3}(\d{1,9})\x{F7F4}))");
    return pattern;
}

bool hasStandIn(const QString& text) {
    return text.contains(Draft::numberEnds);
}

bool isShown(const Node& node) {
    return node.kind != Kind::Comment;
}

void titleDropdown(Node& dropdown) {
    const auto summary = std::ranges::find_if(dropdown.children, isShown);
    if (summary != dropdown.children.end() && summary->kind == Kind::Title)
        return;
    Node title(Kind::Title,
               {{dropdown.place.range.begin, dropdown.place.range.begin}, dropdown.place.document},
               "Details");
    if (summary != dropdown.children.end() && summary->get("classes") == u"summary") {
        title = {Kind::Title, summary->children.isEmpty() ? summary->place : summary->children.first().place};
        for (const Node& block : std::as_const(summary->children))
            title.children += block.kind == Kind::Paragraph ? block.children
                              : block.kind == Kind::Section ? block.children.first().children
                                                            : Nodes{block};
        dropdown.children.erase(summary);
    }
    dropdown.children.prepend(std::move(title));
}

// A tab or a dropdown always begins with its title.
void finishBox(const Piece& opening, Node& box) {
    if (opening.isTitled && !box.children.isEmpty() && box.children.first().kind == Kind::Paragraph) {
        box.children.first().kind = Kind::Title;
        box.children.first().attributes.clear();
    }
    if (box.kind == Kind::Dropdown)
        titleDropdown(box);
    else if (box.kind == Kind::Tab && !box.child(Kind::Title))
        box.children.prepend(
            {Kind::Title, {{box.place.range.begin, box.place.range.begin}, box.place.document}, "Tab"});
    else if (opening.isUnknown && box.children.isEmpty() && box.kind == Kind::Unknown)
        box.set("unseen-anchors");
    if (opening.isAlert)
        box.set("alert");
}

class Assembler {
public:
    Assembler(const Reading& reading, Draft& draft)
        : reading_(reading), draft_(draft), isPlaced_(draft.pieces.size()) {}

    void assembleChildren(Node& parent) {
        Level level{parent};
        for (Node& node : std::exchange(parent.children, {})) {
            if (node.kind == Kind::Text) {
                addText(level, node);
            } else if (const auto match =
                           node.kind == Kind::Raw ? standIn().match(node.text) : QRegularExpressionMatch();
                       match.capturedStart() == 0 && match.capturedLength() + 1 == node.text.size() &&
                       numberOf(match) >= 0) {
                place(level, numberOf(match), true);
            } else {
                assembleNode(node);
                level.top().add(std::move(node));
            }
        }
        closeFrom(level, 0);
        joinDefinitions(parent);
    }

private:
    struct Open {
        Index number = 0;
        Node box;
    };

    /// The children of one node, while they are put into the boxes that are open among them.
    struct Level {
        Node& top() { return open.isEmpty() ? parent : open.last().box; }

        Node& parent;
        QList<Open> open;
    };

    // The page itself may have the characters of a stand-in.
    Index numberOf(const QRegularExpressionMatch& match) const {
        const Index number = match.capturedView(1).toInt();
        return number < draft_.pieces.size() && !isPlaced_[number] ? number : -1;
    }

    // For code and addresses, where cmark did not take a stand-in for text. False if only the build knows it.
    bool restore(QString& text) {
        text.remove(Draft::filler);
        if (!hasStandIn(text))
            return true;
        bool isKnown = true;
        QString whole;
        Index copied = 0;
        for (const auto& match : standIn().globalMatch(text)) {
            const Index number = match.capturedView(1).toInt();
            if (number >= draft_.pieces.size() || restored_ > maxIncludedSize)
                continue;
            const Piece& piece = draft_.pieces[number];
            const QString written = piece.value.value_or(reading_.written(piece.range));
            whole += text.mid(copied, match.capturedStart() - copied) + written;
            copied = match.capturedEnd();
            restored_ += written.size();
            isKnown = isKnown && !piece.isUnknown;
        }
        text = whole + text.mid(copied);
        return isKnown;
    }

    void assembleNode(Node& node) {
        restore(node.text);
        if (node.kind == Kind::Literal)
            node.text.replace("/@ref/", "");
        bool isKnown = true;
        for (Attribute& attribute : node.attributes)
            isKnown = (restore(attribute.value) || attribute.name == "alt") && isKnown;
        if (!isKnown && node.kind == Kind::Image)
            node = macro(reading_, node.place.range, node.get("alt"));
        else if (!isKnown && node.kind == Kind::Reference)
            node.attributes.clear();
        assembleChildren(node);
        if (node.kind == Kind::BulletList && draft_.definitions.contains(node.place.range.begin))
            node.set("definitions");
        if (node.children.isEmpty())
            return;
        if (node.kind == Kind::Title) {
            const Range words{node.children.first().place.range.begin, node.children.last().place.range.end};
            node.set("written", reading_.written(words));
            if (reading_.flavour == Flavour::Hugo && words.of(reading_.text).contains(u"{{"))
                hasUnseenAnchor_ = true;
        } else if (node.kind == Kind::Section && std::exchange(hasUnseenAnchor_, false)) {
            node.set("unseen-anchors");
        } else if (node.kind == Kind::Paragraph && node.children.first().has("block")) {
            // An element that holds blocks cannot stand in a paragraph.
            node.set("bare");
        } else if (node.kind == Kind::BlockQuote && node.children.first().has("alert")) {
            Node alert = node.children.first();
            alert.place.range.begin = node.place.range.begin;
            alert.attributes.removeIf([](const Attribute& each) { return each.name == "alert"; });
            node = std::move(alert);
        }
    }

    void addText(Level& level, const Node& run) {
        Index copied = 0;
        Index begin = run.place.range.begin;
        const auto addUpTo = [&](Index end, Index placeEnd) {
            if (QString text = run.text.mid(copied, end - copied).remove(Draft::filler); !text.isEmpty())
                level.top().add(
                    {Kind::Text, reading_.place({begin, std::max(begin, placeEnd)}), std::move(text)});
        };
        for (const auto& match : standIn().globalMatch(hasStandIn(run.text) ? run.text : QString())) {
            const Index number = numberOf(match);
            if (number < 0)
                continue;
            addUpTo(match.capturedStart(), draft_.pieces[number].range.begin);
            place(level, number, false);
            copied = match.capturedEnd();
            begin = draft_.pieces[number].range.end;
        }
        addUpTo(run.text.size(), run.place.range.end);
    }

    void place(Level& level, Index number, bool isBlock) {
        isPlaced_[number] = true;
        Piece& piece = draft_.pieces[number];
        switch (piece.role) {
        case Piece::Whole:
            return addWhole(level.top(), std::exchange(piece.nodes, {}), isBlock);
        case Piece::Attributes:
            return applyAttributes(level.top(), piece, isBlock);
        case Piece::Opening:
            level.open.append({number, piece.nodes.takeFirst()});
            if (!piece.hasContent || level.open.size() > (isBlock ? maxNesting : deepestSpans))
                closeFrom(level, level.open.size() - 1);
            return;
        case Piece::Closing:
            if (const auto open = std::ranges::find(level.open, piece.closes, &Open::number);
                open != level.open.end()) {
                open->box.place.range.end = std::max(open->box.place.range.end, piece.range.end);
                closeFrom(level, open - level.open.begin());
            }
        }
    }

    // The tags of MDX that follow each other are one block of HTML.
    void addWhole(Node& parent, const Nodes& nodes, bool isBlock) const {
        Node* last = parent.children.isEmpty() ? nullptr : &parent.children.last();
        if (isBlock && reading_.isJsx && last && nodes.size() == 1 && last->kind == Kind::Raw &&
            nodes[0].kind == Kind::Raw && last->place.document == nodes[0].place.document &&
            last->place.range.end <= nodes[0].place.range.begin) {
            last->text += u'\n' + nodes[0].text;
            last->place.range.end = nodes[0].place.range.end;
        } else {
            parent.children += nodes;
        }
    }

    void applyAttributes(Node& parent, const Piece& piece, bool isBlock) const {
        const bool isOfParent =
            parent.children.isEmpty() || (!isBlock && parent.children.last().kind == Kind::Text);
        Node& node = isOfParent ? parent : parent.children.last();
        auto list =
            python_markdown::AttributeList::of(piece.range.of(reading_.text).trimmed().sliced(1).chopped(1));
        // The theme's classes mean nothing here.
        list.classes.clear();
        list.applyTo(node);
        if (piece.value)
            node.set("anchor", *piece.value);
        if (node.kind != Kind::Section || node.place.document != reading_.source.document)
            return;
        node.place.range.end = std::max(node.place.range.end, piece.range.end);
        if (node.has("anchor"))
            node.attributes.removeIf([](const Attribute& each) { return each.name == "unseen-anchors"; });
    }

    void closeFrom(Level& level, Index depth) const {
        while (level.open.size() > depth) {
            Open open = level.open.takeLast();
            joinDefinitions(open.box);
            finishBox(draft_.pieces[open.number], open.box);
            level.top().add(std::move(open.box));
        }
    }

    void joinDefinitions(Node& parent) const {
        if (!draft_.definitions.isEmpty() && parent.child(Kind::BulletList))
            markdown::joinMystBlocks(parent.children);
    }

    const Reading& reading_;
    Draft& draft_;
    QList<bool> isPlaced_;
    Index restored_ = 0;
    bool hasUnseenAnchor_ = false;
};

} // namespace

void assemble(const Reading& reading, Draft& draft, Node& parent) {
    Assembler(reading, draft).assembleChildren(parent);
}

} // namespace diglot::site_markdown
