#include "preview/preview_profile.h"

#include "preview/remote_images.h"
#include "render/safe_urls.h"
#include "resolve/notebook_pictures.h"
#include "storage/disk.h"
#include "storage/operating_system.h"

#include <QBuffer>
#include <QMimeDatabase>
#include <QUrlQuery>
#include <QWebEngineProfile>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineUrlRequestJob>
#include <QWebEngineUrlScheme>
#include <QWebEngineUrlSchemeHandler>

#include <cstdio>

namespace diglot {
namespace {

constexpr const char* schemeName = "diglot";

// A style sheet would be one more request to the UI thread, which is at its busiest when a preview starts.
QByteArray shellWithStyles() {
    static const QByteArray shell =
        resourceText("web/preview.html")
            .replace("/* page.css */", resourceText("web/page.css"))
            .replace("/* katex.min.css */",
                     resourceText("katex/katex.min.css").replace("url(fonts/", "url(../katex/fonts/"))
            .toUtf8();
    return shell;
}

class SchemeHandler : public QWebEngineUrlSchemeHandler {
public:
    SchemeHandler(const ProjectFiles& files, RemoteImages& remoteImages, QObject* parent)
        : QWebEngineUrlSchemeHandler(parent), files_(files), remoteImages_(remoteImages) {}

    void requestStarted(QWebEngineUrlRequestJob* job) override {
        const QUrl url = job->requestUrl();
        if (url.host() == u"remote")
            return remoteImages_.serve(job);
        const bool isOwn = url.host() == u"app";
        const QString path =
            isOwn ? u':' + url.path() : QUrlQuery(url).queryItemValue("path", QUrl::FullyDecoded);
        const auto bytes = isOwn && path == u":/web/preview.html" ? Result(shellWithStyles())
                           : isOwn                                ? readBytes(path, path)
                           : isImageFile(path)                    ? assetBytes(files_, path)
                                                                  : Failure();
        if (!bytes)
            return job->fail(QWebEngineUrlRequestJob::UrlNotFound);
        auto* body = new QBuffer(job);
        body->setData(*bytes);
        job->reply(QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().toLatin1(),
                   body);
    }

private:
    const ProjectFiles& files_;
    RemoteImages& remoteImages_;
};

class NetworkBlocker : public QWebEngineUrlRequestInterceptor {
public:
    using QWebEngineUrlRequestInterceptor::QWebEngineUrlRequestInterceptor;

    void interceptRequest(QWebEngineUrlRequestInfo& request) override {
        const QString scheme = request.requestUrl().scheme();
        request.block(scheme != schemeName && scheme != u"data");
    }
};

} // namespace

void prepareWebEngine() {
    if (os::isAdministrator() && !qEnvironmentVariableIsSet("QTWEBENGINE_DISABLE_SANDBOX")) {
        std::fputs(
            "diglot: running as root, where Chromium cannot use its sandbox, so the preview runs without it.\n",
            stderr);
        qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
    }
    // Pages are plain text. Drawing them in software starts faster and works on any graphics driver.
    // The previews share one renderer process, which starts sooner and takes less memory than two.
    if (!qEnvironmentVariableIsSet("QTWEBENGINE_CHROMIUM_FLAGS"))
        qputenv("QTWEBENGINE_CHROMIUM_FLAGS", "--disable-gpu --process-per-site --log-level=3");
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND"))
        qputenv("QT_QUICK_BACKEND", "software");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QWebEngineUrlScheme scheme(schemeName);
    scheme.setSyntax(QWebEngineUrlScheme::Syntax::Host);
    scheme.setFlags(QWebEngineUrlScheme::SecureScheme);
    QWebEngineUrlScheme::registerScheme(scheme);
}

PreviewProfile::PreviewProfile(QObject* parent)
    : QObject(parent), profile_(new QWebEngineProfile(this)), remoteImages_(new RemoteImages(this)) {
    profile_->installUrlSchemeHandler(schemeName, new SchemeHandler(files_, *remoteImages_, this));
    profile_->setUrlRequestInterceptor(new NetworkBlocker(this));
}

void PreviewProfile::setFiles(const ProjectFiles& files) {
    if (files.root() != files_.root())
        remoteImages_->setChecked(false);
    files_ = files;
}

} // namespace diglot
