#pragma once

#include <QAction>

class QNetworkAccessManager;
class QWebEngineUrlRequestJob;

namespace diglot {

class PreviewView;

/// The switch with which the writer asks for the images that pages name on the web, and their only way into
/// a preview. It is off at first, and never stored.
class RemoteImages : public QAction {
public:
    explicit RemoteImages(QObject* parent);

    /// Makes the preview follow the switch.
    void attach(PreviewView& preview);
    /// Answers a preview's request for `diglot://remote/?url=…`.
    void serve(QWebEngineUrlRequestJob* job);

private:
    QNetworkAccessManager* network_ = nullptr;
};

} // namespace diglot
