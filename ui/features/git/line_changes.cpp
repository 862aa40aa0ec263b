#include "features/git/line_changes.h"

#include "panels/diff_view.h"
#include "workbench/applying.h"
#include "workbench/command_registry.h"

#include <QMenu>
#include <QWidgetAction>

namespace diglot {
namespace {

void withChangeAtCursor(Workbench& window, const std::function<void(DocumentEditor&, const Edit&)>& use) {
    whenExamined(window, [&window, use](const PageReport& report) {
        DocumentEditor* editor = window.activeEditor();
        for (const auto& [lines, reversal] :
             report.uncommitted.value(editor ? editor->source().id().path : QString())) {
            if (editor && lines.touches(editor->source().fileOffset(editor->textCursor().position())))
                return use(*editor, reversal);
        }
        window.say(Tr::tr("This line has not changed since the last commit."));
    });
}

QString markedLines(QStringView text, QChar mark) {
    const QStringView bare = text.endsWith(u'\n') ? text.chopped(1) : text;
    return text.isEmpty() ? QString() : mark + bare.toString().replace(u'\n', u"\n"_s + mark) + u'\n';
}

} // namespace

void showChangeAtCursor(Workbench& window) {
    withChangeAtCursor(window, [&window](DocumentEditor& editor, const Edit& reversal) {
        auto* menu = new QMenu(window.widget());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        auto* diff = new DiffView;
        diff->setPlainText(QString(markedLines(reversal.text, u'-') +
                                   markedLines(reversal.range.of(editor.source().buffer().text()), u'+'))
                               .chopped(1));
        diff->setFixedSize(editor.viewport()->width(),
                           diff->fontMetrics().lineSpacing() * std::clamp(2 * diff->blockCount() + 1, 4, 12));
        diff->setFocusPolicy(Qt::NoFocus);
        auto* shown = new QWidgetAction(menu);
        shown->setDefaultWidget(diff);
        menu->addAction(shown);
        window.commands().addTo(*menu, {{"git.revert-change"}});
        menu->popup(editor.viewport()->mapToGlobal(QPoint(0, editor.cursorRect().bottom())));
    });
}

void revertChangeAtCursor(Workbench& window) {
    withChangeAtCursor(window, [&window](const DocumentEditor& editor, const Edit& reversal) {
        applyChanges(window, {{editor.source().id().path, {reversal}}});
    });
}

} // namespace diglot
