#include "page/comparison_dialog.h"

#include "editor/editor_theme.h"
#include "look/tones.h"
#include "panels/diff_view.h"
#include "text/line_diff.h"
#include "text/tr.h"

#include <QDialogButtonBox>
#include <QScrollBar>

namespace diglot {
namespace {

// Empty lines stand in for those that only the other side has.
QPlainTextEdit* sideOf(const QString& text, const QList<Hunk>& hunks, Range Hunk::* side,
                       const QColor& colour) {
    const QStringList lines = text.split(u'\n');
    QStringList shown;
    QList<Index> changed;
    Index taken = 0;
    for (const Hunk& hunk : hunks) {
        const Range own = hunk.*side;
        shown += lines.mid(taken, own.begin - taken);
        for (Index row = 0; row < std::max(hunk.before.size(), hunk.after.size()); ++row) {
            changed.append(shown.size());
            shown.append(row < own.size() ? lines.value(own.begin + row) : QString());
        }
        taken = own.end;
    }
    auto* view = new QPlainTextEdit((shown + lines.mid(taken)).join(u'\n'));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(EditorTheme::font());
    QTextCharFormat format;
    format.setBackground(colour);
    format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Index row : std::as_const(changed))
        marks.append({QTextCursor(view->document()->findBlockByNumber(int(row))), format});
    view->setExtraSelections(marks);
    if (!marks.isEmpty())
        view->setTextCursor(marks.first().cursor);
    QTimer::singleShot(0, view, &QPlainTextEdit::centerCursor);
    return view;
}

} // namespace

ChosenVersion chooseVersion(QWidget* parent, const QString& path, const QString& disk, const QString& own) {
    QDialog dialog(parent);
    dialog.setWindowTitle(path);
    dialog.resize(1100, 600);
    const QList<Hunk> hunks = diffLines(disk, own);
    const std::array views{sideOf(disk, hunks, &Hunk::before, washOf(Tone::Danger)),
                           sideOf(own, hunks, &Hunk::after, washOf(Tone::Good))};
    const std::array names{Tr::tr("The file on disk"), Tr::tr("Your version")};
    const std::array choices{Tr::tr("Use the File on Disk"), Tr::tr("Keep My Version")};
    auto* layout = new QGridLayout(&dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const int side : {0, 1}) {
        views[side]->setAccessibleName(names[side]);
        layout->addWidget(new QLabel(names[side]), 0, side);
        layout->addWidget(views[side], 1, side);
        for (const auto bar : {&QPlainTextEdit::verticalScrollBar, &QPlainTextEdit::horizontalScrollBar})
            QObject::connect((views[side]->*bar)(), &QScrollBar::valueChanged, (views[1 - side]->*bar)(),
                             &QScrollBar::setValue);
        QObject::connect(buttons->addButton(choices[side], QDialogButtonBox::ActionRole),
                         &QPushButton::clicked, &dialog, [&dialog, side] { dialog.done(side + 1); });
    }
    layout->addWidget(buttons, 2, 0, 1, 2);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return ChosenVersion(dialog.exec());
}

} // namespace diglot
