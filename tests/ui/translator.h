#pragma once

#include "ui/writer.h"

#include <QLabel>
#include <QStatusBar>
#include <QTextBrowser>

namespace diglot::test {

/// A writer in Translate mode. Each question waits until it is true.
class Translator : public Writer {
public:
    using Writer::Writer;

    void start(const QString& path) {
        openAndLoad(path);
        press("Ctrl+Alt+2");
    }

    QString text(Language language) const { return editor(language).source().text(); }
    [[nodiscard]] bool textHas(Language language, const QString& words) const {
        return waitUntil(
            [&] { return window.tabs().view().pane(language).editor() && text(language).contains(words); });
    }
    /// Whether the cursor, or the selection, begins at these words.
    [[nodiscard]] bool standsAt(const QString& words) const {
        return waitUntil([&] {
            const DocumentEditor* active = window.activeEditor();
            return active &&
                   active->source().text().mid(active->textCursor().selectionStart()).startsWith(words);
        });
    }
    [[nodiscard]] bool hasSelected(const QString& words) const {
        return waitUntil([&] {
            return window.activeEditor() && window.activeEditor()->textCursor().selectedText() == words;
        });
    }
    [[nodiscard]] bool helpSays(const QString& words) const {
        return waitUntil([&] {
            return window.findChild<QTextBrowser*>("translationHelp")->toPlainText().contains(words);
        });
    }
    [[nodiscard]] bool progressSays(const QString& words) const {
        return waitUntil(
            [&] { return window.findChild<QLabel*>("translationProgress")->text().contains(words); });
    }
    [[nodiscard]] bool statusSays(const QString& words) const {
        return waitUntil([&] { return window.statusBar()->currentMessage().contains(words); });
    }
};

} // namespace diglot::test
