#include "editor/document_editor.h"

#include "assist/navigation/link_targets.h"
#include "editor/completion_popup.h"
#include "editor/extra_cursors.h"
#include "editor/folding.h"
#include "editor/gutter.h"
#include "editor/hanging_layout.h"
#include "editor/marked_scroll_bar.h"
#include "editor/notebook/cell_bands.h"
#include "editor/snippet_assistant.h"
#include "editor/span_highlighter.h"

#include <QApplication>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace diglot {
namespace {

// Each underline is a cursor that Qt must move on every keystroke.
constexpr Index maxMarkedProblems = 500;

// Unlike Qt's plain text, this keeps no-break spaces and line separators.
QString withLineFeeds(QString raw) {
    return raw.replace(QChar::ParagraphSeparator, u'\n');
}

QTextDocument* withHangingLayout(QPlainTextEdit& editor) {
    auto* document = new QTextDocument(&editor);
    document->setDocumentLayout(new HangingLayout(document));
    editor.setDocument(document);
    return document;
}

} // namespace

DocumentEditor::DocumentEditor(std::shared_ptr<Document> source, QWidget* parent)
    : QPlainTextEdit(parent), source_(std::move(source)), gutter_(new Gutter(this)),
      highlighter_(new SpanHighlighter(withHangingLayout(*this))), snippets_(new SnippetAssistant(this)),
      completions_(new CompletionPopup(this)), extraCursors_(new ExtraCursors(this)),
      folding_(new Folding(this)) {
    EditorTheme::applyPreferences(*this);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBar(new MarkedScrollBar(this));
    // This also lets the last line scroll up, leaving room below it for a snippet's hint.
    setCenterOnScroll(true);
    setAccessibleName(source_->id().spelling());
    setPlainText(source_->text());
    if (isNotebook(source_->id()) && notebook::typeOfBorder(document()->firstBlock().text()))
        moveCursor(QTextCursor::NextBlock);
    if (formatOf(source_->id()) == Format::Docstring)
        setPlaceholderText(Tr::tr("There is no docstring yet. Type to add one."));
    connect(document(), &QTextDocument::contentsChange, this, &DocumentEditor::passOnChange);
    connect(document(), &QTextDocument::contentsChanged, this, &DocumentEditor::agreeWithSource);
    connect(source_.get(), &Document::reshaped, this, [this] { document()->clearUndoRedoStacks(); });
    connect(source_.get(), &Document::replaced, this, &DocumentEditor::followSource);
    connect(source_.get(), &Document::placementChanged, this, &DocumentEditor::placeGutter);
    connect(source_.get(), &Document::analysed, this, [this] { highlighter_->apply(source_->analysis()); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &DocumentEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this](const QRect& area, int scrolled) {
        gutter_->update(scrolled ? gutter_->rect() : QRect(0, area.y(), gutter_->width(), area.height()));
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        // Typing carries the mark along, and setting it anew would cost as much as there are marks.
        if (layers_.value(Layer::CurrentLine).value(0).cursor.position() != textCursor().position())
            showCurrentLine();
    });
    applyTheme();
    placeGutter();
}

const EditorTheme& DocumentEditor::theme() const {
    return EditorTheme::of(QApplication::palette());
}

// Qt also reports colouring, pre-edit text and whole lines as changes, so only the real difference counts.
void DocumentEditor::passOnChange(int position, int, int added) {
    if (isFollowingSource_)
        return;
    const Index size = document()->characterCount() - 1;
    const Range now{std::min<Index>(position, size), std::min<Index>(position + added, size)};
    const Range before{now.begin, source_->text().size() - (size - now.end)};
    const Edit edit = difference(withLineFeeds(before.of(source_->text()).toString()),
                                 withLineFeeds(cursorOver(now).selectedText()))
                          .shifted(now.begin);
    if (edit.isEmpty())
        return;
    const bool isAdmitted = mayMake(edit);
    differsFromSource_ = !isAdmitted || !source_->replace(edit);
    if (isAdmitted)
        emit edited(edit);
}

// Qt allows no edit while it reports one, so this comes right after, within the same step of undo.
void DocumentEditor::agreeWithSource() {
    if (!std::exchange(differsFromSource_, false))
        return;
    const QScopedValueRollback following(isFollowingSource_, true);
    const QList<Edit> edits =
        editsBetween(withLineFeeds(document()->toRawText()), withLineFeeds(source_->text()));
    QTextCursor block(document());
    block.joinPreviousEditBlock();
    for (auto each = edits.rbegin(); each != edits.rend(); ++each)
        cursorOver(each->range).insertText(each->text);
    block.endEditBlock();
}

bool DocumentEditor::mayMake(const Edit& edit) {
    const auto admitted = source_->admits(edit);
    if (!admitted)
        remark(admitted.failure().cause);
    return bool(admitted);
}

void DocumentEditor::remark(const QString& words) {
    QToolTip::showText(viewport()->mapToGlobal(cursorRect().bottomLeft()),
                       "<p>" + words.toHtmlEscaped() + "</p>", this, {}, 6000);
}

void DocumentEditor::followSource(const Edit& edit) {
    const QScopedValueRollback following(isFollowingSource_, true);
    const QString wanted = withLineFeeds(source_->text());
    const auto shown = [this] { return withLineFeeds(document()->toRawText()); };
    if (source_->buffer().isUndoingOrRedoing()) {
        for (const bool undoes : {true, false}) {
            if (!(undoes ? document()->isUndoAvailable() : document()->isRedoAvailable()))
                continue;
            undoes ? document()->undo() : document()->redo();
            if (shown() == wanted)
                return;
            undoes ? document()->redo() : document()->undo();
        }
    }
    // Line by line, so that a cursor between two changes stays where it is.
    const QList<Edit> edits = edit.text.contains(u'\n') ? editsBetween(shown(), wanted) : QList{edit};
    QTextCursor block(document());
    block.beginEditBlock();
    for (auto each = edits.rbegin(); each != edits.rend(); ++each)
        cursorOver(each->range).insertText(each->text);
    block.endEditBlock();
}

SnippetSite DocumentEditor::siteIn(const Project& project) const {
    return {source_->revision(), project, source_->language(), textCursor().position()};
}

QTextCursor DocumentEditor::cursorOver(Range range) const {
    const Index last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(int(std::clamp<Index>(range.begin, 0, last)));
    cursor.setPosition(int(std::clamp<Index>(range.end, 0, last)), QTextCursor::KeepAnchor);
    return cursor;
}

void DocumentEditor::applyEdit(const Edit& edit) {
    QTextCursor cursor = cursorOver(edit.range);
    cursor.beginEditBlock();
    cursor.insertText(edit.text);
    cursor.endEditBlock();
}

TextSite DocumentEditor::site() const {
    return {source_->revision(), {textCursor().selectionStart(), textCursor().selectionEnd()}};
}

bool DocumentEditor::rewrite(const MaybeRewrite& rewrite) {
    if ((!rewrite && rewrite.refusal.isEmpty()) || isReadOnly())
        return false;
    if (const QString words = rewrite ? rewrite->remark : rewrite.refusal; !words.isEmpty())
        remark(words);
    if (!rewrite)
        return true;
    const QString text = source_->text();
    const QList<Edit> edits = inOrder(rewrite->edits);
    if (!mayMake(difference(text, withEdits(text, edits))))
        return true;
    QTextCursor block(document());
    block.beginEditBlock();
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (const Edit least = difference(edit->range.of(text), edit->text).shifted(edit->range.begin);
            !least.isEmpty())
            cursorOver(least.range).insertText(least.text);
    }
    block.endEditBlock();
    select(rewrite->selection);
    return true;
}

void DocumentEditor::select(Range range) {
    setTextCursor(cursorOver(range));
    // It has its size only once it is shown.
    if (!isVisible())
        QTimer::singleShot(0, this, &QPlainTextEdit::centerCursor);
}

void DocumentEditor::setLayer(Layer layer, const QList<Range>& ranges, const QTextCharFormat& format) {
    if (ranges.isEmpty() && layers_[layer].isEmpty())
        return;
    layers_[layer].clear();
    for (const Range& range : ranges.mid(0, maxMarkedProblems * 2))
        layers_[layer].append({cursorOver(range), format});
    if (layer == Layer::Matches)
        verticalScrollBar()->update();
    showLayers();
}

QList<Range> DocumentEditor::rangesOf(Layer layer) const {
    QList<Range> ranges;
    for (const QTextEdit::ExtraSelection& each : layers_.value(layer))
        ranges.append({each.cursor.selectionStart(), each.cursor.selectionEnd()});
    return ranges;
}

QList<Range> DocumentEditor::rangesOf(Margin margin) const {
    QList<Range> ranges;
    for (const auto& [cursor, each] : margins_) {
        if (each == margin)
            ranges.append({cursor.selectionStart(), cursor.selectionEnd()});
    }
    return ranges;
}

void DocumentEditor::showLayers() {
    QList<QTextEdit::ExtraSelection> all;
    for (const auto& layer : std::as_const(layers_))
        all += layer;
    setExtraSelections(all);
}

void DocumentEditor::showCurrentLine() {
    QTextCharFormat format;
    format.setBackground(theme().currentLine);
    format.setProperty(QTextFormat::FullWidthSelection, true);
    setLayer(Layer::CurrentLine, {Range{textCursor().position(), textCursor().position()}}, format);
    gutter_->update();
}

void DocumentEditor::setProblems(const QList<Problem>& problems) {
    problems_.clear();
    layers_[Layer::Problems].clear();
    for (const Problem& problem : problems.mid(0, maxMarkedProblems)) {
        problems_.emplace_back(cursorOver(problem.range), problem);
        QTextCharFormat format;
        format.setUnderlineStyle(problem.severity == Severity::Info ? QTextCharFormat::DotLine
                                                                    : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(theme().severities[problem.severity]);
        layers_[Layer::Problems].prepend({problems_.last().first, format});
    }
    showLayers();
    gutter_->update();
    verticalScrollBar()->update();
}

QList<Problem> DocumentEditor::problems() const {
    QList<Problem> all;
    for (const auto& [cursor, problem] : problems_)
        all.emplace_back(problem).range = {cursor.selectionStart(), cursor.selectionEnd()};
    return all;
}

void DocumentEditor::setMargins(const QMap<Margin, QList<Range>>& ranges) {
    margins_.clear();
    for (const auto& [margin, marked] : ranges.asKeyValueRange()) {
        for (const Range& range : marked.mid(0, maxMarkedProblems))
            margins_.emplace_back(cursorOver(range), margin);
    }
    gutter_->update();
    verticalScrollBar()->update();
}

QList<DocumentEditor::Margin> DocumentEditor::marginsOn(const QTextBlock& line) const {
    QList<Margin> found;
    const Range extent{line.position(), line.position() + line.length()};
    for (const auto& [cursor, margin] : margins_) {
        if (cursor.selectionStart() < extent.end && cursor.selectionEnd() >= extent.begin &&
            !found.contains(margin))
            found.append(margin);
    }
    return found;
}

QList<Problem> DocumentEditor::problemsAt(Index offset) const {
    QList<Problem> found;
    for (const auto& [cursor, problem] : problems_) {
        if (Range{cursor.selectionStart(), cursor.selectionEnd()}.touches(offset))
            found.append(problem);
    }
    return found;
}

QList<Problem> DocumentEditor::problemsAtCursor() const {
    return problemsAt(textCursor().position()) + problemsOn(textCursor().block());
}

QList<Problem> DocumentEditor::problemsOn(const QTextBlock& line) const {
    QList<Problem> found;
    const Range extent{line.position(), line.position() + line.length() - 1};
    for (const auto& [cursor, problem] : problems_) {
        if (extent.touches(cursor.selectionStart()))
            found.append(problem);
    }
    return found;
}

void DocumentEditor::applyTheme() {
    QPalette colours;
    colours.setColor(QPalette::Base, theme().background);
    colours.setColor(QPalette::Text, theme().text);
    colours.setColor(QPalette::Highlight, theme().selection);
    colours.setColor(QPalette::HighlightedText, theme().text);
    setPalette(colours);
    highlighter_->setTheme(theme());
    showCurrentLine();
}

void DocumentEditor::placeGutter() {
    const int width = gutter_->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
    gutter_->update();
    if (const bool isLocked = !source_->obstacle().isEmpty(); isLocked != isReadOnly()) {
        setReadOnly(isLocked);
        if (isLocked)
            setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        // Undo would change the text here and not in the file.
        document()->clearUndoRedoStacks();
    }
}

Index DocumentEditor::topOffset() const {
    return cursorForPosition({0, 2}).position();
}

void DocumentEditor::scrollToOffset(Index offset) {
    const QTextBlock block = document()->findBlock(int(offset));
    // Asking for its size lays the block out, so that its wrapped lines are known.
    blockBoundingRect(block);
    const QTextLine line =
        block.isValid() ? block.layout()->lineForTextPosition(int(offset) - block.position()) : QTextLine();
    verticalScrollBar()->setValue(block.firstLineNumber() + (line.isValid() ? line.lineNumber() : 0));
}

QList<std::pair<QTextBlock, int>> DocumentEditor::visibleLines() const {
    QList<std::pair<QTextBlock, int>> lines;
    qreal top = blockBoundingGeometry(firstVisibleBlock()).translated(contentOffset()).top();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && top < height(); block = block.next()) {
        if (block.isVisible())
            lines.emplace_back(block, qRound(top));
        top += blockBoundingRect(block).height();
    }
    return lines;
}

void DocumentEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    paintCellBands(*this);
    if (!extraCursors_->isEmpty())
        extraCursors_->paint();
}

void DocumentEditor::contextMenuEvent(QContextMenuEvent* event) {
    setFocus();
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    emit menuRequested(event->globalPos());
}

bool DocumentEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Project project = source_->project();
    SnippetSite hovered = siteIn(project);
    hovered.cursor = cursorForPosition(help->pos()).position();
    QString tip = tooltipOf(problemsAt(hovered.cursor));
    if (const auto target = linkTargetAt(hovered))
        tip += "<p><b>" + target->title.toHtmlEscaped() + "</b><br>" +
               target->document.spelling().toHtmlEscaped() + "</p>";
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

void DocumentEditor::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    emit focused();
}

void DocumentEditor::resizeEvent(QResizeEvent* event) {
    // Qt scrolls by wrapped lines, and loses its place near the end when their number changes.
    const int top = firstVisibleBlock().position();
    QPlainTextEdit::resizeEvent(event);
    if (firstVisibleBlock().position() != top)
        scrollToOffset(top);
    placeGutter();
}

bool DocumentEditor::event(QEvent* event) {
    // These go to the window, which can undo a change to several files.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() == QEvent::FontChange) {
        QMetaObject::invokeMethod(this, &DocumentEditor::placeGutter, Qt::QueuedConnection);
        QMetaObject::invokeMethod(this, [this] { highlighter_->followFont(); }, Qt::QueuedConnection);
    }
    if (event->type() == QEvent::PaletteChange && palette().color(QPalette::Base) != theme().background)
        QMetaObject::invokeMethod(this, &DocumentEditor::applyTheme, Qt::QueuedConnection);
    return QPlainTextEdit::event(event);
}

QMimeData* DocumentEditor::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(withLineFeeds(extraCursors_->selectedText()));
    return data;
}

} // namespace diglot
