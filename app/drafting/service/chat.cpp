#include "drafting/service/chat.h"

#include "drafting/service/protocol.h"
#include "text/tr.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace diglot {
namespace {

using namespace std::chrono_literals;

bool meansUnreachable(QNetworkReply::NetworkError error) {
    return error == QNetworkReply::ConnectionRefusedError || error == QNetworkReply::HostNotFoundError ||
           error == QNetworkReply::SslHandshakeFailedError ||
           (error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError);
}

class ChatRun {
public:
    ChatRun(const Service& service, QUrl endpoint, const QList<Conversation>& conversations,
            const ChatListener& listener, const Progress& progress)
        : service_(service), endpoint_(std::move(endpoint)), listener_(listener), progress_(progress),
          total_(conversations.size()) {
        for (Index number = 0; number < total_; ++number)
            waiting_.append({number, conversations[number]});
        if (service.isLocal())
            network_.setProxy(QNetworkProxy::NoProxy);
    }

    Result<> run() {
        // Cancelling, and the end of a wait, are noticed on this beat.
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, &loop_, [this] { advance(); });
        beat.start(50ms);
        QTimer::singleShot(0, &loop_, [this] { advance(); });
        loop_.exec();
        return outcome_;
    }

private:
    struct Exchange {
        Index number;
        Conversation conversation;
        int failures = 0;
    };

    void advance() {
        isOver_ = isOver_ || !outcome_ || (progress_ && !progress_(done_, total_)) || done_ == total_;
        if (isOver_)
            return loop_.quit();
        for (; running_ < std::max(service_.requestsAtOnce, 1) && !waiting_.isEmpty() && pause_.hasExpired();
             ++running_)
            post(waiting_.takeFirst());
    }

    void post(const Exchange& exchange) {
        constexpr qint64 mostBytes = 4 << 20;
        QNetworkRequest request(endpoint_);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        request.setHeader(QNetworkRequest::UserAgentHeader, "Diglot");
        if (const QString key = service_.key.trimmed(); !key.isEmpty())
            request.setRawHeader("Authorization", "Bearer " + key.toLatin1());
        // A redirect would take the text and the key to a place that the writer did not name.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        QNetworkReply* reply = network_.post(request, chatRequestBody(service_, exchange.conversation));
        const auto answer = std::make_shared<HttpAnswer>();
        QTimer::singleShot(service_.timeout, reply, [reply, answer] {
            answer->isTimeout = reply->isRunning();
            reply->abort();
        });
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, answer] {
            if (answer->body.append(reply->readAll()).size() <= mostBytes)
                return;
            answer->error = Tr::tr("Its answer is larger than %1 MB.").arg(mostBytes >> 20);
            reply->abort();
        });
        QObject::connect(
            reply, &QNetworkReply::finished, &loop_,
            [this, reply, answer, exchange] {
                reply->deleteLater();
                answer->status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
                answer->retryAfter = QString::fromLatin1(reply->rawHeader("Retry-After"));
                answer->isUnreachable = meansUnreachable(reply->error());
                if (reply->error() != QNetworkReply::NoError && answer->error.isEmpty())
                    answer->error = reply->errorString();
                --running_;
                if (!isOver_)
                    settle(exchange, *answer);
                advance();
            },
            Qt::QueuedConnection);
    }

    void settle(Exchange exchange, const HttpAnswer& answer) {
        constexpr int mostFailuresInRow = 5;
        const Verdict verdict = Verdict::of(service_, answer);
        const int mostRepeats = answer.status == 429 ? 5 : answer.isTimeout ? 1 : 2;
        if (verdict.next == Verdict::Repeat && exchange.failures < mostRepeats) {
            pause_ = std::max(pause_,
                              QDeadlineTimer(verdict.wait.value_or(service_.pause * (1 << exchange.failures)),
                                             Qt::PreciseTimer));
            ++exchange.failures;
            return waiting_.prepend(exchange);
        }
        failuresInRow_ = verdict.reply ? 0 : failuresInRow_ + 1;
        if (verdict.next == Verdict::Stop || failuresInRow_ == mostFailuresInRow) {
            outcome_ = verdict.reply.failure();
            return;
        }
        if (const Conversation more = listener_(exchange.number, verdict.reply); more.isEmpty())
            ++done_;
        else
            waiting_.prepend(Exchange{exchange.number, more});
    }

    const Service& service_;
    const QUrl endpoint_;
    const ChatListener& listener_;
    const Progress& progress_;
    const Index total_;
    QList<Exchange> waiting_;
    QDeadlineTimer pause_;
    Index done_ = 0;
    int running_ = 0;
    int failuresInRow_ = 0;
    bool isOver_ = false;
    Result<> outcome_;
    QNetworkAccessManager network_;
    QEventLoop loop_;
};

} // namespace

Estimate estimateOf(const QList<Conversation>& conversations) {
    Estimate estimate{conversations.size()};
    for (const Conversation& conversation : conversations) {
        for (const ChatMessage& message : conversation)
            estimate.characters += message.text.size();
    }
    return estimate;
}

Result<> converse(const Service& service, const QList<Conversation>& conversations,
                  const ChatListener& listener, const Progress& progress) {
    const auto endpoint = service.endpoint();
    if (!endpoint)
        return endpoint.failure();
    return ChatRun(service, *endpoint, conversations, listener, progress).run();
}

} // namespace diglot
