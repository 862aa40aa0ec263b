#pragma once

#include "preview/preview_view.h"
#include "shell/main_window.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/wait.h"

#include <QMessageBox>
#include <QTreeWidget>

namespace diglot::test {

/// The real window on a temporary project, and what a writer does with it. Keys go to the focused widget.
class Writer {
public:
    explicit Writer(const QString& files = apiProject);

    /// Opens a path, and waits for the project's scan.
    void open(const QString& path = {});
    /// The same, and waits until the checks can run too.
    void openAndLoad(const QString& path = {});
    /// Chinese arrives as an input method commits it.
    void type(const QString& text);
    void press(const QString& keys);
    void click(const QString& buttonText);
    /// Clicks the row with this text, once the tree has it.
    void clickRow(QTreeWidget& tree, const QString& text, Qt::MouseButton button = Qt::LeftButton);
    /// Asks for a widget's context menu at a point, and gives its items with their keys.
    QStringList menuAt(QWidget& widget, QPoint place);
    void chooseFromMenu(const QString& text);
    /// Presses the keys, if any, and takes an item of the menu that pops up.
    void chooseFromPopUp(const QString& keys, const QString& text);

    /// Answers the next message box, whose text is then in `lastQuestion`.
    void willAnswer(QMessageBox::StandardButton button);
    /// Runs `act` on the next modal dialog once it is showing.
    void inNextDialog(const std::function<void(QWidget&)>& act);

    /// Agrees to the next diff that is shown, whose text is then in `lastQuestion`.
    void willAcceptDiff();

    DocumentEditor& editor(Language language) const { return *window.tabs().view().pane(language).editor(); }
    PreviewView& preview(Language language) const { return window.tabs().view().preview(language); }
    QVariant evaluate(Language language, const QString& script) const;
    /// Waits, from patch to patch, until the script gives true in the preview.
    [[nodiscard]] bool previewSatisfies(Language language, const QString& script) const;
    [[nodiscard]] bool previewShows(Language language, const QString& text) const;
    [[nodiscard]] bool reviewBecomes(const QString& label) const;

    Folder folder;
    MainWindow window;
    QString lastQuestion;
};

} // namespace diglot::test
