#include "containers/catalogues/catalogues.h"

#include "containers/catalogues/catalogue_draft.h"
#include "containers/catalogues/locations.h"
#include "text/changes.h"
#include "text/tr.h"

namespace diglot {
namespace {

/// Writes the passages of one page into the entries of its catalogue.
class PassageWriter {
public:
    explicit PassageWriter(const Translation& opened) : draft(opened.catalogue), opened_(opened) {
        const QList<CatalogueEntry>& entries = opened.catalogue->entries;
        Index last = entries.size() - 1;
        while (last >= 0 && entries[last].isObsolete)
            --last;
        const auto isLive = [&entries](const Passage& each) {
            return each.entry >= 0 && !entries[each.entry].isObsolete;
        };
        if (const auto first = std::ranges::find_if(opened.passages, isLive); first != opened.passages.end())
            last = first->entry - 1;
        for (Index number = 0; number < opened.passages.size(); ++number) {
            last = isLive(opened.passages[number]) ? opened.passages[number].entry : last;
            neighbours.append(last);
            uses_[opened.original->messages[number].id].append(number);
        }
    }

    void write(Index passage, const QString& translation, bool isDraft = false) {
        const QString& id = opened_.original->messages[passage].id;
        const Wording wording{id, translation, isDraft ? std::optional(id) : std::nullopt};
        const Index first = uses_[id].first();
        if (opened_.passages[first].entry >= 0)
            return draft.rewrite(opened_.passages[first].entry, wording);
        QStringList locations;
        if (const auto& prefix =
                prefix_ ? *prefix_
                        : prefix_.emplace(locationPrefixIn(*opened_.catalogue, *opened_.original))) {
            for (const Index use : std::as_const(uses_[id]))
                locations.append(*prefix + opened_.original->messages[use].location);
        }
        draft.add(neighbours[first], first, wording, locations, opened_.passages[first].model);
    }

    void restore(Index passage) {
        const Index first = uses_[opened_.original->messages[passage].id].first();
        if (opened_.passages[first].entry >= 0)
            draft.restore(opened_.passages[first].entry);
        else
            draft.restore(neighbours[first], first);
    }

    CatalogueDraft draft;
    /// For each passage its entry, or the one that a new entry for it would follow.
    QList<Index> neighbours;

private:
    const Translation opened_;
    QHash<QString, QList<Index>> uses_;
    std::optional<std::optional<QString>> prefix_;
};

// An entry is written from what it was when the page was opened, so that an edit and its reverse leave no
// trace.
class TranslatedText : public ContainedText {
public:
    TranslatedText(DocumentId id, const Translation& opened)
        : id_(std::move(id)), opened_(opened), now_(opened), writer_(opened), file_(opened.catalogue->text) {
        for (Index number = opened.passages.size() - 1; number >= 0; --number) {
            if (const Index entry = opened.passages[number].entry; entry >= 0)
                passagesByOffset_[entries()[entry].range.begin] = number;
        }
    }

    const QString& text() const override { return now_.text; }
    Range rangeInFile() const override { return {0, file_.size()}; }
    bool standsApart() const override { return false; }
    // It never stands apart, so it is opened again and not shifted.
    void shift(Index /*by*/) override {}

    Index fileOffset(Index offset) const override {
        const auto next = std::ranges::partition_point(
            now_.passages, [offset](const Passage& each) { return each.range.end < offset; });
        const Index number = std::min<Index>(next - now_.passages.begin(), now_.passages.size() - 1);
        if (number < 0 || writer_.neighbours[number] < 0)
            return 0;
        const Passage& passage = now_.passages[number];
        const CatalogueEntry& entry = entries()[passage.entry >= 0   ? passage.entry
                                                : passage.model >= 0 ? passage.model
                                                                     : writer_.neighbours[number]];
        const bool isShown = passage.entry >= 0 || passage.model >= 0;
        return writer_.draft.offsetNow(
            isShown ? opened_.catalogue->offsetOf(entry, offset - passage.range.begin) : entry.range.end);
    }

    Index textOffset(Index fileOffset) const override {
        const Index offset = writer_.draft.offsetBefore(fileOffset);
        const auto after = passagesByOffset_.upper_bound(offset);
        if (after == passagesByOffset_.begin())
            return 0;
        const Passage& passage = now_.passages[std::prev(after)->second];
        return std::min(passage.range.begin + opened_.catalogue->offsetIn(entries()[passage.entry], offset),
                        passage.range.end);
    }

    bool shows(Range inFile) const override {
        const auto after = passagesByOffset_.upper_bound(writer_.draft.offsetBefore(inFile.end));
        return after != passagesByOffset_.begin() &&
               entries()[now_.passages[std::prev(after)->second].entry].range.end >
                   writer_.draft.offsetBefore(inFile.begin);
    }

    bool isCurrent(const Surroundings& surroundings) const override {
        const auto original = surroundings.originalOf(id_);
        return original && (*original == opened_.original || (*original)->text == opened_.original->text);
    }

    Result<> admits(const Edit& edit) const override {
        const auto next = now_.withText(withEdits(now_.text, {edit}));
        return next ? Result<>() : next.failure();
    }

    Edit replace(const Edit& edit) override {
        const auto made = replaceAll({edit}, file_);
        return made ? *made : Edit();
    }

    Result<Edit> replaceAll(const QList<Edit>& edits, const QString& /*fileText*/) override {
        const auto next = now_.withText(withEdits(now_.text, edits));
        if (!next)
            return next.failure();
        for (Index number = 0; number < now_.passages.size(); ++number) {
            const QStringView text = next->passages[number].range.of(next->text);
            if (text == now_.passages[number].range.of(now_.text))
                continue;
            // Emptying a passage that showed its original is no change either.
            const Passage& first = opened_.passages[number];
            if (text == first.range.of(opened_.text) ||
                (text.isEmpty() && first.state == Passage::Untranslated))
                writer_.restore(number);
            else
                writer_.write(number, text.toString());
        }
        now_ = *next;
        const QString before = std::exchange(file_, writer_.draft.text());
        return difference(before, file_);
    }

private:
    const QList<CatalogueEntry>& entries() const { return opened_.catalogue->entries; }

    const DocumentId id_;
    const Translation opened_;
    Translation now_;
    PassageWriter writer_;
    QString file_;
    /// The first passage of each entry, by where the entry began.
    std::map<Index, Index> passagesByOffset_;
};

Result<std::unique_ptr<ContainedText>> openTranslation(const DocumentId& id, const QString& fileText,
                                                       const Surroundings& surroundings) {
    if (!surroundings.originalOf)
        return Failure{id.spelling(), Tr::tr("A translation can be read only within its project.")};
    const auto catalogue = surroundings.catalogueOf(id.path, fileText);
    if (!catalogue)
        return catalogue.failure();
    const auto original = surroundings.originalOf(id);
    if (!original)
        return original.failure();
    return {std::make_unique<TranslatedText>(id, Translation::of(*original, *catalogue))};
}

} // namespace

// Only the project knows which pages a catalogue translates.
const Container catalogues{[](const QString&, const QString&) { return QStringList(); }, openTranslation};

QString withConfirmed(const Translation& translation, const QList<Index>& passages) {
    PassageWriter writer(translation);
    for (const Index number : passages) {
        const Passage& passage = translation.passages[number];
        if (passage.state != Passage::Translated &&
            !translation.catalogue->entries.value(passage.entry).isDamaged)
            writer.write(number, passage.range.isEmpty() ? translation.original->messages[number].id
                                                         : translation.textOf(number));
    }
    return writer.draft.text();
}

QString withTranslations(const Translation& translation, const QMap<Index, QString>& texts, bool areDrafts) {
    PassageWriter writer(translation);
    for (const auto& [number, text] : texts.asKeyValueRange())
        writer.write(number, text, areDrafts);
    return writer.draft.text();
}

bool isMachineDraft(const Translation& translation, Index passage) {
    const CatalogueEntry entry = translation.catalogue->entries.value(translation.passages[passage].entry);
    return translation.passages[passage].state == Passage::Fuzzy && !entry.isObsolete && entry.isFuzzy &&
           entry.earlier == entry.id;
}

} // namespace diglot
