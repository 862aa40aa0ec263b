#pragma once

#include "containers/container.h"
#include "markup/revision.h"
#include "project/workspace_edit.h"
#include "text/document_id.h"
#include "workspace/analysis.h"
#include "workspace/background_job.h"
#include "workspace/buffer.h"

namespace diglot {

class Reanalysis;

/// One editable text: a whole file, or a part of one. It keeps its analysis current while shown.
class Document : public QObject {
    Q_OBJECT
public:
    using Snapshot = std::function<Project()>;
    using Applier = std::function<Result<>(const WorkspaceEdit&)>;

    Document(DocumentId id, std::shared_ptr<Buffer> buffer, Snapshot snapshot, Applier applier);

    const DocumentId& id() const { return id_; }
    Buffer& buffer() const { return *buffer_; }
    const std::shared_ptr<Buffer>& sharedBuffer() const { return buffer_; }
    const QString& text() const { return isContained_ ? partText_ : buffer_->text(); }
    /// Why a file that would be shown through its container is shown as plain text.
    const std::optional<Failure>& flaw() const { return flaw_; }
    /// Why it cannot be edited, such as that a docstring's definition is gone. Empty if it can.
    QString obstacle() const { return buffer_->unreadable() ? buffer_->unreadable()->message() : obstacle_; }
    /// The line of the file, from 0, on which the text starts.
    Index firstLine() const { return firstLine_; }
    Index fileOffset(Index offset) const { return part_ ? part_->fileOffset(offset) : offset; }
    Index textOffset(Index fileOffset) const { return part_ ? part_->textOffset(fileOffset) : fileOffset; }
    /// With a docstring's quotes.
    Range rangeInFile() const {
        return part_ ? part_->rangeInFile() : Range{0, isContained_ ? 0 : text().size()};
    }
    bool shows(Range inFile) const { return part_ ? part_->shows(inFile) : !isContained_; }
    Project project() const { return snapshot_(); }
    Language language() const { return language_; }
    /// The text as it is now. The analysis and all commands share its one tree.
    const Revision& revision() const;

    /// Fails, with a reason for the writer, for an edit that the file cannot hold.
    Result<> admits(const Edit& edit) const { return part_ ? part_->admits(edit) : Result<>(); }
    /// An edit by the writer. `replaced` is not emitted for it. False if it was not admitted, or if it
    /// changed the text in other places too.
    bool replace(const Edit& edit);
    /// An edit of this document that brings a new file along, as one step of undo.
    Result<> replaceAndCreate(const Edit& edit, const FileChange& created);

    /// Only a document that is shown in some language is analysed.
    void show(Language language);
    void hide() { isShown_ = false; }
    /// Something that the analysis may draw on has changed.
    void invalidate();
    const Analysis& analysis() const { return *analysis_; }
    /// Whether the analysis is of the text as it is now.
    bool isAnalysed() const { return analysedEdits_ == edits_; }

signals:
    /// The text changed from outside: on disk, or through another document in the same file.
    void replaced(const diglot::Edit& edit);
    /// What is locked in the text has changed, so that no earlier edit can be undone.
    void reshaped();
    void placementChanged();
    void analysed();

private:
    void followBuffer(const Edit& edit, const QObject* author);
    void locatePart();
    void reopenPart();
    void textChanged();
    void analyseAgain();
    BackgroundJob::Work prepareAnalysis();

    const DocumentId id_;
    const std::shared_ptr<Buffer> buffer_;
    const Snapshot snapshot_;
    const Applier applier_;
    mutable std::optional<Revision> current_;
    /// It reads and analyses `current_`.
    mutable std::shared_ptr<const Reanalysis> reanalysis_;
    /// False if its text is the buffer's.
    bool isContained_;
    /// Null then, and for a part that is gone.
    std::unique_ptr<ContainedText> part_;
    /// It stays on show while the part is gone.
    QString partText_;
    QString obstacle_;
    std::optional<Failure> flaw_;
    /// The file has changed while nobody looked at this part of it.
    bool awaitsReopening_ = false;
    Index firstLine_ = 0;

    Language language_ = Language::English;
    bool isShown_ = false;
    bool needsAnalysis_ = true;
    quint64 edits_ = 1;
    quint64 analysedEdits_ = 0;
    std::shared_ptr<const Analysis> analysis_ = std::make_shared<const Analysis>();
    /// The last that was made, though the text may have moved on. Null once anything else has changed.
    std::shared_ptr<const Analysis> latest_;
    quint64 invalidations_ = 0;
    BackgroundJob job_;
};

} // namespace diglot
