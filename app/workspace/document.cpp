#include "workspace/document.h"

#include "bilingual/page_reading.h"
#include "containers/containers.h"

namespace diglot {

Document::Document(DocumentId id, std::shared_ptr<Buffer> buffer, Snapshot snapshot, Applier applier)
    : id_(std::move(id)), buffer_(std::move(buffer)), snapshot_(std::move(snapshot)),
      applier_(std::move(applier)),
      job_(BackgroundJob::Urgency::Keystroke, [this] { return prepareAnalysis(); }) {
    connect(buffer_.get(), &Buffer::edited, this, &Document::followBuffer);
    connect(buffer_.get(), &Buffer::stateChanged, this, &Document::placementChanged);
    if (id_.part)
        locatePart();
}

const Revision& Document::revision() const {
    // Those who are told of an edit may ask before this document has heard of it.
    if (!current_ || !current_->text.isSharedWith(text()))
        current_.emplace(id_, text(), readerOf(snapshot_(), id_));
    return *current_;
}

Result<> Document::replaceAndCreate(const Edit& edit, const FileChange& created) {
    const auto own = workspaceEditOf(snapshot_().files, {{id_, {edit}}});
    return own ? applier_(*own + WorkspaceEdit{created}) : own.failure();
}

void Document::replace(const Edit& edit) {
    if (edit.isEmpty() || !obstacle().isEmpty())
        return;
    if (part_) {
        edit.applyTo(partText_);
        buffer_->apply(part_->replace(edit), this);
    } else {
        buffer_->apply(edit, this);
    }
    textChanged();
}

void Document::followBuffer(const Edit& edit, const QObject* author) {
    if (author == this)
        return;
    if (!id_.part) {
        emit replaced(edit);
        return textChanged();
    }
    // An edit of another part cannot touch this one, so the file need not be scanned again.
    const auto* other = qobject_cast<const Document*>(author);
    if (other && other->id_.part && part_) {
        if (edit.range.begin <= part_->rangeInFile().begin &&
            other->part_->rangeInFile().begin <= part_->rangeInFile().begin) {
            part_->shift(edit.growth());
            firstLine_ = QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n');
        }
    } else {
        const QString before = partText_;
        locatePart();
        if (before != partText_)
            emit replaced(difference(before, partText_));
        textChanged();
    }
    emit placementChanged();
}

void Document::locatePart() {
    auto opened = openContained(id_, buffer_->text());
    part_ = opened ? std::move(*opened) : nullptr;
    obstacle_ = opened ? QString() : opened.failure().cause;
    if (!part_)
        return;
    partText_ = part_->text();
    firstLine_ =
        QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n') + (part_->awaitsItsLine() ? 1 : 0);
}

void Document::textChanged() {
    ++edits_;
    invalidate();
}

void Document::show(Language language) {
    isShown_ = true;
    if (std::exchange(language_, language) != language || needsAnalysis_)
        invalidate();
}

void Document::invalidate() {
    if (current_ && isShown_)
        superseded_ = std::make_shared<std::optional<Revision>>(current_);
    current_.reset();
    needsAnalysis_ = !isShown_;
    if (isShown_)
        job_.request();
}

BackgroundJob::Work Document::prepareAnalysis() {
    return [this, project = snapshot_(), revision = revision(), language = language_, edits = edits_,
            superseded = std::exchange(superseded_, {})](const Progress&) {
        const Analysis analysis = Analysis::of(project, revision.parsed(), language);
        if (superseded)
            superseded->reset();
        return [this, edits, analysis] {
            if (edits != edits_)
                return;
            analysis_ = analysis;
            analysedEdits_ = edits;
            emit analysed();
        };
    };
}

} // namespace diglot
