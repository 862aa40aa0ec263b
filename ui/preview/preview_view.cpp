#include "preview/preview_view.h"

#include "containers/containers.h"
#include "look/tones.h"
#include "preview/preview_bridge.h"
#include "preview/preview_profile.h"
#include "render/diagrams.h"
#include "render/safe_urls.h"
#include "text/tr.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QUrlQuery>
#include <QWebChannel>
#include <QWebEngineContextMenuRequest>
#include <QWebEngineScript>
#include <QWebEngineSettings>
#include <QWebEngineView>

namespace diglot {
namespace {

const QUrl shellUrl(u"diglot://app/web/preview.html"_s);
// A page that fails every time must not restart the preview for ever.
constexpr int maxRestartsInRow = 3;
// What `preview.js` logs before an exception that it has caught.
const QString failureMark = u"preview failed: "_s;

QString guarded(const QString& script) {
    return "'use strict'; try {" + script + "\n} catch (error) { console.error('" + failureMark +
           "' + error); }";
}

class ShellPage : public QWebEnginePage {
public:
    using QWebEnginePage::QWebEnginePage;

    std::function<void(const QString&)> onFailure;

protected:
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString& message, int line,
                                  const QString& source) override {
        if (message.startsWith(failureMark))
            onFailure(message.mid(failureMark.size()));
        else
            QWebEnginePage::javaScriptConsoleMessage(level, message, line, source);
    }
    bool acceptNavigationRequest(const QUrl& url, NavigationType, bool) override { return url == shellUrl; }
};

} // namespace

PreviewView::PreviewView(PreviewProfile& profile, QWidget* parent)
    : QWidget(parent), notice_(new QLabel(this)), view_(new QWebEngineView(this)) {
    auto* page = new ShellPage(profile.profile(), view_);
    view_->setPage(page);
    for (const auto unwanted :
         {QWebEngineSettings::NavigateOnDropEnabled, QWebEngineSettings::LocalStorageEnabled,
          QWebEngineSettings::JavascriptCanOpenWindows, QWebEngineSettings::FocusOnNavigationEnabled,
          QWebEngineSettings::ErrorPageEnabled, QWebEngineSettings::DnsPrefetchEnabled})
        page->settings()->setAttribute(unwanted, false);
    view_->setAcceptDrops(false);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        if (receivers(SIGNAL(menuRequested(QPoint))) > 0)
            emit menuRequested(view_->mapToGlobal(place));
        else
            QMenu::exec(copyActions(), view_->mapToGlobal(place));
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice_);
    layout->addWidget(view_, 1);
    notice_->setObjectName("previewFailure");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->setStyleSheet("padding: 6px; background: #fdf0d5; color: #5c3b00");
    notice_->hide();
    setFocusProxy(view_);

    connectBridge();
    connect(page, &QWebEnginePage::loadFinished, this, [this](bool loaded) {
        isRestarting_ = false;
        if (loaded)
            takeUpShell();
    });
    page->onFailure = [this](const QString& cause) { restartAfter(cause); };
    connect(
        page, &QWebEnginePage::renderProcessTerminated, this,
        [this] {
            isRestarting_ = false;
            restartAfter(Tr::tr("Its process ended."));
        },
        Qt::QueuedConnection);
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&settling_, &QTimer::timeout, this, &PreviewView::resized);
    sendTheme();
}

void PreviewView::prepare() {
    if (!std::exchange(isPrepared_, true))
        loadShell();
}

// Scripts run in the order in which they are sent, so the page's content need not wait for an answer.
void PreviewView::takeUpShell() {
    static const QString script =
        guarded(resourceText("qtwebchannel/qwebchannel.js") + ";\n" + resourceText("web/formulas.js") +
                resourceText("web/preview.js") + "globalThis.preview = preview;");
    evaluate(script);
    isReady_ = true;
    sent_.clear();
    hasKatex_ = false;
    sendTheme();
    sendPatch();
    if (!notice_->isHidden()) {
        notice_->setVisible(restarts_ > 0);
        emit restarted();
    }
}

void PreviewView::connectBridge() {
    auto* bridge = new PreviewBridge(this);
    auto* channel = new QWebChannel(this);
    channel->registerObject("bridge", new PreviewEndpoint(bridge));
    view_->page()->setWebChannel(channel, QWebEngineScript::ApplicationWorld);
    connect(bridge, &PreviewBridge::ready, this, [this] {
        // Focus that Qt passes on from a hidden widget would make the page jump to its first link.
        if (QWidget* surface = view_->focusProxy())
            surface->setFocusPolicy(Qt::ClickFocus);
    });
    connect(bridge, &PreviewBridge::clicked, this,
            [this](int block, int source, int linesBefore, const QString& before, const QString& after) {
                emit sourceClicked(
                    content_.offsetOf(PreviewClick{{block, source}, linesBefore, before, after}));
            });
    connect(bridge, &PreviewBridge::scrolled, this, [this](int block, int source, double fraction) {
        emit scrolledTo(content_.offsetOf(PreviewPlace{block, source, fraction}));
    });
    connect(bridge, &PreviewBridge::opened, this, &PreviewView::opened);
    connect(bridge, &PreviewBridge::moved, this, &PreviewView::moved);
    connect(bridge, &PreviewBridge::linkActivated, this, &PreviewView::openLink);
    connect(bridge, &PreviewBridge::mermaidNeeded, this, [this] {
        for (const QString& name : diagramScripts())
            evaluate(resourceText("web/" + name) + ";true");
        call("showDiagrams", {});
    });
    // The rows have moved, as they do when the view is resized.
    connect(bridge, &PreviewBridge::diagramsDrawn, this, &PreviewView::resized);
}

void PreviewView::loadShell() {
    view_->load(shellUrl);
}

// After an exception nobody knows what the page holds, so it is loaded again and sent everything.
void PreviewView::restartAfter(const QString& cause) {
    // Calls that were already on their way may fail too.
    if (std::exchange(isRestarting_, true))
        return;
    isReady_ = false;
    const bool triesAgain = ++restarts_ <= maxRestartsInRow;
    notice_->setText(
        (triesAgain
             ? Tr::tr("The preview failed, and was started again. %1")
             : Tr::tr("The preview failed, and may be out of date. Your next edit starts it again. %1"))
            .arg(cause.left(200)));
    notice_->show();
    // The page must not be replaced from within one of its own calls.
    if (triesAgain)
        QTimer::singleShot(0, this, &PreviewView::loadShell);
}

void PreviewView::evaluate(const QString& script, const std::function<void(const QVariant&)>& done) {
    view_->page()->runJavaScript(script, QWebEngineScript::ApplicationWorld, done);
}

void PreviewView::call(const char* function, const QJsonArray& arguments,
                       const std::function<void(const QVariant&)>& done) {
    if (isReady_)
        evaluate(guarded(u"preview.%1(...%2) || true"_s.arg(
                     function, QString::fromUtf8(QJsonDocument(arguments).toJson(QJsonDocument::Compact)))),
                 done);
}

void PreviewView::present(const SourceMap& content, Language language) {
    const bool isNew = std::exchange(content_, content).text != content.text;
    language_ = language;
    if (!content.blocks.isEmpty())
        prepare();
    if (isNew && isReady_)
        notice_->hide();
    if (isNew && std::exchange(restarts_, 0) > maxRestartsInRow)
        loadShell();
    sendPatch();
}

void PreviewView::sendPatch() {
    if (!isReady_)
        return;
    const QList<HtmlBlock>& blocks = content_.blocks;
    const Index shorter = std::min(sent_.size(), blocks.size());
    Index head = 0;
    Index tail = 0;
    while (head < shorter && sent_.at(head).html == blocks[head].html)
        ++head;
    while (head + tail < shorter &&
           sent_.at(sent_.size() - 1 - tail).html == blocks[blocks.size() - 1 - tail].html)
        ++tail;
    QJsonArray changed;
    for (Index at = head; at < blocks.size() - tail; ++at)
        changed.append(blocks[at].html);
    // Reading KaTeX is a large part of a preview's start, and many pages have no formula.
    const auto hasFormula = [](const QJsonValue& html) { return html.toString().contains(u"math"); };
    if (!hasKatex_ && std::any_of(changed.cbegin(), changed.cend(), hasFormula)) {
        hasKatex_ = true;
        evaluate(resourceText("katex/katex.min.js") + ";true");
    }
    // The page answers even while it is being destroyed, but then with no value.
    call("patch",
         {language_ == Language::Chinese ? "zh-CN" : "en", head, sent_.size() - head - tail, changed},
         [self = QPointer(this)](const QVariant& answer) {
             if (answer.toBool() && self)
                 emit self->patched();
         });
    sent_ = blocks;
}

void PreviewView::scrollToOffset(Index offset) {
    const PreviewPlace place = offset == 0 ? PreviewPlace() : content_.placeOf(offset);
    call("scrollToPlace", {place.block, place.source, place.fraction});
}

void PreviewView::reveal(Index offset) {
    const PreviewPlace place = content_.placeOf(offset);
    call("reveal", {place.block, place.source, place.fraction});
}

void PreviewView::showAnchor(const QString& anchor) {
    call("showAnchor", {anchor});
}

void PreviewView::showFirstChange() {
    call("showFirstChange", {});
}

QList<QAction*> PreviewView::copyActions() const {
    QList<QAction*> actions{view_->pageAction(QWebEnginePage::Copy)};
    if (const auto* request = view_->lastContextMenuRequest();
        request && isWebUrl(request->linkUrl().toString()))
        actions.append(view_->pageAction(QWebEnginePage::CopyLinkToClipboard));
    actions[0]->setText(Tr::tr("&Copy"));
    actions.last()->setText(actions.size() > 1 ? Tr::tr("Copy Link Address") : actions[0]->text());
    return actions;
}

void PreviewView::findSelection(const std::function<void(Range)>& use) {
    call("selection", {}, [self = QPointer(this), use](const QVariant& answer) {
        const QVariantList ends = answer.toList();
        const auto offsetOf = [&self](const QVariantList& end) {
            return self->content_.offsetOf(PreviewClick{{end.value(0).toInt(), end.value(1).toInt()},
                                                        end.value(2).toInt(),
                                                        end.value(3).toString(),
                                                        end.value(4).toString()});
        };
        if (self)
            use(ends.size() == 2 ? Range{offsetOf(ends[0].toList()), offsetOf(ends[1].toList())} : Range());
    });
}

void PreviewView::measureRows(const QList<Index>& offsets,
                              const std::function<void(const QVariantList&)>& use) {
    // Of the elements that start at one offset, the innermost comes last.
    QMap<Index, PreviewPlace> starts{{-1, {0, 0}}};
    for (int block = 0; block < content_.blocks.size(); ++block) {
        for (int source = 0; source < content_.blocks[block].sources.size(); ++source) {
            if (const Range range = content_.blocks[block].sources[source]; !range.isEmpty())
                starts.insert(range.begin, {block, source});
        }
    }
    QJsonArray places;
    for (const Index offset : offsets) {
        const PreviewPlace place = *std::prev(std::as_const(starts).upperBound(offset));
        places.append(QJsonArray{place.block, place.source});
    }
    QJsonArray arguments;
    arguments.append(places);
    call("measure", arguments, [use](const QVariant& answer) { use(answer.toList()); });
}

void PreviewView::openRow(int row) {
    call("openRow", {row});
}

void PreviewView::spreadRows(const QList<double>& room, double below) {
    QJsonArray heights;
    std::ranges::copy(room, std::back_inserter(heights));
    call("spread", {heights, below});
}

void PreviewView::scrollToTop(double top) {
    call("mirror", {top});
}

void PreviewView::reportPosition() {
    call("reportPosition", {});
}

void PreviewView::resizeEvent(QResizeEvent*) {
    settling_.start();
}

void PreviewView::sendTheme() {
    const bool isDark = palette().color(QPalette::Window).lightness() < 128;
    view_->page()->setBackgroundColor(colourOf(Tone::Paper, isDark));
    call("setDark", {isDark});
}

void PreviewView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        sendTheme();
    QWidget::changeEvent(event);
}

void PreviewView::openLink(const QString& url) {
    const QUrl parsed(url);
    if (isWebUrl(url))
        QDesktopServices::openUrl(parsed);
    else if (parsed.scheme() == u"diglot")
        emit pageRequested(documentNamed(QUrlQuery(parsed).queryItemValue("path", QUrl::FullyDecoded)),
                           parsed.fragment(QUrl::FullyDecoded));
}

} // namespace diglot
