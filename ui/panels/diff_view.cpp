#include "panels/diff_view.h"

#include "text/edit.h"
#include "text/tr.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace diglot {
namespace {

class DiffHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        QTextCharFormat format;
        if (text.startsWith(u"--- ") || text.startsWith(u"+++ ") || text.startsWith(u"@@")) {
            format.setForeground(QColor(0x80, 0x88, 0x92));
            format.setFontWeight(text.startsWith(u'+') ? QFont::Bold : QFont::Normal);
            return setFormat(0, int(text.size()), format);
        }
        const bool isAdded = text.startsWith(u'+');
        if (!isAdded && !text.startsWith(u'-'))
            return;
        QColor colour = isAdded ? addedColour : removedColour;
        format.setBackground(colour);
        setFormat(0, int(text.size()), format);
        // A paragraph is often one long line, so the part of it that changed is shown more strongly.
        if (const QString partner = (isAdded ? currentBlock().previous() : currentBlock().next()).text();
            partner.startsWith(isAdded ? u'-' : u'+')) {
            const Range changed =
                difference(QStringView(text).sliced(1), QStringView(partner).sliced(1)).range;
            colour.setAlpha(120);
            format.setBackground(colour);
            setFormat(int(changed.begin) + 1, int(changed.size()), format);
        }
    }
};

} // namespace

DiffView::DiffView(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(QFont(QStringList{"Noto Sans Mono CJK SC", "DejaVu Sans Mono"}));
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
