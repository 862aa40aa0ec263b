#include "containers/catalogues/translation.h"

#include "containers/catalogues/locations.h"
#include "containers/catalogues/similar_messages.h"
#include "text/paths.h"
#include "text/tr.h"

#include <set>

namespace diglot {
namespace {

void layOut(Translation& translation, const QStringList& texts) {
    const OriginalPage& original = *translation.original;
    translation.text.clear();
    Index copied = 0;
    for (Index number = 0; number < texts.size(); ++number) {
        const Range range = original.messages[number].range;
        translation.text += Range{std::exchange(copied, range.end), range.begin}.of(original.text);
        translation.passages[number].range = {translation.text.size(),
                                              translation.text.size() + texts[number].size()};
        translation.text += texts[number];
    }
    translation.text += QStringView(original.text).sliced(copied);
}

bool hasTranslation(const Catalogue& catalogue, Index entry) {
    return entry >= 0 && !catalogue.entries[entry].translation.isEmpty();
}

// The translations that were made for this page, and that none of its messages has any more.
SimilarMessages leftBehind(const OriginalPage& original, const Catalogue& catalogue) {
    QSet<QString> used;
    for (const Message& message : original.messages + original.labels)
        used.insert(message.id);
    const QString own = u'/' + original.location + u':';
    QList<Index> numbers = catalogue.entriesAt(fileNameOf(original.location));
    numbers.removeIf(
        [&](Index number) { return !catalogue.entries[number].range.of(catalogue.text).contains(own); });
    for (const QString& name : original.objects + QSet{QString()})
        numbers += catalogue.entriesAt(name);
    SimilarMessages similar;
    for (const Index number : std::set(numbers.begin(), numbers.end())) {
        const CatalogueEntry& entry = catalogue.entries[number];
        if (entry.isOfPages() && !entry.isObsolete && !entry.translation.isEmpty() &&
            !used.contains(entry.id))
            similar.add(entry.id, number);
    }
    return similar;
}

Failure lockedText() {
    return {
        {},
        Tr::tr("This is not part of any message, so it cannot be translated. Change it in the original.")};
}

// Cuts the edited text at the locked runs between the passages from `first` to `last`.
Result<QStringList> passagesIn(const Translation& before, QStringView edited, Index first, Index last) {
    QStringList texts;
    for (Index number = first; number < last; ++number) {
        const Range range = before.passages[number].range;
        const Range locked{range.end, before.passages[number + 1].range.begin};
        const QStringView run = locked.of(before.text);
        Index size = edited.startsWith(Range{range.begin, locked.end}.of(before.text)) ? range.size()
                                                                                       : edited.indexOf(run);
        if (size < 0)
            return lockedText();
        // A translation may end with a line end, like the locked text after it.
        while (run.startsWith(u'\n') && edited.sliced(size + 1).startsWith(run) &&
               !before.textOf(number + 1).startsWith(u'\n') && !before.passages[number + 1].range.isEmpty())
            ++size;
        texts.append(edited.first(size).toString());
        edited = edited.sliced(size + locked.size());
    }
    return texts << edited.toString();
}

} // namespace

Translation Translation::of(std::shared_ptr<const OriginalPage> original,
                            std::shared_ptr<const Catalogue> catalogue) {
    Translation translation{std::move(original), std::move(catalogue)};
    const Catalogue& known = *translation.catalogue;
    std::optional<SimilarMessages> similar;
    QStringList texts;
    for (const Message& message : translation.original->messages) {
        Passage& passage = translation.passages.emplace_back();
        passage.entry = known.find(message.id);
        if (passage.entry < 0) {
            passage.model = known.find(message.earlier);
            if (!hasTranslation(known, passage.model))
                passage.model =
                    (similar ? *similar : similar.emplace(leftBehind(*translation.original, known)))
                        .closestTo(message.id);
        }
        const Index shown = passage.entry >= 0 ? passage.entry : passage.model;
        if (!hasTranslation(known, shown)) {
            texts.append(message.id);
            continue;
        }
        const CatalogueEntry& entry = known.entries[shown];
        texts.append(entry.translation);
        passage.state =
            entry.isFuzzy || entry.isObsolete || passage.entry < 0 ? Passage::Fuzzy : Passage::Translated;
        if (passage.state == Passage::Fuzzy)
            passage.earlier =
                entry.isFuzzy && (passage.entry >= 0 || !entry.earlier.isEmpty()) ? entry.earlier : entry.id;
    }
    layOut(translation, texts);
    return translation;
}

Result<Translation> Translation::withText(const QString& edited) const {
    if (edited == text)
        return *this;
    // Typing a space before a space could be either of two edits, so the change is widened to all that it may
    // be.
    const Index prefix = std::ranges::mismatch(text, edited).in1 - text.begin();
    const Index suffix =
        std::mismatch(text.rbegin(), text.rend(), edited.rbegin(), edited.rend()).first - text.rbegin();
    const Index shortest = std::min(text.size(), edited.size());
    const Index from = std::min(prefix, shortest - suffix);
    const Index to = text.size() - std::min(suffix, shortest - prefix);
    const Index first = std::ranges::partition_point(
                            passages, [from](const Passage& each) { return each.range.end < from; }) -
                        passages.begin();
    const Index last =
        std::ranges::partition_point(passages, [to](const Passage& each) { return each.range.begin <= to; }) -
        passages.begin() - 1;
    if (first > last)
        return lockedText();
    const Index before = passages[first].range.begin;
    const Index after = text.size() - passages[last].range.end;
    if (before > prefix || after > suffix || before + after > edited.size())
        return lockedText();
    const auto found = passagesIn(*this, Range{before, edited.size() - after}.of(edited), first, last);
    if (!found)
        return found.failure();
    QHash<QString, QString> changed;
    for (Index number = first; number <= last; ++number) {
        const QString& now = found->at(number - first);
        const Message& message = original->messages[number];
        if (now == passages[number].range.of(text))
            continue;
        const Index entry = passages[number].entry;
        const Index breaks =
            std::max(textOf(number).count(u'\n'), catalogue->entries.value(entry).translation.count(u'\n'));
        if (message.form != MessageForm::Code && now.count(u'\n') > breaks)
            return Failure{
                {},
                Tr::tr(
                    "A translation is one paragraph, as its original is. To add another, change the original.")};
        if (entry >= 0 && catalogue->entries[entry].isDamaged)
            return Failure{
                {},
                Tr::tr("This message has a mistake in the catalogue. Repair it in the whole file first.")};
        changed.insert(message.id, now);
    }
    Translation result = *this;
    QStringList texts;
    for (Index number = 0; number < passages.size(); ++number) {
        const auto now = changed.constFind(original->messages[number].id);
        texts.append(now == changed.cend() ? textOf(number) : *now);
        if (now != changed.cend())
            result.passages[number].state = now->isEmpty() ? Passage::Untranslated : Passage::Translated;
    }
    layOut(result, texts);
    return result;
}

Index Translation::passageAt(Index offset) const {
    const auto found = std::ranges::partition_point(
        passages, [offset](const Passage& each) { return each.range.end < offset; });
    return found != passages.end() && found->range.touches(offset) ? found - passages.begin() : -1;
}

Index Translation::offsetOf(Index inOriginal) const {
    const QList<Message>& messages = original->messages;
    const Index count =
        std::ranges::partition_point(
            messages, [inOriginal](const Message& each) { return each.range.begin <= inOriginal; }) -
        messages.begin();
    if (count == 0)
        return inOriginal;
    const Index past = inOriginal - messages[count - 1].range.end;
    return past < 0 ? passages[count - 1].range.begin : passages[count - 1].range.end + past;
}

Index Translation::originalOffsetOf(Index offset) const {
    const Index count = std::ranges::partition_point(
                            passages, [offset](const Passage& each) { return each.range.begin <= offset; }) -
                        passages.begin();
    if (count == 0)
        return offset;
    const Range passage = passages[count - 1].range;
    const Range message = original->messages[count - 1].range;
    return offset < passage.end || offset == passage.begin ? message.begin
                                                           : message.end + offset - passage.end;
}

bool Translation::isTranslatorsOwn(Range range) const {
    const Index number = passageAt(range.end);
    return number >= 0 && passages[number].state != Passage::Untranslated &&
           passages[number].range.contains(range);
}

bool Translation::isWanted(Index passage, Language language) const {
    return passages[passage].state == Passage::Untranslated &&
           original->messages[passage].isForeignTo[language];
}

Index Translation::usesOf(Index passage) const {
    const Index here = std::ranges::count(original->messages, original->messages[passage].id, &Message::id);
    const QStringList words = passages[passage].entry < 0
                                  ? QStringList()
                                  : catalogue->locationsOf(catalogue->entries[passages[passage].entry]);
    // Lines go stale, so only other files and objects add to what the page itself shows.
    QSet<QString> names;
    for (const QString& word : words) {
        if (word.contains(u':') && !word.endsWith(u":docstring"))
            names.insert(word.section(u':', 0, 0));
    }
    const Index own = std::ranges::count_if(names, [this](const QString& name) {
        return original->objects.contains(name) ||
               std::ranges::any_of(original->tree.documents,
                                   [&name](const DocumentId& each) { return mayLocate(name, each.path); });
    });
    // If none names this page, one names it as it was once called.
    return here + std::max<Index>(names.size() - std::max<Index>(own, 1), 0);
}

} // namespace diglot
