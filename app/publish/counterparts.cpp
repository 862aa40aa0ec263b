#include "publish/counterparts.h"

namespace diglot {
namespace {

// 0 for a block that does not begin with a heading.
int headingLevelOf(const HtmlBlock& block) {
    const QStringView inner = QStringView(block.html).sliced(block.html.indexOf(u'>') + 1);
    return inner.startsWith(u"<h") && block.objectName.isEmpty() ? std::max(inner[2].digitValue(), 0) : 0;
}

class Pairing {
public:
    explicit Pairing(const RenderedPage& page) : blocks_(page.blocks) {
        for (const Language language : bothLanguages) {
            partners_[language].fill(-1, blocks_[language].size());
            for (Index number = blocks_[language].size() - 1; number >= 0; --number) {
                const HtmlBlock& block = blocks_[language][number];
                starts_[language][page.trees[language].documents.value(block.place.document)].insert(
                    block.place.range.begin, number);
                if (!block.objectName.isEmpty())
                    objects_[language].insert(block.objectName, number);
            }
        }
    }

    // A translation from a catalogue has its original's blocks, one for one.
    void pairInOrder() {
        for (Index number = 0;
             blocks_.chinese.size() == blocks_.english.size() && number < blocks_.chinese.size(); ++number)
            pair(number, number);
    }

    void pairEntries(const QList<AlignedPart>& parts) {
        for (const auto& [name, number] : std::as_const(objects_.chinese).asKeyValueRange())
            pair(number, objects_.english.value(name, -1));
        // A Chinese page may describe a method under a mere heading.
        for (const AlignedPart& part : parts) {
            if (!part.entry.isEmpty() && !part.blocks.chinese.isEmpty() &&
                !objects_.chinese.contains(part.entry))
                pair(blockOf(part, Language::Chinese, 0), objects_.english.value(part.entry, -1));
        }
    }

    // Both languages may include one file, or show one docstring.
    void pairSharedSources() {
        for (const auto& [document, chinese] : std::as_const(starts_.chinese).asKeyValueRange()) {
            const QMap<Index, Index> english = starts_.english.value(document);
            for (const auto& [offset, number] : chinese.asKeyValueRange())
                pair(number, english.value(offset, -1));
        }
    }

    void pairTitles() {
        const auto titleIn = [this](Language language) {
            const auto found = std::ranges::find_if(blocks_[language], headingLevelOf);
            return found != blocks_[language].end() && headingLevelOf(*found) == 1
                       ? found - blocks_[language].begin()
                       : -1;
        };
        pair(titleIn(Language::Chinese), titleIn(Language::English));
    }

    // A heading that is a name, such as an option's, is the same in both languages wherever it stands.
    void pairNamedHeadings() {
        PerLanguage<QMultiHash<QStringView, Index>> named;
        for (const Language language : bothLanguages) {
            for (Index number = 0; number < blocks_[language].size(); ++number) {
                const QStringView html = blocks_[language][number].html;
                const Index start = html.indexOf(u'>', html.indexOf(u'>') + 1);
                if (headingLevelOf(blocks_[language][number]) > 0)
                    named[language].insert(
                        html.sliced(start, std::max<Index>(html.lastIndexOf(u"</h") - start, 0)), number);
            }
        }
        for (const QStringView name : named.chinese.uniqueKeys()) {
            if (named.chinese.count(name) == 1 && named.english.count(name) == 1)
                pair(named.chinese.value(name), named.english.value(name));
        }
    }

    void pairAligned(const AlignedPart& part) {
        for (const Link& link : part.links) {
            const Index chinese = blockOf(part, Language::Chinese, link.chinese.begin);
            const Index english = blockOf(part, Language::English, link.english.begin);
            if (chinese >= 0 && english >= 0 && blocks_.chinese[chinese].objectName.isEmpty() &&
                blocks_.english[english].objectName.isEmpty() &&
                (!part.entry.isEmpty() || (headingLevelOf(blocks_.chinese[chinese]) > 0) ==
                                              (headingLevelOf(blocks_.english[english]) > 0)))
                pair(chinese, english);
        }
    }

    QList<PerLanguage<Index>> pairs() const {
        QList<PerLanguage<Index>> all;
        for (Index number = 0; number < partners_.chinese.size(); ++number) {
            if (partners_.chinese[number] >= 0)
                all.append({number, partners_.chinese[number]});
        }
        return all;
    }

private:
    void pair(Index chinese, Index english) {
        if (chinese < 0 || english < 0 || partners_.chinese[chinese] >= 0 || partners_.english[english] >= 0)
            return;
        partners_.chinese[chinese] = english;
        partners_.english[english] = chinese;
    }

    // The rendered block that holds one of a part's. -1 for what was included from elsewhere.
    Index blockOf(const AlignedPart& part, Language language, Index number) const {
        const Block& block = part.blocks[language][number];
        const QMap<Index, Index> known = starts_[language].value(part.documents[language]);
        const auto after = known.upperBound(block.range.begin);
        return after == known.begin() || !block.isOwn() ? -1 : *std::prev(after);
    }

    const PerLanguage<QList<HtmlBlock>>& blocks_;
    PerLanguage<QHash<DocumentId, QMap<Index, Index>>> starts_;
    PerLanguage<QHash<QString, Index>> objects_;
    PerLanguage<QList<Index>> partners_;
};

} // namespace

QList<PerLanguage<Index>> counterpartsIn(const RenderedPage& page, const QList<AlignedPart>& parts) {
    Pairing pairing(page);
    if (!parts.isEmpty() && parts.first().translation)
        pairing.pairInOrder();
    pairing.pairEntries(parts);
    pairing.pairTitles();
    pairing.pairNamedHeadings();
    pairing.pairSharedSources();
    for (const AlignedPart& part : parts)
        pairing.pairAligned(part);
    return pairing.pairs();
}

QList<PerLanguage<Index>> facingRows(const QList<PerLanguage<Index>>& counterparts) {
    QList<Index> english;
    std::ranges::transform(counterparts, std::back_inserter(english), &PerLanguage<Index>::english);
    QList<PerLanguage<Index>> rows{PerLanguage<Index>{0, 0}};
    for (const Index at : longestRisingRun(english)) {
        if (counterparts[at].chinese > 0 && counterparts[at].english > 0)
            rows.append(counterparts[at]);
    }
    return rows;
}

} // namespace diglot
