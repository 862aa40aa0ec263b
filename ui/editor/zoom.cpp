#include "editor/zoom.h"

#include "editor/document_editor.h"

#include <QApplication>
#include <QSettings>

namespace diglot {

void applyEditorPreferences() {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* editor = qobject_cast<DocumentEditor*>(widget))
            EditorTheme::applyPreferences(*editor);
    }
}

void zoomEditors(int steps) {
    QSettings().setValue(EditorTheme::sizeSetting,
                         steps == 0 ? EditorTheme::usualTextSize : EditorTheme::textSize() + 2 * steps);
    applyEditorPreferences();
}

} // namespace diglot
