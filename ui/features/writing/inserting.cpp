#include "features/writing/inserting.h"

#include "assist/editing/table_pasting.h"
#include "editor/image_pasting.h"
#include "text/paths.h"
#include "workbench/workbench.h"

#include <QFileDialog>
#include <QMimeData>

namespace diglot {

void insertTable(Workbench& window) {
    DocumentEditor* editor = window.activeEditor();
    // These words are in the page's language, whatever the interface's is.
    const QString heading = editor && editor->source().language() == Language::Chinese ? "标题" : "Heading";
    MaybeRewrite table =
        editor ? pastedTable(editor->site(), heading + u'\t' + heading + "\n\t") : MaybeRewrite();
    if (!table)
        return window.say(Tr::tr("Put the cursor on an empty line between two blocks."));
    const Index first = table->edits[0].range.begin + table->edits[0].text.indexOf(heading);
    table->selection = {first, first + heading.size()};
    editor->rewrite(table);
    window.say(Tr::tr("Tab goes to the next cell, and after the last adds a row."));
}

void insertImage(Workbench& window) {
    const QPointer<DocumentEditor> editor = window.activeEditor();
    if (!editor || !editor->site().isMarkup())
        return window.say(Tr::tr("That cannot be done at the cursor."));
    const QString file = QFileDialog::getOpenFileName(
        window.widget(), Tr::tr("Insert Image"),
        window.workspace()->project().files.absolute(folderOf(editor->source().id().path)),
        Tr::tr("Images") + " (*.png *.jpg *.jpeg *.gif *.svg *.webp)");
    QMimeData chosen;
    chosen.setUrls({QUrl::fromLocalFile(file)});
    if (editor && holdsImage(chosen))
        pasteImage(*editor, chosen);
}

} // namespace diglot
