#include "editor/snippet_assistant.h"

#include "editor/document_editor.h"
#include "editor/snippet_hint.h"

#include <algorithm>

namespace diglot {

SnippetAssistant::SnippetAssistant(DocumentEditor* editor)
    : QObject(editor), editor_(editor), hint_(new SnippetHint(editor)) {
    connect(editor, &DocumentEditor::edited, this, &SnippetAssistant::followEdit);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &SnippetAssistant::followCursor);
    // Positions mean nothing once the text has changed from outside.
    connect(&editor->source(), &Document::replaced, this, [this] { handleKey(Qt::Key_Escape); });
}

bool SnippetAssistant::insert(const QString& key) {
    const Project project = editor_->source().project();
    const auto offer = editor_->isReadOnly() ? std::nullopt : offerSection(editor_->siteIn(project), key);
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
    for (const SnippetField& field : offer.snippet.fields)
        stops_.emplace_back(field).range = {start + field.range.begin, start + field.range.end};
    stops_.append(SnippetField{{end, end}});
    visitField(0);
}

bool SnippetAssistant::handleKey(int key) {
    const bool hasChoices = !stops_.value(currentStop_).choices.isEmpty();
    if (key == Qt::Key_Tab && offer_) {
        accept(*std::exchange(offer_, {}));
    } else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !stops_.isEmpty()) {
        stepToField(key == Qt::Key_Tab ? 1 : -1);
    } else if ((key == Qt::Key_Down || key == Qt::Key_Up) && hasChoices) {
        stepToChoice(key == Qt::Key_Down ? 1 : -1);
    } else if (key == Qt::Key_Escape && (offer_ || !stops_.isEmpty())) {
        offer_.reset();
        stops_.clear();
        showFields();
    } else {
        return false;
    }
    return true;
}

void SnippetAssistant::type(const std::function<void()>& input) {
    const QString name = stops_.value(currentStop_).name;
    if (name.isEmpty())
        return input();
    // Qt joins a later edit only to one that was a block.
    QTextCursor block(editor_->document());
    block.beginEditBlock();
    input();
    block.endEditBlock();
    const QString text = stops_.value(currentStop_).range.of(editor_->source().text()).toString();
    for (Index at = 0; at < stops_.size() && stops_[currentStop_].name == name; ++at) {
        if (stops_[at].name == name && stops_[at].range.of(editor_->source().text()) != text) {
            QTextCursor mirror = editor_->cursorOver(stops_[at].range);
            mirror.joinPreviousEditBlock();
            mirror.insertText(text);
            mirror.endEditBlock();
        }
    }
}

void SnippetAssistant::stepToField(int by) {
    const auto isMirror = [this](Index at) {
        return !stops_[at].name.isEmpty() &&
               std::ranges::find(stops_, stops_[at].name, &SnippetField::name) != stops_.begin() + at;
    };
    // A sentence is typed with its full stop, though the snippet has one after the field.
    const Range left = stops_[currentStop_].range;
    const QString& text = editor_->source().text();
    if (const QString stop = text.mid(left.end, 1);
        (stop == u"." || stop == u"。") && left.of(text).endsWith(stop) && !left.of(text).endsWith(u".."))
        editor_->applyEdit({{left.end - 1, left.end}, {}});
    Index next = std::max<Index>(currentStop_ + by, 0);
    while (isMirror(next))
        next += by;
    visitField(next);
}

void SnippetAssistant::stepToChoice(int by) {
    const SnippetField field = stops_[currentStop_];
    const Index present = field.choices.indexOf(field.range.of(editor_->source().text()));
    type([&] {
        editor_->applyEdit(
            {field.range, field.choices[(present + by + field.choices.size()) % field.choices.size()]});
    });
    if (!stops_.isEmpty())
        visitField(currentStop_);
}

void SnippetAssistant::visitField(Index number) {
    currentStop_ = number;
    const Range stop = stops_[number].range;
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
    for (SnippetField& field : stops_) {
        Range& stop = field.range;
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
        stops_.last().range.begin = stops_.last().range.end;
    QMetaObject::invokeMethod(this, &SnippetAssistant::showFields, Qt::QueuedConnection);
}

void SnippetAssistant::offerAtCursor() {
    const Project project = editor_->source().project();
    offer_ = offerWhileTyping(editor_->siteIn(project));
    if (offer_)
        hint_->present(offer_->snippet.text);
}

void SnippetAssistant::followCursor() {
    const Index position = editor_->textCursor().position();
    if (offer_ && position != offer_->replaced.end) {
        offer_.reset();
        hint_->hide();
    }
    // Within an edit block the fields have not yet been told of the edit.
    if (stops_.isEmpty() || editor_->document()->characterCount() - 1 != editor_->source().text().size())
        return;
    if (const auto stop = std::ranges::find_if(
            stops_, [position](const SnippetField& each) { return each.range.touches(position); });
        stop == stops_.end()) {
        stops_.clear();
        showFields();
    } else if (!stops_[currentStop_].range.touches(position)) {
        currentStop_ = std::min<Index>(stop - stops_.begin(), stops_.size() - 2);
    }
}

void SnippetAssistant::showFields() {
    QTextCharFormat format;
    format.setBackground(editor_->theme().field);
    QList<Range> ranges;
    std::ranges::transform(stops_, std::back_inserter(ranges), &SnippetField::range);
    editor_->setLayer(DocumentEditor::Layer::Fields, ranges, format);
    if (const QStringList choices = stops_.value(currentStop_).choices; !choices.isEmpty())
        hint_->presentChoices(choices);
    else if (!offer_)
        hint_->hide();
}

} // namespace diglot
