#include "bilingual/history/past_document.h"

#include "bilingual/history/remembered.h"

namespace diglot {
namespace {

QStringList entryNamesOf(const Reading& reading) {
    QStringList names;
    std::ranges::transform(reading.entries, std::back_inserter(names), &Entry::name);
    return names;
}

OutlineDelta deltaOf(const Reading& reading, const Outline& later) {
    QHash<QString, Index> numbers;
    numbers.reserve(later.size());
    for (Index number = 0; number < later.size(); ++number)
        numbers.insert(later[number].wording, number);
    OutlineDelta delta{entryNamesOf(reading)};
    for (const BlockOutline& block : outlineOf(reading.blocks)) {
        const Index twin = numbers.value(block.wording, -1);
        delta.twins.append(twin >= 0 && later[twin] == block ? twin : -1);
        if (delta.twins.last() < 0)
            delta.others.append(block);
    }
    return delta;
}

Outline applied(const OutlineDelta& delta, const Outline& later) {
    Outline outline;
    outline.reserve(delta.twins.size());
    auto other = delta.others.begin();
    for (const Index twin : delta.twins)
        outline.append(twin >= 0 ? later[twin] : *other++);
    return outline;
}

template <typename Items>
Items ofEntry(const Items& all, std::optional<Index> entry) {
    if (!entry)
        return all;
    Items own;
    std::ranges::copy_if(all, std::back_inserter(own),
                         [entry](const auto& each) { return each.entry == *entry; });
    return own;
}

} // namespace

PastDocument::PastDocument(const Project& project, DocumentId id, Language language, QList<PastText> versions,
                           QString presentText, Blocks presentBlocks)
    : project_(project), id_(std::move(id)), language_(language), texts_(std::move(versions)),
      presentText_(std::move(presentText)), presentBlocks_(std::move(presentBlocks)) {}

Outline PastDocument::outlineAt(Index time, const QString& entry) {
    const Index wanted = numberAt(time);
    for (Index number = texts_.size() - 1 - versions_.size(); number >= wanted; --number)
        versions_.append(versionBefore(number, versions_.value(versions_.size() - 1)));
    const Version& version = versions_[texts_.size() - 1 - wanted];
    return ofEntry(version.outline, numberOfEntry(version.entries, entry));
}

Blocks PastDocument::blocksAt(Index time, const QString& entry) {
    if (texts_[numberAt(time)].text == presentText_ && !presentBlocks_.isEmpty())
        return presentBlocks_;
    const Reading& reading = readingOf(numberAt(time));
    return ofEntry(reading.blocks, numberOfEntry(entryNamesOf(reading), entry));
}

Index PastDocument::numberAt(Index time) const {
    return std::ranges::find(texts_, time, &PastText::time) - texts_.begin();
}

const Reading& PastDocument::readingOf(Index number) {
    if (!readings_.contains(number))
        readings_.emplace(number, Reading::of(project_, id_, texts_[number].text, language_));
    return readings_.at(number);
}

PastDocument::Version PastDocument::versionBefore(Index number, const Version& later) {
    constexpr Index shortestKept = 4000;
    const QString& text = texts_[number].text;
    if (text == presentText_ && !presentBlocks_.isEmpty())
        return {{}, outlineOf(presentBlocks_)};
    if (text.size() < shortestKept || !project_.history)
        return {entryNamesOf(readingOf(number)), outlineOf(readingOf(number).blocks)};
    const OutlineDelta delta = rememberedDelta(project_, id_, text, later.outline,
                                               [&] { return deltaOf(readingOf(number), later.outline); });
    return {delta.entries, applied(delta, later.outline)};
}

std::optional<Index> PastDocument::numberOfEntry(const QStringList& entries, const QString& entry) const {
    if (entry.isEmpty() || language_ == Language::English)
        return {};
    // The name of the module may have been written otherwise then.
    auto found = std::ranges::find(entries, entry);
    if (found == entries.end())
        found = std::ranges::find(entries, entry.section(u'.', -1),
                                  [](const QString& each) { return each.section(u'.', -1); });
    return found - entries.begin();
}

} // namespace diglot
