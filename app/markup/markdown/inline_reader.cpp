#include "markup/markdown/inline_reader.h"

#include "markup/markdown/masking.h"
#include "markup/rst/inlines/near_misses.h"
#include "markup/rst/inlines/roles.h"

#include <QRegularExpression>

#include <cmark-gfm.h>

namespace diglot::markdown {
namespace {

// No marker, entity or line prefix is longer, and a bound keeps a failed search from scanning the block.
constexpr Index lookAhead = 256;

QString literalOf(cmark_node* node) {
    return QString::fromUtf8(cmark_node_get_literal(node));
}

bool isTextual(cmark_node* node) {
    return node && (cmark_node_get_type(node) == CMARK_NODE_TEXT ||
                    cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK);
}

} // namespace

InlineReader::InlineReader(rst::Context& context, const rst::Source& source, QStringView masked,
                           bool readsRoles)
    : context_(context), source_(source), masked_(masked), readsRoles_(readsRoles) {}

void InlineReader::moveTo(Range block) {
    at_ = block.begin;
    end_ = block.end;
    hasUnclosedBracket_ = false;
}

Range InlineReader::advanceOver(QStringView text) {
    Index begin = -1;
    for (const QChar character : text) {
        const QStringView ahead = masked_.sliced(at_, std::min(end_ - at_, lookAhead));
        const Index entityEnd = ahead.startsWith(u'&') ? ahead.left(32).indexOf(u';') : -1;
        const bool isEntity = entityEnd > 1 && (character != u'&' || ahead.startsWith(u"&amp;"));
        const Index found = isEntity                                       ? 0
                            : character == u' ' && ahead.startsWith(u'\n') ? 0
                                                                           : ahead.indexOf(character);
        if (found < 0)
            continue;
        if (begin < 0)
            begin = at_ + found;
        at_ += (isEntity ? entityEnd : found) + 1;
    }
    return {begin < 0 ? at_ : begin, at_};
}

// Moves past the next run of up to `count` of the characters, and returns where it starts.
Index InlineReader::advancePast(QStringView characters, Index count) {
    Index begin = at_;
    while (begin < std::min(end_, at_ + lookAhead) && !characters.contains(masked_[begin]))
        ++begin;
    if (begin == end_ || !characters.contains(masked_[begin]))
        return at_;
    for (at_ = begin; at_ < end_ && at_ - begin < count && characters.contains(masked_[at_]);)
        ++at_;
    return begin;
}

void InlineReader::skipLinkDestination() {
    advancePast(u"]", 1);
    const QChar open = at_ < end_ ? masked_[at_] : QChar();
    if (open != u'(' && open != u'[')
        return;
    int depth = 0;
    // Only one search in a block may run to its end in vain.
    const Index end = hasUnclosedBracket_ ? std::min(end_, at_ + lookAhead) : end_;
    for (Index at = at_; at < end; ++at) {
        if (masked_[at] == u'\\')
            ++at;
        else if (masked_[at] == open)
            ++depth;
        else if (masked_[at] == (open == u'(' ? u')' : u']') && --depth == 0) {
            at_ = at + 1;
            return;
        }
    }
    hasUnclosedBracket_ = true;
}

void InlineReader::readText(const QString& text, Node& parent) {
    for (Index at = 0; at < text.size();) {
        const Index open = text.indexOf(mathOpen, at);
        const Index close = open < 0 ? -1 : text.indexOf(mathClose, open);
        const Index plainEnd = close < 0 ? text.size() : open;
        if (const QString plain = text.mid(at, plainEnd - at); !plain.isEmpty()) {
            const Range span = advanceOver(plain);
            rst::reportTouchingMarkup(context_, source_, span.of(masked_), span.begin);
            parent.add({Kind::Text, source_.place(span), unmask(plain)});
        }
        if (close < 0)
            return;
        const Index dollars = text[open + 1] == mathOpen ? 2 : 1;
        at = close + dollars;
        const Place place = source_.place(advanceOver(QStringView(text).mid(open, at - open)));
        const QString formula = unmask(text.mid(open + dollars, close - open - dollars));
        Node& added = parent.add({dollars == 2 ? Kind::MathBlock : Kind::Math, place, formula.trimmed()});
        if (dollars == 2 && context_.options.keepsMessages)
            added.set("formula", formula);
    }
}

void InlineReader::readCode(cmark_node* code, Node& parent) {
    static const QRegularExpression roleName(R"(\{([a-zA-Z][\w:+-]*)\}\z)");
    const Index begin = advancePast(u"`", lookAhead);
    const QStringView fence = Range{begin, at_}.of(masked_);
    advanceOver(literalOf(code));
    advancePast(u"`", fence.size());
    Node literal(Kind::Literal, source_.place({begin, at_}), unmask(literalOf(code)));
    Node* before = parent.children.isEmpty() || parent.children.last().kind != Kind::Text
                       ? nullptr
                       : &parent.children.last();
    const auto match = roleName.match(before && readsRoles_ ? before->text.right(64) : QString());
    if (match.hasMatch() && begin >= match.capturedLength()) {
        const Place name = source_.place({begin - match.capturedLength(), begin});
        const Place whole = source_.place({begin - match.capturedLength(), at_});
        if (const auto nodes = rst::applyRole(context_, {match.captured(1), literal.text, whole})) {
            before->text.chop(match.capturedLength());
            before->place.range.end = std::max(before->place.range.begin, name.range.begin);
            context_.mark(name, Mark::Keyword);
            parent.children += *nodes;
            return;
        }
    }
    parent.add(std::move(literal));
}

void InlineReader::readContainer(cmark_node* from, Node& parent, int depth) {
    const cmark_node_type type = cmark_node_get_type(from);
    Node node;
    Index begin = at_;
    if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        const QStringView ahead = masked_.sliced(at_, std::min(end_ - at_, lookAhead));
        const auto first = std::ranges::find_if(
            ahead, [](QChar each) { return !each.isSpace() && !QStringView(u">|#").contains(each); });
        const QChar opener = first == ahead.end() ? QChar() : *first;
        const bool isBracketed = opener == u'[' || opener == u'!';
        begin = at_ + (first - ahead.begin());
        if (isBracketed)
            advancePast(u"[", 1);
        readChildren(from, node, depth + 1);
        if (isBracketed)
            skipLinkDestination();
        else if (opener == u'<')
            advancePast(u">", 1);
        node.kind = type == CMARK_NODE_LINK ? Kind::Reference : Kind::Inline;
        const QString url = unmask(QString::fromUtf8(cmark_node_get_url(from)));
        if (type == CMARK_NODE_LINK) {
            node.set("refuri", url);
        } else {
            node.set("uri", url).set("alt", node.plainText());
            node.kind = Kind::Image;
            node.children.clear();
        }
    } else {
        node.kind = type == CMARK_NODE_EMPH     ? Kind::Emphasis
                    : type == CMARK_NODE_STRONG ? Kind::Strong
                                                : Kind::Strikethrough;
        const QStringView markers = node.kind == Kind::Strikethrough ? u"~" : u"*_";
        const Index count = node.kind == Kind::Emphasis ? 1 : 2;
        begin = advancePast(markers, count);
        readChildren(from, node, depth + 1);
        advancePast(markers, count);
    }
    node.place = source_.place({std::min(begin, at_), at_});
    parent.add(std::move(node));
}

void InlineReader::readChildren(cmark_node* from, Node& parent, int depth) {
    if (depth == maxNesting) {
        context_.report(
            "nesting", rst::Level::Error, source_.place({at_, at_}),
            Tr::tr("This is nested more than %1 levels deep, so it is left out.").arg(maxNesting));
        return;
    }
    for (cmark_node* child = cmark_node_first_child(from); child; child = cmark_node_next(child)) {
        const cmark_node_type type = cmark_node_get_type(child);
        if (isTextual(child)) {
            // A formula may span lines, so text is read a whole run at a time.
            QString text;
            for (;; child = cmark_node_next(child)) {
                text += cmark_node_get_type(child) == CMARK_NODE_TEXT ? literalOf(child) : u"\n"_s;
                if (!isTextual(cmark_node_next(child)))
                    break;
            }
            readText(text, parent);
        } else if (type == CMARK_NODE_CODE) {
            readCode(child, parent);
        } else if (type == CMARK_NODE_LINEBREAK) {
            parent.add({Kind::LineBreak, source_.place(advanceOver(u"\n"))});
        } else if (type == CMARK_NODE_HTML_INLINE) {
            parent.add({Kind::Raw, source_.place(advanceOver(literalOf(child))), unmask(literalOf(child))})
                .set("format", "html");
        } else if (type == CMARK_NODE_FOOTNOTE_REFERENCE) {
            const Index begin = advancePast(u"[", 1);
            advancePast(u"]", 1);
            parent.add({Kind::FootnoteReference, source_.place({begin, at_})})
                .set("auto")
                .set("refname", normalizedName(literalOf(cmark_node_parent_footnote_def(child))));
        } else {
            readContainer(child, parent, depth);
        }
    }
}

} // namespace diglot::markdown
