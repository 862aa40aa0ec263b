#include "bilingual/alignment.h"

#include "bilingual/block_likeness.h"

#include <algorithm>

namespace diglot {
namespace {

using Numbers = QList<Index>;

// Parts of an API description are matched by role, and parameters by name, wherever they stand.
QString groupOf(const Block& block) {
    static const QStringList free{"notes", "references", "other", "methods", "text"};
    if (!block.name.isEmpty())
        return (block.role == u"keywords" ? u"parameters"_s : block.role) + u' ' + block.name;
    return !block.admonition.isEmpty() || free.contains(block.role) ? QString() : block.role;
}

class Aligner {
public:
    explicit Aligner(const PerLanguage<Blocks>& blocks) : blocks_(blocks), likeness_(blocks) {
        for (const Language language : bothLanguages)
            isLinked_[language].resize(blocks[language].size());
    }

    QList<Link> run() {
        QMap<QString, PerLanguage<Numbers>> groups;
        for (const Language language : bothLanguages) {
            for (Index at = 0; at < blocks_[language].size(); ++at)
                groups[groupOf(blocks_[language][at])][language].append(at);
        }
        for (const auto& [name, group] : groups.asKeyValueRange()) {
            // Blocks that are alone in a named part belong together, however unlike they look.
            for (const Link& link : bestRun(group, name.isEmpty() ? 0 : 1))
                accept(link);
        }
        for (int round = 0; round < 4 && linkMovedBlocks(); ++round) {
        }
        std::ranges::sort(links_, {}, [](const Link& link) { return link.chinese.begin; });
        relinkByNames();
        for (Link& link : links_)
            widenMerge(link);
        joinSummary();
        return links_;
    }

private:
    // The table of the best run grows with the product of the sizes, so a long pair is cut at anchors.
    static constexpr Index maxCells = 20'000;

    void accept(const Link& link) {
        links_.append(link);
        for (const Language language : bothLanguages)
            std::fill_n(isLinked_[language].begin() + link[language].begin, link[language].size(), true);
    }

    // Items that were linked by their order change partners if the names in them say so.
    void relinkByNames() {
        constexpr Index farthest = 12;
        constexpr double leastGain = 0.45;
        const auto isItem = [this](const Link& link) {
            const Block::Type type = blocks_.chinese[link.chinese.begin].type;
            return link.chinese.size() == 1 && link.english.size() == 1 &&
                   type == blocks_.english[link.english.begin].type &&
                   (type == Block::Item || type == Block::Parameter || type == Block::Row);
        };
        const auto scoreOf = [this](const Link& chinese, const Link& english) {
            return likeness_.score(chinese.chinese, english.english);
        };
        for (Index at = 0; at < links_.size(); ++at) {
            Link& first = links_[at];
            for (Index other = at + 1;
                 isItem(first) && other < std::min(links_.size(), at + farthest) && isItem(links_[other]);
                 ++other) {
                Link& second = links_[other];
                const Block& ours = blocks_.chinese[first.chinese.begin];
                const Block& theirs = blocks_.chinese[second.chinese.begin];
                if (ours.name == theirs.name && ours.role == theirs.role &&
                    scoreOf(first, second) + scoreOf(second, first) >
                        scoreOf(first, first) + scoreOf(second, second) + leastGain)
                    std::swap(first.english, second.english);
            }
        }
    }

    // One paragraph may stand for more items than a link of the best run can hold.
    void widenMerge(Link& link) {
        constexpr Index mostBlocks = 20;
        for (const Language language : bothLanguages) {
            for (const Range step : {Range{0, 1}, Range{-1, 0}}) {
                while (link[language].size() > 1 && link[language].size() < mostBlocks) {
                    const Index added = step.end > 0 ? link[language].end : link[language].begin - 1;
                    Link wider = link;
                    wider[language] = {link[language].begin + step.begin, link[language].end + step.end};
                    if (isLinked_[language].value(added, true) ||
                        blocks_[language][added].type != Block::Item ||
                        blocks_[language][added + (step.end > 0 ? -1 : 1)].type != Block::Item ||
                        likeness_.score(wider.chinese, wider.english) + BlockLikeness::mergePenalty <=
                            likeness_.score(link.chinese, link.english))
                        break;
                    link = wider;
                    isLinked_[language][added] = true;
                }
            }
        }
    }

    // A docstring sets its short summary apart, where an entry runs it into the first paragraph.
    void joinSummary() {
        if (links_.isEmpty() || links_.first().chinese.begin != 1 || links_.first().english.begin != 1)
            return;
        if (blocks_.chinese[0].type == Block::Signature && !isLinked_.english[0] &&
            blocks_.english[0].type == Block::Paragraph && blocks_.english[1].type == Block::Paragraph)
            links_.first().english.begin = 0;
    }

    // What is left is aligned again. A link is kept if it is certain, or continues one that is.
    bool linkMovedBlocks() {
        PerLanguage<Numbers> left;
        for (const Language language : bothLanguages) {
            for (Index at = 0; at < blocks_[language].size(); ++at) {
                if (!isLinked_[language][at] && blocks_[language][at].type != Block::Parameter)
                    left[language].append(at);
            }
        }
        const QList<Link> candidates = bestRun(left, 0);
        const Index before = links_.size();
        for (Index first = 0, end = 1; first < candidates.size(); first = end++) {
            while (end < candidates.size() &&
                   candidates[end].chinese.begin == candidates[end - 1].chinese.end &&
                   candidates[end].english.begin == candidates[end - 1].english.end)
                ++end;
            const QList<Link> run = candidates.mid(first, end - first);
            if (std::ranges::any_of(run, [this](const Link& link) {
                    return likeness_.score(link.chinese, link.english) >= BlockLikeness::certain;
                }))
                std::ranges::for_each(run, [this](const Link& link) { accept(link); });
        }
        return links_.size() > before;
    }

    QList<std::pair<Index, Index>> cutsOf(const PerLanguage<Numbers>& group) const {
        QList<std::pair<Index, Index>> places;
        for (const auto& [chinese, english] : likeness_.anchors()) {
            const auto first = std::ranges::lower_bound(group.chinese, chinese);
            const auto second = std::ranges::lower_bound(group.english, english);
            if (first != group.chinese.end() && *first == chinese && second != group.english.end() &&
                *second == english &&
                likeness_.score({chinese, chinese + 1}, {english, english + 1}) >= BlockLikeness::certain)
                places.emplace_back(first - group.chinese.begin(), second - group.english.begin());
        }
        Numbers seconds;
        std::ranges::transform(places, std::back_inserter(seconds), &std::pair<Index, Index>::second);
        QList<std::pair<Index, Index>> cuts;
        for (const Index position : longestRisingRun(seconds))
            cuts.append(places[position]);
        return cuts;
    }

    QList<Link> bestRun(const PerLanguage<Numbers>& group, double bonus) const {
        const bool isLong = group.chinese.size() * group.english.size() > maxCells;
        return bestRun(group, {{0, group.chinese.size()}, {0, group.english.size()}},
                       isLong ? cutsOf(group) : QList<std::pair<Index, Index>>(), bonus);
    }

    QList<Link> bestRun(const PerLanguage<Numbers>& group, const Link& part,
                        const QList<std::pair<Index, Index>>& cuts, double bonus) const {
        if (part.chinese.size() * part.english.size() <= maxCells)
            return bestShortRun({group.chinese.mid(part.chinese.begin, part.chinese.size()),
                                 group.english.mid(part.english.begin, part.english.size())},
                                bonus);
        const Index middle = cuts.size() / 2;
        const auto [chinese, english] = cuts.isEmpty()
                                            ? std::pair((part.chinese.begin + part.chinese.end) / 2,
                                                        (part.english.begin + part.english.end) / 2)
                                            : cuts[middle];
        return bestRun(group, {{part.chinese.begin, chinese}, {part.english.begin, english}},
                       cuts.mid(0, middle), bonus) +
               bestRun(group, {{chinese, part.chinese.end}, {english, part.english.end}},
                       cuts.mid(middle + 1), bonus);
    }

    // The links in order whose scores add up to the most. A link joins one block to up to three.
    QList<Link> bestShortRun(const PerLanguage<Numbers>& group, double bonus) const {
        static constexpr std::pair<Index, Index> shapes[] = {{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}};
        // Translations run in unbroken stretches: a doubtful link is believed between two others, and not
        // alone. A merge earns nothing by closing a gap, or it would swallow every added block.
        constexpr double linkCost = 0.15;
        constexpr double stretchGain = 0.3;
        // A heading belongs with the text below it, more than with the text above.
        constexpr double headingGain = 0.45;
        struct Cell {
            double total = 0;
            /// The best total that begins with a link here, and that link's shape.
            double linked = BlockLikeness::impossible;
            std::pair<Index, Index> shape;
        };
        const Index height = group.chinese.size();
        const Index width = group.english.size();
        std::vector<Cell> table((height + 1) * (width + 1));
        const auto cellAt = [&](Index row, Index column) -> Cell& {
            return table[row * (width + 1) + column];
        };
        const auto linkAt = [&group](Index row, Index column, Index down, Index across) {
            return Link{{group.chinese[row], group.chinese[row + down - 1] + 1},
                        {group.english[column], group.english[column + across - 1] + 1}};
        };
        const auto gainAfter = [&](Index row) {
            return blocks_.chinese[group.chinese[row]].type == Block::Heading ? headingGain : stretchGain;
        };
        // Text is added at the end more often than just before it.
        cellAt(height, width).linked = -linkCost;
        for (Index row = height - 1; row >= 0; --row) {
            for (Index column = width - 1; column >= 0; --column) {
                Cell& cell = cellAt(row, column);
                for (const auto& [down, across] : shapes) {
                    if (row + down > height || column + across > width)
                        continue;
                    const Link link = linkAt(row, column, down, across);
                    if (link.chinese.size() != down || link.english.size() != across)
                        continue;
                    const Cell& next = cellAt(row + down, column + across);
                    const double total = likeness_.score(link.chinese, link.english) + bonus - linkCost -
                                         (down == across ? 0 : stretchGain) +
                                         std::max(next.total, next.linked + gainAfter(row));
                    if (total > cell.linked)
                        cell = {0, total, {down, across}};
                }
                cell.total =
                    std::max({cell.linked, cellAt(row + 1, column).total, cellAt(row, column + 1).total});
            }
        }
        QList<Link> links;
        double gain = stretchGain;
        for (Index row = 0, column = 0; row < height && column < width;) {
            const Cell& cell = cellAt(row, column);
            // Of equal choices a link wins, so that what is left over is at the end.
            if (cell.linked + std::exchange(gain, 0) >= cell.total - 1e-9) {
                gain = gainAfter(row);
                links.append(linkAt(row, column, cell.shape.first, cell.shape.second));
                row += cell.shape.first;
                column += cell.shape.second;
            } else {
                ++(cellAt(row + 1, column).total >= cellAt(row, column + 1).total ? row : column);
            }
        }
        return links;
    }

    const PerLanguage<Blocks>& blocks_;
    const BlockLikeness likeness_;
    PerLanguage<QList<bool>> isLinked_;
    QList<Link> links_;
};

} // namespace

QList<Link> align(const PerLanguage<Blocks>& blocks) {
    return Aligner(blocks).run();
}

QList<Index> longestRisingRun(const QList<Index>& values) {
    Numbers ends;
    Numbers previous(values.size());
    for (Index at = 0; at < values.size(); ++at) {
        const Index length =
            std::ranges::upper_bound(ends, values[at], {}, [&values](Index end) { return values[end]; }) -
            ends.begin();
        previous[at] = ends.value(length - 1, -1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = at;
    }
    Numbers run;
    for (Index at = ends.value(ends.size() - 1, -1); at >= 0; at = previous[at])
        run.prepend(at);
    return run;
}

} // namespace diglot
