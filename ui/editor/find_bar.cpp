#include "editor/find_bar.h"

#include "editor/document_editor.h"
#include "look/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace diglot {
namespace {

constexpr Index maxMarkedMatches = 1000;

} // namespace

FindBar::FindBar(QWidget* parent) : QWidget(parent), field_(new QLineEdit), count_(new QLabel) {
    field_->setPlaceholderText(Tr::tr("Find"));
    field_->setAccessibleName(Tr::tr("Find"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 3, 3);
    layout->addWidget(field_, 1);
    layout->addWidget(count_);
    const auto addButton = [&](Icon icon, const QString& name, void (FindBar::*action)()) {
        QToolButton* button = newFlatButton(name, iconOf(icon));
        connect(button, &QToolButton::clicked, this, action);
        layout->addWidget(button);
    };
    addButton(Icon::Up, Tr::tr("Find Previous"), &FindBar::findPrevious);
    addButton(Icon::Down, Tr::tr("Find Next"), &FindBar::findNext);
    addButton(Icon::Close, Tr::tr("Close"), &FindBar::dismiss);
    connect(field_, &QLineEdit::textEdited, this, [this] { find(Direction::Here); });
    hide();
}

void FindBar::setEditor(DocumentEditor* editor) {
    if (editor_) {
        editor_->disconnect(this);
        editor_->setLayer(DocumentEditor::Layer::Matches, {}, {});
    }
    editor_ = editor;
    if (!editor)
        return hide();
    connect(editor, &DocumentEditor::edited, this, [this] { find(Direction::Stay); }, Qt::QueuedConnection);
    find(Direction::Stay);
}

void FindBar::open() {
    if (!editor_)
        return;
    if (const QString selected = editor_->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        field_->setText(selected);
    show();
    field_->setFocus();
    field_->selectAll();
    find(Direction::Stay);
}

void FindBar::dismiss() {
    if (editor_) {
        editor_->setLayer(DocumentEditor::Layer::Matches, {}, {});
        editor_->setFocus();
    }
    hide();
}

void FindBar::find(Direction direction) {
    if (!editor_ || (isHidden() && direction == Direction::Stay))
        return;
    const QString wanted = field_->text();
    const QString& text = editor_->source().text();
    const auto sensitivity = wanted.isLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
    QList<Range> matches;
    for (Index at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, sensitivity)) >= 0;
         at += wanted.size())
        matches.append({at, at + wanted.size()});
    const QTextCursor cursor = editor_->textCursor();
    Index number = std::ranges::lower_bound(matches,
                                            direction == Direction::Next ? cursor.selectionEnd()
                                                                         : cursor.selectionStart(),
                                            {}, &Range::begin) -
                   matches.begin();
    if (!matches.isEmpty()) {
        number = (number + matches.size() - (direction == Direction::Previous ? 1 : 0)) % matches.size();
        if (direction != Direction::Stay)
            editor_->select(matches[number]);
    }
    count_->setText(wanted.isEmpty()    ? QString()
                    : matches.isEmpty() ? Tr::tr("Not found")
                                        : Tr::tr("%1 of %2").arg(number + 1).arg(matches.size()));
    QTextCharFormat format;
    format.setBackground(washOf(Tone::Caution, 80));
    editor_->setLayer(DocumentEditor::Layer::Matches,
                      isHidden() ? QList<Range>() : matches.mid(0, maxMarkedMatches), format);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        find(event->modifiers() & Qt::ShiftModifier ? Direction::Previous : Direction::Next);
    else
        QWidget::keyPressEvent(event);
}

} // namespace diglot
