#include "assist/copying/counterpart_place.h"

#include "project/unfinished_marks.h"

namespace diglot {
namespace {

bool isBody(const Node& node) {
    return isOneOf(node,
                   {Kind::Definition, Kind::FieldBody, Kind::ObjectBody, Kind::Description, Kind::Legend});
}

Kind familyOf(const Node& node) {
    return node.kind == Kind::EnumeratedList ? Kind::BulletList
           : node.kind == Kind::Parameter    ? Kind::ListItem
                                             : node.kind;
}

/// A block's path, and the places on it of the block and of all that must be kept around it.
struct Chain {
    // A docstring and a Chinese entry lay out their parts differently, and have only lists, tables and notes
    // in common.
    Chain(const ParsedDocument& document, const Block& block, bool isEntry)
        : path(document.pathTo(block.node)) {
        for (Index at = 1; at < path.size(); ++at) {
            const Node& node = *path[at];
            const bool isFrame =
                isEntry
                    ? isOneOf(node, {Kind::BulletList, Kind::EnumeratedList, Kind::ListItem, Kind::Parameter,
                                     Kind::Table, Kind::Admonition, Kind::Figure})
                    : !isBody(node) &&
                          !isOneOf(node, {Kind::Section, Kind::TableGroup, Kind::TableHead, Kind::TableBody});
            if (isFrame || at + 1 == path.size())
                steps.append(at);
        }
    }

    const Node& node(Index step) const { return *path[steps[step]]; }
    NodePath pathTo(Index step) const { return path.first(steps[step] + 1); }
    /// How many frames both lie in.
    Index sharedWith(const Chain& other) const {
        Index count = 0;
        while (count + 1 < std::min(steps.size(), other.steps.size()) && &node(count) == &other.node(count))
            ++count;
        return count;
    }

    NodePath path;
    QList<Index> steps;
};

struct Anchor {
    Index shared;
    Chain theirs;
};

class Placer {
public:
    Placer(const ParsedDocument& source, const ParsedDocument& target, const BlockAt& lone)
        : source_(source), target_(target), lone_(lone), isEntry_(!lone.part->entry.isEmpty()),
          block_(lone.part->blocks[lone.language][lone.block]),
          theirs_(lone.part->blocks[otherLanguage(lone.language)]), own_(source, block_, isEntry_) {}

    CounterpartPlace run() {
        if (own_.path.isEmpty())
            return {};
        const auto above = nearestAnchor(Side::After);
        const auto below = nearestAnchor(Side::Before);
        // A row cannot follow the head of a table whose head is among its options.
        const bool followsHead = above && innermost(above->theirs.path, {Kind::TableHead});
        if (below &&
            (!above || below->shared > above->shared || (followsHead && below->shared == above->shared)))
            placeBeside(*below, Side::Before, above);
        else if (above)
            placeBeside(*above, Side::After, below);
        else
            placeAlone();
        if (!place_.neighbour.isEmpty() && place_.side == Side::After && opensParent(place_.neighbour))
            enterBody();
        return place_;
    }

private:
    bool isCandidate(const Block& block) const {
        return block.isOwn() && (!isEntry_ || (block.role == block_.role && block.type != Block::Signature));
    }

    std::optional<Anchor> nearestAnchor(Side side) const {
        const Blocks& ours = lone_.part->blocks[lone_.language];
        const QList<Index>& links = lone_.part->linkNumbers[lone_.language];
        const Index step = side == Side::After ? -1 : 1;
        for (Index number = lone_.block + step; number >= 0 && number < ours.size(); number += step) {
            const Block* theirs = links[number] >= 0 && isCandidate(ours[number])
                                      ? counterpartOf({lone_.part, lone_.language, number}, side)
                                      : nullptr;
            if (!theirs || !isCandidate(*theirs))
                continue;
            const Index shared = own_.sharedWith(Chain(source_, ours[number], isEntry_));
            const Chain chain(target_, side == Side::After && shared == 0 ? lastOfSection(*theirs) : *theirs,
                              isEntry_);
            if (!chain.path.isEmpty())
                return Anchor{shared, chain};
        }
        return {};
    }

    // What only the other side has stays under the heading that it is under.
    const Block& lastOfSection(const Block& anchor) const {
        Index number = &anchor - theirs_.constData();
        const Language other = otherLanguage(lone_.language);
        while (block_.type == Block::Heading && number + 1 < theirs_.size() && theirs_[number + 1].isOwn() &&
               theirs_[number + 1].type != Block::Heading &&
               !counterpartOf({lone_.part, other, number + 1}, Side::After))
            ++number;
        return theirs_[number];
    }

    void placeBeside(const Anchor& anchor, Side side, const std::optional<Anchor>& opposite) {
        const Chain& theirs = anchor.theirs;
        Index step = 0;
        bool isMatched = false;
        for (Index frame = 0; frame < anchor.shared; ++frame) {
            Index match = step;
            while (match + 1 < theirs.steps.size() &&
                   familyOf(theirs.node(match)) != familyOf(own_.node(frame)))
                ++match;
            isMatched = match + 1 < theirs.steps.size();
            step = isMatched ? match + 1 : step;
        }
        // A frame that only the other side has may hold the text on both sides of the copy.
        while (opposite && step < theirs.sharedWith(opposite->theirs) &&
               isOneOf(theirs.node(step),
                       {Kind::BlockQuote, Kind::Conditional, Kind::Container, Kind::Admonition}))
            ++step;
        place_ = {own_.pathTo(anchor.shared), theirs.pathTo(step), side, isMatched};
    }

    // With no counterpart near it, the copy follows all of its kind, or else comes before all the rest.
    void placeAlone() {
        place_.copied = own_.pathTo(0);
        const auto last = std::find_if(theirs_.rbegin(), theirs_.rend(),
                                       [this](const Block& each) { return isCandidate(each); });
        const auto first = std::ranges::find_if(
            theirs_, [](const Block& each) { return each.isOwn() && each.type != Block::Signature; });
        const bool isFirst = first != theirs_.end() && (last == theirs_.rend() || lone_.block == 0);
        const Block* neighbour = isFirst                  ? &*first
                                 : last != theirs_.rend() ? &*last
                                 : theirs_.isEmpty()      ? nullptr
                                                          : &theirs_.first();
        if (const auto chain = neighbour ? std::optional(Chain(target_, *neighbour, isEntry_)) : std::nullopt;
            chain && !chain->path.isEmpty())
            place_.neighbour = chain->pathTo(0);
        place_.side = isFirst ? Side::Before : Side::After;
    }

    void enterBody() {
        NodePath path = place_.neighbour;
        const Node* head = path.takeLast();
        const Nodes& siblings = path.last()->children;
        for (const Node* next = head + 1; next != siblings.constData() + siblings.size(); ++next) {
            const NodePath first = isBody(*next) && !next->children.isEmpty()
                                       ? path + NodePath{next, &next->children.first()}
                                       : path + NodePath{next};
            if (!isBody(*first.last()) && first.last()->kind != Kind::SystemMessage && !opensParent(first)) {
                place_.neighbour = first;
                place_.side = Side::Before;
                return;
            }
        }
        place_.goesUnder = true;
    }

    const ParsedDocument& source_;
    const ParsedDocument& target_;
    const BlockAt lone_;
    const bool isEntry_;
    const Block& block_;
    const Blocks& theirs_;
    const Chain own_;
    CounterpartPlace place_;
};

QString wordsOf(const Block& block) {
    QString words = block.node.plainText();
    for (const Language language : bothLanguages)
        words.remove(untranslatedMark(language));
    return words.simplified();
}

} // namespace

CounterpartPlace CounterpartPlace::of(const ParsedDocument& source, const ParsedDocument& target,
                                      const BlockAt& lone) {
    return Placer(source, target, lone).run();
}

const Block* counterpartOf(const BlockAt& block, Side side) {
    const Link* link = block.part->linkOf(block.language, block.block);
    if (!link)
        return nullptr;
    const Language other = otherLanguage(block.language);
    const Range run = (*link)[other];
    const Blocks& theirs = block.part->blocks[other];
    for (Index number = run.begin; run.size() > 1 && number < run.end; ++number) {
        if (wordsOf(theirs[number]) == wordsOf(block.part->blocks[block.language][block.block]))
            return &theirs[number];
    }
    return &theirs[side == Side::After ? run.end - 1 : run.begin];
}

bool opensParent(const NodePath& path) {
    const Node& node = *path.last();
    const Node& parent = *path[path.size() - 2];
    return parent.kind != Kind::Section &&
           (isOneOf(node, {Kind::Title, Kind::Subtitle, Kind::Term, Kind::Classifier, Kind::Signature,
                           Kind::FieldName}) ||
            (parent.kind == Kind::Figure && &node == &parent.children.first()) ||
            (parent.kind == Kind::Container && node.kind == Kind::Caption));
}

} // namespace diglot
