#include "preview/remote_images.h"

#include "preview/preview_view.h"
#include "render/safe_urls.h"
#include "text/limits.h"
#include "text/tr.h"

#include <QBuffer>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QUrlQuery>
#include <QWebEngineUrlRequestJob>

namespace diglot {

RemoteImages::RemoteImages(QObject* parent) : QAction(Tr::tr("Load Remote &Images"), parent) {
    setCheckable(true);
}

void RemoteImages::attach(PreviewView& preview) {
    const auto tell = [this, &preview] {
        preview.evaluate(u"typeof preview === 'object' && preview.showRemoteImages(%1)"_s.arg(
            isChecked() ? u"true" : u"false"));
    };
    connect(this, &QAction::toggled, &preview, tell);
    // A renderer that was started again has forgotten.
    connect(&preview, &PreviewView::patched, this, [this, tell] {
        if (isChecked())
            tell();
    });
}

void RemoteImages::serve(QWebEngineUrlRequestJob* job) {
    const QString url = QUrlQuery(job->requestUrl()).queryItemValue("url", QUrl::FullyDecoded);
    if (!isChecked() || !isRemoteImage(url))
        return job->fail(QWebEngineUrlRequestJob::RequestDenied);
    if (!network_)
        network_ = new QNetworkAccessManager(this);
    QNetworkRequest request{QUrl(url)};
    request.setTransferTimeout();
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    QNetworkReply* reply = network_->get(request);
    connect(job, &QObject::destroyed, reply, &QObject::deleteLater);
    connect(this, &QAction::toggled, reply, &QNetworkReply::abort);
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
        if (received > maxAssetBytes)
            reply->abort();
    });
    connect(reply, &QNetworkReply::finished, job, [job, reply] {
        if (reply->error() != QNetworkReply::NoError)
            return job->fail(QWebEngineUrlRequestJob::RequestFailed);
        auto* body = new QBuffer(job);
        body->setData(reply->readAll());
        // The browser knows every other format by its content. Nothing is ever served as a page or a script.
        const bool isSvg = reply->rawHeader("Content-Type").startsWith("image/svg");
        job->reply(isSvg ? "image/svg+xml" : "image/png", body);
    });
}

} // namespace diglot
