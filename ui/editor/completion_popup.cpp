#include "editor/completion_popup.h"

#include "editor/document_editor.h"
#include "markup/syntax/unfinished_markup.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTextBlock>

namespace diglot {

CompletionPopup::CompletionPopup(DocumentEditor* editor) : QTreeWidget(editor), editor_(editor) {
    setObjectName("completions");
    setAccessibleName(Tr::tr("Completions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    hide();
    connect(this, &QTreeWidget::itemClicked, this, &CompletionPopup::accept);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &QWidget::hide);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
}

void CompletionPopup::offer() {
    constexpr int mostRows = 7;
    const Project project = editor_->source().project();
    const SnippetSite site = editor_->siteIn(project);
    const Completions completions = completionsAt(site);
    typed_ = completions.typed;
    clear();
    for (const Completion& choice : completions.choices)
        (new QTreeWidgetItem(this, {choice.text, choice.description}))
            ->setForeground(1, palette().placeholderText());
    // After a name that is whole, Enter must start a new line.
    if (completions.choices.isEmpty() ||
        completions.choices.first().text == site.text.mid(site.cursor - typed_, typed_))
        return hide();
    setCurrentItem(topLevelItem(0));
    const QRect cursor = editor_->cursorRect().translated(editor_->viewport()->pos());
    const bool isBelow = cursor.center().y() < editor_->height() * 2 / 3;
    const int room = isBelow ? editor_->height() - cursor.bottom() : cursor.top();
    resize(std::min(editor_->width(), 520),
           std::min(room, sizeHintForRow(0) * std::min(topLevelItemCount(), mostRows) + 2 * frameWidth()));
    move(std::min(cursor.left(), editor_->width() - width()),
         isBelow ? cursor.bottom() + 1 : cursor.top() - height());
    show();
    raise();
}

void CompletionPopup::followTyping() {
    if (const TextSite site = editor_->site();
        site.isMarkup() && UnfinishedMarkup::before(site, site.selection.end))
        offer();
    else
        hide();
}

bool CompletionPopup::handleKey(int key) {
    if (isHidden())
        return false;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int row = currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
        setCurrentItem(topLevelItem((row + topLevelItemCount()) % topLevelItemCount()));
    } else if (key == Qt::Key_Tab || (key == Qt::Key_Return && (typed_ > 0 || currentIndex().row() > 0))) {
        accept();
    } else {
        hide();
        return key == Qt::Key_Escape;
    }
    return true;
}

void CompletionPopup::accept() {
    const Index cursor = editor_->textCursor().position();
    const QString text = currentItem()->text(0);
    editor_->rewrite(Rewrite::typing({cursor - typed_, cursor}, text));
    hide();
    if (text.endsWith(u'`') || text.endsWith(u'/'))
        QMetaObject::invokeMethod(this, &CompletionPopup::offer, Qt::QueuedConnection);
}

} // namespace diglot
