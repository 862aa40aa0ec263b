#include "checks/web_requests.h"

#include "markup/html/html_content.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace diglot {
namespace {

using namespace std::chrono_literals;

// Nothing unless the server is busy, and names a wait that is worth it.
std::optional<std::chrono::seconds> waitAskedBy(const QNetworkReply& reply, int status) {
    const QString after = QString::fromLatin1(reply.rawHeader("Retry-After"));
    const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    const std::chrono::seconds wait(date.isValid()    ? QDateTime::currentDateTimeUtc().secsTo(date)
                                    : after.isEmpty() ? 1
                                                      : after.toLongLong());
    const bool isBusy = status == 429 || (status == 503 && !after.isEmpty());
    return isBusy && wait <= 30s ? std::optional(std::max(wait, 0s)) : std::nullopt;
}

class Requests {
public:
    Requests(const QMap<QString, bool>& urls, const Progress& progress)
        : urls_(urls), waiting_(urls.keys()), progress_(progress) {}

    QHash<QString, WebAnswer> run() {
        QTimer::singleShot(0, &loop_, [this] { startMore(); });
        loop_.exec();
        return answers_;
    }

private:
    void startMore() {
        constexpr int atOnce = 6;
        constexpr int retries = 2;
        for (; running_ < atOnce && !waiting_.isEmpty() && goesOn(); ++running_)
            get(waiting_.takeFirst(), retries);
        if (running_ == 0)
            loop_.quit();
    }

    bool goesOn() const { return !progress_ || progress_(answers_.size(), urls_.size()); }

    void get(const QString& url, int retries) {
        const qint64 mostBytes = urls_[url] ? 4 << 20 : 64 << 10;
        QNetworkRequest request{QUrl(url)};
        request.setHeader(QNetworkRequest::UserAgentHeader, "Diglot link check");
        request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        // A browser also follows a redirect from https to http, which Qt by itself does not.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                             QNetworkRequest::UserVerifiedRedirectPolicy);
        QNetworkReply* reply = network_.get(request);
        QObject::connect(reply, &QNetworkReply::redirected, reply, &QNetworkReply::redirectAllowed);
        const auto body = std::make_shared<QByteArray>();
        QTimer::singleShot(20s, reply, &QNetworkReply::abort);
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, body, mostBytes] {
            if (body->append(reply->read(mostBytes)).size() >= mostBytes)
                reply->abort();
        });
        QObject::connect(
            reply, &QNetworkReply::finished, &loop_,
            [this, reply, body, url, retries] { finish(url, *reply, *body, retries); }, Qt::QueuedConnection);
    }

    void finish(const QString& url, QNetworkReply& reply, const QByteArray& body, int retries) {
        constexpr Index longestTitle = 200;
        reply.deleteLater();
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (const auto wait = waitAskedBy(reply, status); wait && retries > 0 && goesOn())
            return QTimer::singleShot(*wait, &loop_, [this, url, retries] { get(url, retries - 1); });
        const QString html = QString::fromUtf8(body);
        const bool isWholePage =
            urls_[url] && reply.error() == QNetworkReply::NoError &&
            reply.header(QNetworkRequest::ContentTypeHeader).toString().contains(u"html");
        answers_.insert(url, {status, status > 0 ? titleOfHtml(html).left(longestTitle) : reply.errorString(),
                              isWholePage ? anchorsIn(html) : QSet<QString>()});
        --running_;
        startMore();
    }

    const QMap<QString, bool> urls_;
    QStringList waiting_;
    const Progress& progress_;
    QHash<QString, WebAnswer> answers_;
    QNetworkAccessManager network_;
    QEventLoop loop_;
    int running_ = 0;
};

} // namespace

QHash<QString, WebAnswer> askTheWeb(const QMap<QString, bool>& urls, const Progress& progress) {
    return Requests(urls, progress).run();
}

} // namespace diglot
