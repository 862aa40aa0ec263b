#include "ui/exported/site_reader.h"

#include "support/process.h"
#include "support/wait.h"

#include <QTest>

namespace diglot::test {
namespace {

// Gives the middle of an element's first line if a click there would reach it.
QString pointScript(const QString& selector) {
    return "(found => { const box = found?.getClientRects()[0]; if (!box) return null; "
           "const point = [box.left + box.width / 2, box.top + Math.min(box.height / 2, 12)]; "
           "return found.contains(document.elementFromPoint(...point)) ? point : null; })"
           "(document.querySelector(`" +
           selector + "`))";
}

} // namespace

SiteReader::SiteReader(const QString& project, QSize size) {
    if (const Outcome outcome = cli({"export", project, "--all", "--out", site.path()}); outcome.status != 0)
        qFatal("%s", qPrintable(outcome.errors));
    view_.resize(size);
    view_.show();
    view_.activateWindow();
}

bool SiteReader::open(const QString& address) {
    QUrl url = QUrl::fromLocalFile(site.path(address.section(u'#', 0, 0)));
    if (address.contains(u'#'))
        url.setFragment(address.section(u'#', 1));
    QSignalSpy loads(&view_, &QWebEngineView::loadFinished);
    view_.load(url);
    const bool isLoaded = waitUntil([&loads] { return !loads.isEmpty() && loads.last()[0].toBool(); });
    view_.setFocus();
    return isLoaded;
}

bool SiteReader::reaches(const QString& address) {
    return satisfies("document.readyState === 'complete' && decodeURIComponent(location.href).endsWith(`/" +
                     address + "`)");
}

QVariant SiteReader::evaluate(const QString& script) {
    const auto answer = std::make_shared<std::optional<QVariant>>();
    while (!answer->has_value()) {
        // A script that was sent while the page changed may never be answered, and is sent again.
        const QSignalSpy loads(&view_, &QWebEngineView::loadFinished);
        // In a world of its own, it also runs where the page's scripts are off.
        view_.page()->runJavaScript(script, 1, [answer](const QVariant& value) { *answer = value; });
        if (!waitUntil([&] { return answer->has_value() || !loads.isEmpty(); }))
            return {};
    }
    return **answer;
}

bool SiteReader::satisfies(const QString& script) {
    for (const QDeadlineTimer limit(20'000); !limit.hasExpired();) {
        if (evaluate("Boolean(" + script + ")").toBool())
            return true;
    }
    qWarning() << "At" << view_.url().toString();
    return false;
}

bool SiteReader::sees(const QString& selector) {
    return satisfies(pointScript(selector));
}

bool SiteReader::click(const QString& selector) {
    if (!satisfies(pointScript(selector) + " || void document.querySelector(`" + selector +
                   "`)?.scrollIntoView({block: 'center'})"))
        return false;
    // Input is aimed by the frame that was last drawn.
    evaluate(
        "globalThis.isDrawn = false; requestAnimationFrame(() => requestAnimationFrame(() => isDrawn = true))");
    if (!satisfies("isDrawn"))
        return false;
    const QVariantList point = evaluate(pointScript(selector)).toList();
    QTest::mouseClick(view_.focusProxy(), Qt::LeftButton, {},
                      {point.value(0).toInt(), point.value(1).toInt()});
    return !point.isEmpty();
}

void SiteReader::press(Qt::Key key) {
    QTest::keyClick(view_.focusProxy(), key);
}

void SiteReader::type(const QString& text) {
    QInputMethodEvent event;
    event.setCommitString(text);
    QCoreApplication::sendEvent(view_.focusProxy(), &event);
}

QString SiteReader::textOf(const QString& selector) {
    return evaluate("Array.from(document.querySelectorAll(`" + selector +
                    "`), each => each.textContent).join('|')")
        .toString();
}

} // namespace diglot::test
