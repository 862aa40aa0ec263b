#pragma once

#include "assist/rewrite.h"
#include "assist/snippets/section_snippets.h"
#include "editor/editor_theme.h"
#include "workspace/document.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace diglot {

class CompletionPopup;
class ExtraCursors;
class Folding;
class Gutter;
class SnippetAssistant;
class SpanHighlighter;

/// Edits one document. The document's text is the truth: this widget passes on only what really changed,
/// so characters that Qt cannot hold as they are survive untouched.
class DocumentEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    /// Layers of highlighted ranges, the later above the earlier.
    enum class Layer : quint8 {
        CurrentLine,
        Folds,
        Locked,
        Untranslated,
        Fuzzy,
        Counterpart,
        Comments,
        Spelling,
        Problems,
        Matches,
        Fields,
        Selections
    };
    /// What the gutter says about a run of lines.
    enum class Margin : quint8 { Uncommitted, Alone, Behind };

    explicit DocumentEditor(std::shared_ptr<Document> source, QWidget* parent = nullptr);

    Document& source() const { return *source_; }
    SnippetAssistant& snippets() const { return *snippets_; }
    CompletionPopup& completions() const { return *completions_; }
    ExtraCursors& extraCursors() const { return *extraCursors_; }
    Folding& folding() const { return *folding_; }
    const EditorTheme& theme() const;
    TextSite site() const;

    /// As one step of undo.
    void applyEdit(const Edit& edit);
    /// The same, or it shows why that was refused. False if there is nothing to do, or the text cannot be
    /// edited.
    bool rewrite(const MaybeRewrite& rewrite);
    void select(Range range);
    /// To the word or element around it, and back. False if it stays as it is.
    bool growSelection();
    bool shrinkSelection();
    QTextCursor cursorOver(Range range) const;
    void setLayer(Layer layer, const QList<Range>& ranges, const QTextCharFormat& format);

    /// Where a layer's ranges are now, after any edits.
    QList<Range> rangesOf(Layer layer) const;
    QList<Range> rangesOf(Margin margin) const;

    Index topOffset() const;
    void scrollToOffset(Index offset);
    /// Each with the y of its top.
    QList<std::pair<QTextBlock, int>> visibleLines() const;
    /// `project` must outlive it.
    SnippetSite siteIn(const Project& project) const;

    /// The gravest first. Their ranges are in this editor's text.
    void setProblems(const QList<Problem>& problems);
    /// With their ranges as they are now.
    QList<Problem> problems() const;
    QList<Problem> problemsOn(const QTextBlock& line) const;
    /// Those at the cursor, then the others on its line.
    QList<Problem> problemsAtCursor() const;
    void setMargins(const QMap<Margin, QList<Range>>& ranges);
    QList<Margin> marginsOn(const QTextBlock& line) const;

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void edited(const diglot::Edit& edit);
    void focused();
    void menuRequested(QPoint place);
    /// The gutter was clicked at a line that has changed since the last commit. The cursor is on that line.
    void changeClicked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;

private:
    void passOnChange(int position, int removed, int added);
    void followSource(const Edit& edit);
    void agreeWithSource();
    /// False, with the reason shown, for an edit that the document does not admit.
    bool mayMake(const Edit& edit);
    void remark(const QString& words);
    void type(const std::function<void()>& input);
    QList<Problem> problemsAt(Index offset) const;
    void showCurrentLine();
    void showLayers();
    void applyTheme();
    void placeGutter();

    const std::shared_ptr<Document> source_;
    Gutter* gutter_;
    SpanHighlighter* highlighter_;
    SnippetAssistant* snippets_;
    CompletionPopup* completions_;
    ExtraCursors* extraCursors_;
    Folding* folding_;
    QMap<Layer, QList<QTextEdit::ExtraSelection>> layers_;
    /// Each problem with a cursor that follows it through edits.
    QList<std::pair<QTextCursor, Problem>> problems_;
    QList<std::pair<QTextCursor, Margin>> margins_;
    /// The selections that the present one has grown from, and then itself.
    QList<Range> growth_;
    bool isFollowingSource_ = false;
    /// The document has refused the last change, or has made more of it.
    bool differsFromSource_ = false;
};

} // namespace diglot
