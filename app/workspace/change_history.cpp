#include "workspace/change_history.h"

#include <QScopedValueRollback>

namespace diglot {
namespace {

ChangeHistory::Step reversed(ChangeHistory::Step step) {
    for (ChangeHistory::BufferChange& change : step)
        std::swap(change.before, change.after);
    return step;
}

} // namespace

void ChangeHistory::apply(const Step& step) {
    constexpr Index mostSteps = 50;
    const QScopedValueRollback applying(isApplying_, true);
    held_.removeIf([](const auto& buffer) { return !buffer->isModified(); });
    for (const auto& [buffer, before, after] : step) {
        buffer->apply(difference(before, after), nullptr);
        held_.append(buffer);
    }
    undoable_ = undoable_.last(std::min(undoable_.size(), mostSteps - 1)) << reversed(step);
    redoable_.clear();
    isLatest_ = true;
}

bool ChangeHistory::retrace(QList<Step>& from, QList<Step>& to, const Buffer* active) {
    const Step step = from.value(from.size() - 1);
    const bool isActive = std::ranges::any_of(
        step, [active](const BufferChange& change) { return change.buffer.get() == active; });
    if (step.isEmpty() || !(isActive || isLatest_) ||
        std::ranges::any_of(
            step, [](const BufferChange& change) { return change.buffer->text() != change.before; }))
        return false;
    const QScopedValueRollback applying(isApplying_, true);
    for (const BufferChange& change : step) {
        change.buffer->retrace(change.after);
        held_.append(change.buffer);
    }
    to.append(reversed(from.takeLast()));
    isLatest_ = &from == &undoable_ ? false : isLatest_;
    return true;
}

bool ChangeHistory::undo(const Buffer* active) {
    return retrace(undoable_, redoable_, active);
}

bool ChangeHistory::redo(const Buffer* active) {
    return retrace(redoable_, undoable_, active);
}

void ChangeHistory::noteEdit() {
    isLatest_ = isLatest_ && isApplying_;
}

void ChangeHistory::forget(const Buffer* buffer) {
    held_.removeIf([buffer](const auto& each) { return each.get() == buffer; });
    for (QList<Step>* steps : {&undoable_, &redoable_}) {
        for (Step& step : *steps)
            step.removeIf([buffer](const BufferChange& change) { return change.buffer.get() == buffer; });
        steps->removeIf([](const Step& step) { return step.isEmpty(); });
    }
}

} // namespace diglot
