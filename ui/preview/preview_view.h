#pragma once

#include "preview/source_map.h"

#include <QWidget>

class QJsonArray;
class QWebEngineView;

namespace diglot {

class PreviewProfile;

/// Shows a rendered document. The shell is loaded once; after that only changed blocks are replaced.
class PreviewView : public QWidget {
    Q_OBJECT
public:
    explicit PreviewView(PreviewProfile& profile, QWidget* parent = nullptr);

    void present(const SourceMap& content, Language language);
    void scrollToOffset(Index offset);
    void reveal(Index offset);
    void showAnchor(const QString& anchor);

    /// Evaluates a script beside the preview's own, as tests and benchmarks do to read the page.
    void evaluate(const QString& script, const std::function<void(const QVariant&)>& done = {});

signals:
    /// The page shows what was last presented.
    void patched();
    void sourceClicked(diglot::Index offset);
    void scrolledTo(diglot::Index offset);
    void pageRequested(const QString& address, const QString& anchor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectBridge();
    void loadShell();
    void sendPatch();
    void sendTheme();
    void call(const char* function, const QJsonArray& arguments,
              const std::function<void(const QVariant&)>& done = {});
    void openLink(const QString& url);

    QWebEngineView* view_;
    SourceMap content_;
    Language language_ = Language::English;
    /// What the page holds.
    QList<HtmlBlock> sent_;
    bool isReady_ = false;
    int restarts_ = 0;
};

} // namespace diglot
