#include "containers/notebooks/notebook_text.h"

#include "containers/notebooks/cell_matching.h"
#include "text/hash.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <ranges>

namespace diglot::notebook {
namespace {

CellContent contentOf(const QString& text, const CellSpan& span) {
    return {span.type, span.body ? Source(sourceIn(text, *span.body).text()) : std::nullopt};
}

QList<CellContent> contentsOf(const QList<EditedCell>& cells) {
    QList<CellContent> contents;
    for (const EditedCell& cell : cells)
        contents.append({cell.type(), cell.source()});
    return contents;
}

/// How many cells at the start, and how many at the end, the edit leaves as they are.
std::pair<Index, Index> untouchedCells(const QList<CellSpan>& old, const QList<CellSpan>& now,
                                       const Edit& edit) {
    const Index most = std::min(old.size(), now.size());
    Index head = 0;
    while (head < most && old[head].whole().end <= edit.range.begin && old[head] == now[head])
        ++head;
    Index tail = 0;
    for (; head + tail < most; ++tail) {
        const Range was = old[old.size() - 1 - tail].whole();
        const Range moved{was.begin + edit.growth(), was.end + edit.growth()};
        if (was.begin < edit.range.end || now[now.size() - 1 - tail].whole() != moved)
            break;
    }
    return {head, tail};
}

} // namespace

NotebookText::NotebookText(std::shared_ptr<const NotebookFile> file)
    : file_(std::move(file)), opening_(file_->style.margin(2)), separator_(file_->style.separator(2)),
      closing_(file_->style.margin(1)), text_(file_->cellText()), spans_(cellsIn(text_)) {
    for (Index number = 0; number < file_->cells.size(); ++number)
        cells_.emplace_back(*file_, number);
    if (!cells_.isEmpty()) {
        opening_ = Range{file_->cellList.begin, file_->cells.first().whole.begin}.of(file_->text).toString();
        closing_ = Range{file_->cells.last().whole.end, file_->cellList.end}.of(file_->text).toString();
    }
}

Range NotebookText::rangeInFile() const {
    const Index listEnd = startOf(cells_, cells_.size()) + before(cells_, cells_.size()).size();
    return {0, listEnd + file_->text.size() - file_->cellList.end};
}

Index NotebookText::fileOffset(Index offset) const {
    const Index number = cellNumberAt(spans_, offset);
    if (number < 0)
        return file_->cellList.begin;
    const auto& body = spans_[number].body;
    if (!body || offset < body->begin)
        return sourceStartOf(number) - cells_[number].head().size();
    const CellPlaces& places = placesOf(number);
    const auto all = std::views::iota(Index(0), places.inText.size());
    const auto within = std::ranges::lower_bound(
        all, offset, {}, [&places](Index at) { return places.inText.sourceOffset(at); });
    return sourceStartOf(number) + places.inValue.value(within - all.begin());
}

const NotebookText::CellPlaces& NotebookText::placesOf(Index number) const {
    if (places_.number != number)
        places_ = {number, sourceIn(text_, *spans_[number].body),
                   placesIn(JsonValue(cells_[number].sourceValue()))};
    return places_;
}

Index NotebookText::textOffset(Index fileOffset) const {
    Index end = file_->cellList.begin;
    for (Index number = 0; number < cells_.size(); ++number) {
        end += before(cells_, number).size() + cells_[number].size();
        if (fileOffset >= end)
            continue;
        const Index within = fileOffset - sourceStartOf(number);
        if (within < 0 || !spans_[number].body)
            return spans_[number].border.begin;
        const CellPlaces& places = placesOf(number);
        const Index at = std::ranges::lower_bound(places.inValue, within) - places.inValue.begin();
        return places.inText.sourceOffset(std::min(at, places.inText.size()));
    }
    return text_.size();
}

Result<> NotebookText::admits(const Edit& edit) const {
    QString after = text_;
    edit.applyTo(after);
    const QList<CellSpan> now = cellsIn(after);
    if (!now.isEmpty() && now.first().border.isEmpty())
        return Failure{file_->path,
                       Tr::tr("Text belongs in a cell, under a border. The Cell menu adds one.")};
    if (now.size() > maxNotebookCells)
        return Failure{file_->path, Tr::tr("The notebook has more than %1 cells.").arg(maxNotebookCells)};
    // A slip of one key would otherwise join two cells, and drop the outputs of one.
    const auto leavesPartOfBorder = [&](Index offset, Index afterwards, bool isStart) {
        const Range line = lineAt(text_, offset);
        return typeOfBorder(line.of(text_)) && offset != (isStart ? line.begin : line.end) &&
               !typeOfBorder(lineAt(after, afterwards).of(after));
    };
    const auto damagesBorder = [&](Index back) {
        const Range range = edit.shifted(-back).range;
        return leavesPartOfBorder(range.begin, range.begin, true) ||
               leavesPartOfBorder(range.end, range.end + edit.growth(), false);
    };
    // The deletion of a border may be told as one that begins in it, where the next line begins alike.
    const QStringView lead = Range{lineAt(text_, edit.range.begin).begin, edit.range.begin}.of(text_);
    const bool mayBeginEarlier =
        edit.text.isEmpty() && QStringView(text_).first(edit.range.end).endsWith(lead);
    if (now.size() < spans_.size() && damagesBorder(0) && (!mayBeginEarlier || damagesBorder(lead.size())) &&
        !arrangementOf(after))
        return Failure{
            file_->path,
            Tr::tr("This line is a cell’s border. The Cell menu joins, removes and changes cells.")};
    return {};
}

Edit NotebookText::replace(const Edit& edit) {
    const QString oldText = text_;
    const Cells old = cells_;
    edit.applyTo(text_);
    places_ = {};
    starts_.clear();
    const QList<CellSpan> oldSpans = std::exchange(spans_, cellsIn(text_));
    const auto [head, tail] = untouchedCells(oldSpans, spans_, edit);
    const Range touched{head, oldSpans.size() - tail};
    const QList<CellSpan> now = spans_.mid(head, spans_.size() - tail - head);
    if (touched.size() == 1 && now.size() == 1 && now.first().type == old[head].type()) {
        cells_[head].change(now.first().type, contentOf(text_, now.first()).source, file_->style);
        lendAttachments(head);
        return editBetween(old, cells_);
    }
    constexpr Index mostArrangements = 200;
    if (const Arrangement* known = arrangementOf(text_)) {
        cells_ = known->cells;
        bury(old);
    } else {
        rearrange(touched, now, !touched.isEmpty() && edit.range.begin > oldSpans[head].border.begin);
    }
    arrangements_.prepend({qHash(oldText), old});
    if (arrangements_.size() > mostArrangements)
        arrangements_.removeLast();
    return editBetween(old, cells_);
}

// Its arrangements are not taken over, since their cells may have outputs that the file has replaced.
void NotebookText::succeed(const ContainedText& earlier) {
    if (const auto* notebook = dynamic_cast<const NotebookText*>(&earlier))
        removed_ = notebook->removed_;
}

const NotebookText::Arrangement* NotebookText::arrangementOf(const QString& text) const {
    const QList<CellSpan> spans = cellsIn(text);
    const auto found = std::ranges::find_if(arrangements_, [&, hash = qHash(text)](const Arrangement& each) {
        return each.textHash == hash &&
               std::ranges::equal(contentsOf(each.cells), spans, {}, {},
                                  [&text](const CellSpan& span) { return contentOf(text, span); });
    });
    return found == arrangements_.end() ? nullptr : &*found;
}

void NotebookText::rearrange(Range touched, const QList<CellSpan>& now, bool keepsFirstBorder) {
    QList<CellContent> contents;
    for (const CellSpan& span : now)
        contents.append(contentOf(text_, span));
    const Cells earlier = cells_.mid(touched.begin, touched.size()) + removed_;
    const QList<Index> matches = matchCells(contents, contentsOf(earlier.first(touched.size())),
                                            contentsOf(removed_), keepsFirstBorder);
    QSet<QString> used;
    for (const EditedCell& cell : std::as_const(cells_))
        used.insert(cell.id());
    Cells placed;
    for (Index number = 0; number < now.size(); ++number) {
        const auto& [type, source] = contents[number];
        const Index match = matches[number];
        EditedCell cell = match < 0 ? EditedCell(type, unusedId(used), file_->style) : earlier[match];
        // The file may have changed since the cell was removed.
        if (match >= touched.size() && (!file_->hasIds || cell.id().isEmpty() || used.contains(cell.id())))
            cell.changeId(unusedId(used), file_->style);
        used.insert(cell.id());
        cell.change(type, source, file_->style);
        placed.append(cell);
    }
    cells_ = cells_.first(touched.begin) + placed + cells_.sliced(touched.end);
    bury(earlier.first(touched.size()));
    for (Index number = 0; number < now.size(); ++number)
        lendAttachments(touched.begin + number);
}

// Of the cells that were there, those that are gone now count as removed.
void NotebookText::bury(const Cells& earlier) {
    QSet<const void*> living;
    for (const EditedCell& cell : std::as_const(cells_))
        living.insert(cell.identity());
    const auto lives = [&living](const EditedCell& cell) { return living.contains(cell.identity()); };
    Cells gone = earlier;
    gone.removeIf(lives);
    for (EditedCell& cell : gone)
        cell.keepOnlyItself();
    removed_.removeIf(lives);
    removed_ = gone + removed_;
}

// A picture follows its line to another cell. Many are named "image.png", so a cell that has just lost the
// line is asked first.
void NotebookText::lendAttachments(Index to) {
    for (const QString& name : cells_[to].wantedAttachments()) {
        Cells lenders = cells_;
        const auto naming = std::stable_partition(
            lenders.begin(), lenders.end(), [&name](const EditedCell& cell) { return !cell.names(name); });
        const Index unnaming = naming - lenders.begin();
        for (const EditedCell& lender : lenders.first(unnaming) + removed_ + lenders.sliced(unnaming)) {
            if (const QString bundle = lender.attachment(name); !bundle.isEmpty()) {
                cells_[to].borrow(name, bundle, file_->style);
                break;
            }
        }
    }
}

// It follows from the text, so that a change is the same when it is previewed and when it is made.
QString NotebookText::unusedId(QSet<QString>& used) const {
    if (!file_->hasIds)
        return {};
    const QByteArray seed = file_->path.toUtf8() + QByteArray::number(qulonglong(qHash(text_)));
    for (Index attempt = used.size();; ++attempt) {
        if (const QString id = hashOf(seed + QByteArray::number(attempt)).left(8); !used.contains(id))
            return *used.insert(id);
    }
}

QStringView NotebookText::before(const Cells& cells, Index number) const {
    if (cells.isEmpty())
        return file_->cells.isEmpty() ? file_->cellList.of(file_->text) : QStringView();
    if (number == 0 || number == cells.size())
        return number == 0 ? opening_ : closing_;
    return cells[number].separator().isEmpty() ? separator_ : cells[number].separator();
}

QString NotebookText::spelled(const Cells& cells, Range run) const {
    QString json;
    for (Index number = run.begin; number < run.end; ++number) {
        const EditedCell& cell = cells[number];
        json.append(before(cells, number)).append(cell.head()).append(cell.sourceValue()).append(cell.tail());
    }
    return json.append(before(cells, run.end));
}

Index NotebookText::startOf(const Cells& cells, Index number) const {
    Index start = file_->cellList.begin;
    for (Index earlier = 0; earlier < number; ++earlier)
        start += before(cells, earlier).size() + cells[earlier].size();
    return start;
}

Index NotebookText::sourceStartOf(Index number) const {
    for (Index next = starts_.size(); next <= number; ++next)
        starts_.append(next == 0
                           ? file_->cellList.begin
                           : starts_.last() + before(cells_, next - 1).size() + cells_[next - 1].size());
    return starts_.at(number) + before(cells_, number).size() + cells_[number].head().size();
}

Edit NotebookText::editBetween(const Cells& old, const Cells& now) const {
    const auto isSame = [](const EditedCell& one, const EditedCell& other) {
        return one.sharesFrameWith(other) && one.sourceValue() == other.sourceValue();
    };
    const Index head = std::ranges::mismatch(old, now, isSame).in1 - old.begin();
    const Index tail =
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head, isSame).first -
        old.rbegin();
    const Range oldRun{head, old.size() - tail};
    const Range newRun{head, now.size() - tail};
    if (oldRun.size() == 1 && newRun.size() == 1 && old[head].sharesFrameWith(now[head]))
        return difference(old[head].sourceValue(), now[head].sourceValue()).shifted(sourceStartOf(head));
    return difference(spelled(old, oldRun), spelled(now, newRun)).shifted(startOf(old, head));
}

} // namespace diglot::notebook
