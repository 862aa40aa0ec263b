#include "workspace/document.h"

#include "bilingual/page_reading.h"

namespace diglot {

Document::Document(Address address, std::shared_ptr<Buffer> buffer, Snapshot snapshot, Applier applier)
    : address_(std::move(address)), buffer_(std::move(buffer)), snapshot_(std::move(snapshot)),
      applier_(std::move(applier)),
      job_(BackgroundJob::Urgency::Keystroke, [this] { return prepareAnalysis(); }) {
    connect(buffer_.get(), &Buffer::edited, this, &Document::followBuffer);
    connect(buffer_.get(), &Buffer::stateChanged, this, &Document::placementChanged);
    if (address_.symbol)
        locateDocstring();
}

const Revision& Document::revision() const {
    // Those who are told of an edit may ask before this document has heard of it.
    if (!current_ || !current_->text.isSharedWith(text()))
        current_.emplace(address_.toString(), text(), readerOf(snapshot_(), address_.toString()));
    return *current_;
}

Result<> Document::replaceAndCreate(const Edit& edit, const FileChange& created) {
    const auto own = workspaceEditOf(snapshot_().files, {{address_.toString(), {edit}}});
    return own ? applier_(*own + WorkspaceEdit{created}) : own.failure();
}

void Document::replace(const Edit& edit) {
    if (edit.isEmpty() || !obstacle().isEmpty())
        return;
    if (docstring_) {
        edit.applyTo(docstringText_);
        buffer_->apply(docstring_->replace(edit), this);
    } else {
        buffer_->apply(edit, this);
    }
    textChanged();
}

void Document::followBuffer(const Edit& edit, const QObject* author) {
    if (author == this)
        return;
    if (!address_.symbol) {
        emit replaced(edit);
        return textChanged();
    }
    // An edit of another docstring cannot touch this one, so the file need not be scanned again.
    const auto* other = qobject_cast<const Document*>(author);
    if (other && other->address_.symbol && docstring_) {
        if (edit.range.begin <= docstring_->rangeInFile().begin &&
            other->docstring_->rangeInFile().begin <= docstring_->rangeInFile().begin) {
            docstring_->shift(edit.growth());
            firstLine_ = QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n');
        }
    } else {
        const QString before = docstringText_;
        locateDocstring();
        if (before != docstringText_)
            emit replaced(difference(before, docstringText_));
        textChanged();
    }
    emit placementChanged();
}

void Document::locateDocstring() {
    const auto module = python::Module::scan(address_.path, buffer_->text());
    const python::Definition* definition = module.find(*address_.symbol);
    docstring_ = definition ? python::Docstring::open(module, *definition) : std::nullopt;
    if (!docstring_) {
        obstacle_ =
            definition
                ? Tr::tr("This docstring has an escape that Python rejects. Repair it in the whole file.")
                : Tr::tr("The file does not define “%1”.").arg(*address_.symbol);
        return;
    }
    obstacle_.clear();
    docstringText_ = docstring_->text();
    const bool startsOnNextLine =
        definition->docstring.isEmpty() && !definition->hasBodyOnHeaderLine && !definition->name.isEmpty();
    firstLine_ = QStringView(buffer_->text()).left(fileOffset(0)).count(u'\n') + (startsOnNextLine ? 1 : 0);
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
