#include "workspace/document.h"

#include "bilingual/page_reading.h"
#include "containers/containers.h"
#include "resolve/documents.h"
#include "workspace/typing/reanalysis.h"

namespace diglot {

Document::Document(DocumentId id, std::shared_ptr<Buffer> buffer, Snapshot snapshot, Applier applier)
    : id_(std::move(id)), buffer_(std::move(buffer)), snapshot_(std::move(snapshot)),
      applier_(std::move(applier)), isContained_(isContained(id_)),
      job_(BackgroundJob::Urgency::Keystroke, [this] { return prepareAnalysis(); }) {
    connect(buffer_.get(), &Buffer::edited, this, &Document::followBuffer);
    connect(buffer_.get(), &Buffer::stateChanged, this, &Document::placementChanged);
    if (isContained_)
        locatePart();
}

const Revision& Document::revision() const {
    // Those who are told of an edit may ask before this document has heard of it.
    if (!current_ || !current_->text.isSharedWith(text())) {
        reanalysis_ = std::make_shared<const Reanalysis>(latest_, text(), readerOf(snapshot_(), id_));
        current_.emplace(id_, text(), std::bind_front(&Reanalysis::read, reanalysis_));
    }
    return *current_;
}

Result<> Document::replaceAndCreate(const Edit& edit, const FileChange& created) {
    const auto own = workspaceEditOf(snapshot_(), {{id_, {edit}}});
    return own ? applier_(*own + WorkspaceEdit{created}) : own.failure();
}

bool Document::replace(const Edit& edit) {
    if (edit.isEmpty() || !obstacle().isEmpty())
        return true;
    if (awaitsReopening_ || !admits(edit))
        return false;
    bool isAll = true;
    if (part_) {
        edit.applyTo(partText_);
        const Edit inFile = part_->replace(edit);
        isAll = std::exchange(partText_, part_->text()) == part_->text();
        buffer_->apply(inFile, this);
    } else {
        buffer_->apply(edit, this);
        if (flaw_)
            locatePart();
    }
    textChanged();
    return isAll;
}

void Document::followBuffer(const Edit& edit, const QObject* author) {
    if (author == this)
        return;
    if (!isContained_) {
        emit replaced(edit);
        if (flaw_)
            locatePart();
        return textChanged();
    }
    // An edit of another part cannot touch this one, so the file need not be scanned again.
    const auto* other = qobject_cast<const Document*>(author);
    const bool isOfOtherPart = other && other->id_.part && part_;
    if (isOfOtherPart && part_->standsApart()) {
        if (edit.range.begin <= part_->rangeInFile().begin &&
            other->part_->rangeInFile().begin <= part_->rangeInFile().begin) {
            part_->shift(edit.growth());
            firstLine_ = QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n');
        }
    } else if (isOfOtherPart && !isShown_) {
        awaitsReopening_ = true;
    } else {
        reopenPart();
        // More than the text may be new, such as a notebook's outputs.
        ++edits_;
        invalidate();
    }
    emit placementChanged();
}

void Document::reopenPart() {
    const QString before = partText_;
    locatePart();
    if (before != text())
        emit replaced(difference(before, text()));
}

void Document::locatePart() {
    const Project project = snapshot_();
    auto opened = openContained(id_, buffer_->text(), surroundingsOf(project));
    awaitsReopening_ = false;
    // A whole file that its container cannot read is repaired as plain text, until it is opened again.
    if (!id_.part && (!opened || !isContained_)) {
        flaw_ = opened ? Failure{id_.path, Tr::tr("The file can be read now. Save it, and open it again.")}
                       : opened.failure();
        isContained_ = false;
        part_.reset();
        emit placementChanged();
        return;
    }
    if (opened && part_)
        (*opened)->succeed(*part_);
    part_ = opened ? std::move(*opened) : nullptr;
    obstacle_ = opened                      ? QString()
                : opened.failure().line > 0 ? opened.failure().message()
                                            : opened.failure().cause;
    if (!part_)
        return;
    partText_ = part_->text();
    // Only a docstring's lines are those of its file.
    if (isPython(formatOf(id_)))
        firstLine_ =
            QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n') + (part_->awaitsItsLine() ? 1 : 0);
}

void Document::textChanged() {
    ++edits_;
    analyseAgain();
}

void Document::show(Language language) {
    isShown_ = true;
    if (std::exchange(language_, language) != language || needsAnalysis_ || awaitsReopening_)
        invalidate();
}

void Document::invalidate() {
    ++invalidations_;
    supersede(latest_, {});
    analyseAgain();
}

void Document::analyseAgain() {
    if (isShown_ && !id_.original.isEmpty()) {
        const Project project = snapshot_();
        const bool isReshaped = !part_ || !part_->isCurrent(surroundingsOf(project));
        if (isReshaped || awaitsReopening_) {
            const QString before = partText_;
            reopenPart();
            ++edits_;
            if (isReshaped && before != partText_)
                emit reshaped();
            emit placementChanged();
        }
    }
    reanalysis_.reset();
    if (current_)
        supersede(current_, {});
    needsAnalysis_ = !isShown_;
    if (isShown_)
        job_.request();
}

BackgroundJob::Work Document::prepareAnalysis() {
    const Revision& current = revision();
    return [this, project = snapshot_(), current, reanalysis = reanalysis_, language = language_,
            edits = edits_, invalidations = invalidations_](const Progress&) {
        const auto analysis =
            std::make_shared<const Analysis>(reanalysis->analyse(project, current.parsed(), language));
        return [this, edits, invalidations, analysis] {
            if (invalidations == invalidations_)
                supersede(latest_, analysis);
            if (edits != edits_)
                return;
            supersede(analysis_, analysis);
            analysedEdits_ = edits;
            emit analysed();
        };
    };
}

} // namespace diglot
