#pragma once

#include <QObject>

namespace diglot {

/// All that the preview's script can call. Each call only becomes a signal.
class PreviewBridge : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

signals:
    void ready();
    void moved(double top, bool isByReader);
    void clicked(int block, int source, int linesBefore, const QString& before, const QString& after);
    void scrolled(int block, int source, double fraction);
    void linkActivated(const QString& url);
    void opened(int row);
    void mermaidNeeded();
    void diagramsDrawn();
};

/// The object that is published. A channel lets a script call slots, but not emit signals.
class PreviewEndpoint : public QObject {
    Q_OBJECT
public:
    explicit PreviewEndpoint(PreviewBridge* bridge) : QObject(bridge), bridge_(bridge) {}

public slots:
    void ready() { emit bridge_->ready(); }
    void moved(double top, bool isByReader) { emit bridge_->moved(top, isByReader); }
    void clicked(int block, int source, int linesBefore, const QString& before, const QString& after) {
        emit bridge_->clicked(block, source, linesBefore, before, after);
    }
    void scrolled(int block, int source, double fraction) { emit bridge_->scrolled(block, source, fraction); }
    void linkActivated(const QString& url) { emit bridge_->linkActivated(url); }
    void opened(int row) { emit bridge_->opened(row); }
    void mermaidNeeded() { emit bridge_->mermaidNeeded(); }
    void diagramsDrawn() { emit bridge_->diagramsDrawn(); }

private:
    PreviewBridge* bridge_;
};

} // namespace diglot
