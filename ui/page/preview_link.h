#pragma once

#include "editor/document_editor.h"

#include <QPointer>

namespace diglot {

class PreviewView;

/// Keeps one preview in step with whichever editor is beside it: content, scrolling and clicks.
class PreviewLink : public QObject {
    Q_OBJECT
public:
    PreviewLink(PreviewView* preview, Language language, QObject* parent);

    /// Null leaves the preview empty.
    void setEditor(DocumentEditor* editor);
    /// Scrolls there as soon as the document is rendered.
    void showAnchor(const QString& anchor);

signals:
    /// The editor's document has a new analysis.
    void analysed();

private:
    void present();
    void followScrolling();
    void followCursor();

    PreviewView* preview_;
    Language language_;
    QPointer<DocumentEditor> editor_;
    QString pendingAnchor_;
    bool isFollowingPreview_ = false;
    bool needsScroll_ = false;
    bool needsReveal_ = false;
};

} // namespace diglot
