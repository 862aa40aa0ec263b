#include "panels/diff_view.h"

#include "look/tones.h"
#include "text/edit.h"
#include "text/tr.h"
#include "text/word_diff.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace diglot {
namespace {

// Removed lines come before added ones, and the two runs pair in their order.
QString partnerOf(const QTextBlock& line) {
    constexpr int longestRun = 40;
    const auto lengthOfRun = [](QTextBlock from, QChar sign, bool isDownward) {
        int length = 0;
        for (; length <= longestRun && from.text().startsWith(sign); ++length)
            from = isDownward ? from.next() : from.previous();
        return length;
    };
    const QTextDocument& diff = *line.document();
    const bool isAdded = line.text().startsWith(u'+');
    const int number = line.blockNumber();
    const int firstAdded =
        isAdded ? number + 1 - lengthOfRun(line, u'+', false) : number + lengthOfRun(line, u'-', true);
    const int removed = lengthOfRun(diff.findBlockByNumber(firstAdded - 1), u'-', false);
    const int added = lengthOfRun(diff.findBlockByNumber(firstAdded), u'+', true);
    const int place = isAdded ? number - firstAdded : number - firstAdded + removed;
    if (std::max(removed, added) > longestRun || place >= std::min(removed, added))
        return {};
    return diff.findBlockByNumber(isAdded ? number - removed : number + removed).text();
}

// Its own words, or else all between the common start and end, as when only spaces differ.
QList<Range> changedParts(const QString& line, const QString& other) {
    constexpr Index longestByWords = 4000;
    QList<Range> parts;
    Index at = 0;
    for (const auto& [side, text] : std::max(line.size(), other.size()) <= longestByWords
                                        ? diffWords(other, line)
                                        : QList<DiffPiece>()) {
        if (side == DiffPiece::Added)
            parts.append({at, at + text.size()});
        else if (side == DiffPiece::Removed)
            parts.append({at, at});
        at += side == DiffPiece::Removed ? 0 : text.size();
    }
    return parts.isEmpty() ? QList{difference(line, other).range} : parts;
}

class DiffHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        QTextCharFormat format;
        if (text.startsWith(u"--- ") || text.startsWith(u"+++ ") || text.startsWith(u"@@")) {
            format.setForeground(colourOf(Tone::Muted));
            format.setFontWeight(text.startsWith(u'+') ? QFont::Bold : QFont::Normal);
            return setFormat(0, int(text.size()), format);
        }
        const bool isAdded = text.startsWith(u'+');
        if (!isAdded && !text.startsWith(u'-'))
            return;
        QColor colour = isAdded ? washOf(Tone::Good) : washOf(Tone::Danger);
        format.setBackground(colour);
        setFormat(0, int(text.size()), format);
        // A paragraph is often one long line, so the parts of it that changed are shown more strongly.
        const QString partner = partnerOf(currentBlock());
        if (partner.isEmpty())
            return;
        colour.setAlpha(120);
        format.setBackground(colour);
        for (const Range changed : changedParts(text.mid(1), partner.mid(1)))
            setFormat(int(changed.begin) + 1, int(changed.size()), format);
    }
};

} // namespace

DiffView::DiffView(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(QFont(QStringList{"Noto Sans Mono CJK SC", "DejaVu Sans Mono"}, font().pointSize()));
    setAccessibleName(Tr::tr("Changes"));
    setPlaceholderText(Tr::tr("Nothing has changed."));
    new DiffHighlighter(document());
}

void DiffView::showLine(qsizetype line) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.text().startsWith(u"@@ -") && block.text().mid(4).section(u',', 0, 0).toLongLong() <= line)
            setTextCursor(QTextCursor(block));
    }
    centerCursor();
}

bool confirmDiff(QWidget* parent, const QString& question, const QString& diff, const QString& action) {
    constexpr Index mostShown = 1 << 20;
    QDialog dialog(parent);
    dialog.setWindowTitle(action);
    auto* label = new QLabel(question);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* view = new DiffView;
    view->setPlainText(diff.size() > mostShown ? diff.left(mostShown) + "\n…" : diff);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, view, buttons})
        layout->addWidget(widget);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    accept->setDefault(true);
    accept->setFocus();
    dialog.resize(900, 560);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace diglot
