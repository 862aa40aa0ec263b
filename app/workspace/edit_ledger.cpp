#include "workspace/edit_ledger.h"

#include "text/changes.h"

namespace diglot {

EditLedger::EditLedger(Buffer& buffer, OwnerFinder findOwner)
    : QObject(&buffer), buffer_(buffer), findOwner_(std::move(findOwner)), text_(buffer.text()),
      savedText_(buffer.savedText()) {
    connect(&buffer, &Buffer::edited, this, &EditLedger::follow);
    connect(&buffer, &Buffer::stateChanged, this, [this] {
        savedText_ = buffer_.savedText();
        if (!buffer_.isModified())
            changes_.clear();
    });
}

void EditLedger::follow(const Edit& edit, const QObject* author) {
    // What a merge brings in from the disk is nobody's.
    const bool isFromDisk = std::exchange(savedText_, buffer_.savedText()) != buffer_.savedText();
    // A command or a merge comes as one edit, from its first change to its last.
    Index growth = 0;
    for (const Edit& part : author ? QList{edit} : editsBetween(text_, buffer_.text())) {
        const Edit placed = part.shifted(growth);
        record(placed, isFromDisk
                           ? nullptr
                           : findOwner_({placed.range.begin, placed.range.begin + placed.text.size()}));
        growth += part.growth();
    }
}

void EditLedger::record(const Edit& edit, Owner owner) {
    // Changes that only touch are joined if they are the same owner's, as the letters of a word are.
    const auto joins = [&](const Change& change) {
        const Range range = change.undoing.range;
        const Index reach = change.owners.contains(owner) ? 1 : 0;
        return range.begin < edit.range.end + reach && edit.range.begin < range.end + reach;
    };
    const auto first = std::ranges::find_if(changes_, [&](const Change& change) {
        return joins(change) || change.undoing.range.end > edit.range.begin;
    });
    const auto last = std::find_if(first, changes_.end(), [&](const Change& change) {
        return !joins(change) && change.undoing.range.begin >= edit.range.end;
    });
    Range whole = edit.range;
    if (first != last)
        whole = {std::min(whole.begin, first->undoing.range.begin),
                 std::max(whole.end, std::prev(last)->undoing.range.end)};
    Change joined{{{whole.begin, whole.end + edit.growth()}, whole.of(text_).toString()}, {owner}};
    for (auto each = last; each != first;) {
        (--each)->undoing.shifted(-whole.begin).applyTo(joined.undoing.text);
        joined.owners += each->owners;
    }
    for (auto later = last; later != changes_.end(); ++later)
        later->undoing = later->undoing.shifted(edit.growth());
    edit.applyTo(text_);
    const auto place = changes_.erase(first, last);
    if (joined.undoing.range.of(text_) != joined.undoing.text)
        changes_.insert(place, joined);
}

bool EditLedger::hasChangesOf(Owner owner) const {
    return std::ranges::find(changes_, QSet{owner}, &Change::owners) != changes_.end();
}

void EditLedger::discard(Owner owner) {
    QString text = text_;
    QList<Change> kept;
    Index growth = 0;
    for (Change change : std::as_const(changes_)) {
        change.undoing = change.undoing.shifted(growth);
        change.owners.remove(owner);
        if (change.owners.isEmpty()) {
            change.undoing.applyTo(text);
            growth += change.undoing.growth();
        } else {
            kept.append(change);
        }
    }
    // With its text ahead of the buffer's, the ledger finds nothing to record in this edit.
    changes_ = kept;
    buffer_.apply(difference(std::exchange(text_, text), text), nullptr);
}

void EditLedger::handOver(Owner from, Owner to) {
    for (Change& change : changes_) {
        if (change.owners.remove(from))
            change.owners.insert(to);
    }
}

} // namespace diglot
