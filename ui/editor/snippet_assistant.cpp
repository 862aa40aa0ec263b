#include "editor/snippet_assistant.h"

#include "editor/document_editor.h"
#include "editor/snippet_hint.h"

namespace diglot {

SnippetAssistant::SnippetAssistant(DocumentEditor* editor)
    : QObject(editor), editor_(editor), hint_(new SnippetHint(editor)) {
    connect(editor, &DocumentEditor::edited, this, &SnippetAssistant::followEdit);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &SnippetAssistant::followCursor);
    // Positions mean nothing once the text has changed from outside.
    connect(&editor->source(), &Document::replaced, this, [this] { handleKey(Qt::Key_Escape); });
}

SnippetSite SnippetAssistant::siteIn(const Project& project) const {
    const Document& source = editor_->source();
    return {project, source.address().toString(), source.language(), source.text(),
            editor_->textCursor().position()};
}

bool SnippetAssistant::insert(Section section) {
    const Project project = editor_->source().project();
    const auto offer = editor_->isReadOnly() ? std::nullopt : offerSection(siteIn(project), section);
    if (offer)
        accept(*offer);
    return offer.has_value();
}

void SnippetAssistant::accept(const SnippetOffer& offer) {
    stops_.clear();
    editor_->applyEdit({offer.replaced, offer.snippet.text});
    const Index start = offer.replaced.begin;
    const Index end = start + offer.snippet.text.size() - (offer.snippet.text.endsWith(u'\n') ? 1 : 0);
    // Showing the end first brings the whole snippet into view.
    editor_->select({end, end});
    for (const Range& field : offer.snippet.fields)
        stops_.append({start + field.begin, start + field.end});
    stops_.append({end, end});
    visitField(0);
}

bool SnippetAssistant::handleKey(int key) {
    if (key == Qt::Key_Tab && offer_) {
        accept(*std::exchange(offer_, {}));
    } else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !stops_.isEmpty()) {
        visitField(std::max<Index>(currentStop_ + (key == Qt::Key_Tab ? 1 : -1), 0));
    } else if (key == Qt::Key_Escape && (offer_ || !stops_.isEmpty())) {
        offer_.reset();
        stops_.clear();
        showFields();
    } else {
        return false;
    }
    hint_->hide();
    return true;
}

void SnippetAssistant::visitField(Index number) {
    currentStop_ = number;
    const Range stop = stops_[number];
    if (number + 1 == stops_.size())
        stops_.clear();
    editor_->select(stop);
    showFields();
}

void SnippetAssistant::followEdit(const Edit& edit) {
    offer_.reset();
    hint_->hide();
    if (stops_.isEmpty()) {
        if (!edit.text.isEmpty() && !edit.text.contains(u'\n'))
            offerAtCursor();
        return;
    }
    for (Range& stop : stops_) {
        if (stop.contains(edit.range)) {
            stop.end += edit.growth();
        } else if (stop.begin >= edit.range.end) {
            stop = {stop.begin + edit.growth(), stop.end + edit.growth()};
        } else if (stop.end > edit.range.begin) { // The edit, an undo for one, cuts across a field.
            stops_.clear();
            break;
        }
    }
    if (!stops_.isEmpty())
        stops_.last().begin = stops_.last().end;
    QMetaObject::invokeMethod(this, &SnippetAssistant::showFields, Qt::QueuedConnection);
}

void SnippetAssistant::offerAtCursor() {
    const Project project = editor_->source().project();
    offer_ = offerWhileTyping(siteIn(project));
    if (offer_)
        hint_->present(offer_->snippet.text);
}

void SnippetAssistant::followCursor() {
    const Index position = editor_->textCursor().position();
    if (offer_ && position != offer_->replaced.end) {
        offer_.reset();
        hint_->hide();
    }
    if (stops_.isEmpty())
        return;
    if (const auto stop =
            std::ranges::find_if(stops_, [position](Range each) { return each.touches(position); });
        stop == stops_.end()) {
        stops_.clear();
        showFields();
    } else if (!stops_[currentStop_].touches(position)) {
        currentStop_ = std::min<Index>(stop - stops_.begin(), stops_.size() - 2);
    }
}

void SnippetAssistant::showFields() {
    QTextCharFormat format;
    format.setBackground(editor_->theme().field);
    editor_->setLayer(DocumentEditor::Layer::Fields, stops_, format);
}

} // namespace diglot
