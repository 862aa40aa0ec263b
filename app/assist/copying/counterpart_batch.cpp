#include "assist/copying/counterpart_batch.h"

#include "markup/notebook/notebook_reader.h"
#include "markup/syntax/margins.h"

namespace diglot {
namespace {

bool isPlainlyAfter(const Insertion& insertion) {
    return insertion.follows && insertion.edits.size() == 1 && insertion.edits.first().range.isEmpty();
}

// The blank line that keeps a copy from the text below.
QString takeBlankEnd(QString& text) {
    const Index lineEnd = text.lastIndexOf(u'\n');
    if (lineEnd < 0 || !isBlankInMargin(QStringView(text).sliced(lineEnd)))
        return {};
    const QString blank = text.sliced(lineEnd);
    text.truncate(lineEnd);
    return blank;
}

bool isLinkedBetween(const BlockAt& lone, Index earlier) {
    for (Index number = earlier + 1; number < lone.block; ++number) {
        if (lone.part->linkOf(lone.language, number))
            return true;
    }
    return false;
}

} // namespace

Result<CounterpartBatch::Outcome> CounterpartBatch::add(const BlockAt& lone) {
    const AlignedPart& part = *lone.part;
    const DocumentId& document = part.documents[otherLanguage(lone.language)];
    const bool isFirst = !progress_.contains(&part);
    const Progress earlier = progress_.value(&part, {lone.language});
    // An entry's parts and lists are written from what the entry has by then.
    if (!isFirst && (earlier.language != lone.language || !part.entry.isEmpty()))
        return Outcome::Waits;
    const bool isHeading = part.blocks[lone.language][lone.block].type == Block::Heading;
    const auto wait = [&] {
        progress_[&part] = {lone.language, lone.block, -1, earlier.levelShift,
                            earlier.headingsWait || isHeading};
        return Outcome::Waits;
    };
    // With no translated block between them, its place is after the copy before.
    const bool continues = !isFirst && !isLinkedBetween(lone, earlier.block);
    if ((continues && (earlier.copy < 0 || isNotebook(document))) || (isHeading && earlier.headingsWait))
        return wait();
    const auto insertion = Insertion::of(project_, page_, lone, headings_);
    if (!insertion)
        return continues ? Result(wait()) : insertion.failure();
    Insertion* const before = continues ? &copies_[earlier.copy].insertion : nullptr;
    const bool isTitle = insertion->form == Insertion::Heading;
    if (!fitsAmongOthers(document, *insertion, before) ||
        (isTitle && earlier.levelShift &&
         (earlier.levelShift != insertion->levelShift || !insertion->standsAlone)))
        return wait();
    progress_[&part] = {lone.language, lone.block, copies_.size(),
                        isTitle ? std::optional(insertion->levelShift) : earlier.levelShift,
                        earlier.headingsWait || (isTitle && !insertion->standsAlone)};
    append(document, *insertion, before);
    return Outcome::Added;
}

bool CounterpartBatch::fitsAmongOthers(const DocumentId& document, const Insertion& insertion,
                                       const Insertion* before) const {
    if (const auto holder = grown_.constFind({document, insertion.at});
        insertion.form >= Insertion::Item && holder != grown_.cend() && !(*holder && insertion.standsAlone))
        return false;
    if (before) {
        if (!isPlainlyAfter(*before) || !isPlainlyAfter(insertion))
            return false;
        if (const Index step = insertion.edits.first().range.begin - before->edits.first().range.begin;
            step <= 0)
            return step == 0;
    }
    const auto edited = edited_.constFind(document);
    return edited == edited_.cend() || std::ranges::none_of(insertion.edits, [&edited](const Edit& edit) {
               const auto after = edited->upper_bound(edit.range.end);
               return after != edited->begin() && std::prev(after)->second >= edit.range.begin;
           });
}

void CounterpartBatch::append(const DocumentId& document, Insertion insertion, Insertion* before) {
    if (before && before->edits.first().range == insertion.edits.first().range) {
        if (const QString blank = takeBlankEnd(before->edits.first().text); !blank.isEmpty()) {
            takeBlankEnd(insertion.edits.first().text);
            insertion.edits.first().text += blank;
        }
    }
    for (const Edit& edit : std::as_const(insertion.edits)) {
        Index& end = edited_[document][edit.range.begin];
        end = std::max(end, edit.range.end);
    }
    if (insertion.form >= Insertion::Item)
        grown_.insert({document, insertion.at}, insertion.standsAlone);
    copies_.append({document, std::move(insertion)});
}

Result<Changes> CounterpartBatch::changes() const {
    QMap<DocumentId, QList<Insertion>> byDocument;
    for (const Copy& copy : copies_)
        byDocument[copy.document].append(copy.insertion);
    Changes changes;
    for (const auto& [document, insertions] : byDocument.asKeyValueRange()) {
        // Copies at one place become one edit, since two that are alike would count as one.
        QMap<std::pair<Index, Index>, QString> texts;
        for (const Insertion& insertion : std::as_const(insertions)) {
            for (const Edit& edit : insertion.edits)
                texts[{edit.range.begin, edit.range.end}] += edit.text;
        }
        QList<Edit>& edits = changes[document];
        for (const auto& [range, text] : texts.asKeyValueRange())
            edits.append({{range.first, range.second}, text});
        if (const auto arrived = requireArrived(*page_.find(document), insertions, edits); !arrived)
            return arrived.failure();
    }
    return changes;
}

} // namespace diglot
