#include "drafting/service/protocol.h"

#include "text/tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace diglot {
namespace {

using namespace std::chrono_literals;

// Some servers leave a model's reasoning in the content, and its template may have written the opening tag.
QString withoutReasoning(const QString& content) {
    static const QRegularExpression whole(R"((?s)\A\s*<(think|thinking|thought|reasoning)>.*?(?:</\1>|\z))");
    static const QRegularExpression closed(R"((?s)\A(?:(?!<think>).)*?(?<!`)</think>(?=\s*\n))");
    const Index end = whole.match(content).capturedEnd();
    return content.mid(end >= 0 ? end : std::max<Index>(closed.match(content).capturedEnd(), 0)).trimmed();
}

QString contentText(const QJsonValue& content) {
    QString text = content.toString();
    for (const auto& each : content.toArray()) {
        if (const QJsonObject part = each.toObject(); part["type"].toString() == u"text")
            text += part["text"].toString();
    }
    return text;
}

ChatReply replyIn(const QJsonObject& choice) {
    const QJsonObject message = choice["message"].toObject();
    const QString ending = choice["finish_reason"].toString();
    const QString text = withoutReasoning(contentText(message["content"]));
    if (ending == u"length")
        return {text, Tr::tr("The reply was cut off at the service's limit of length.")};
    if (ending == u"content_filter" || !message["refusal"].toString().isEmpty())
        return {{}, Tr::tr("The service declined to answer.")};
    if (ending == u"error" || ending == u"abort" || ending == u"insufficient_system_resource")
        return {text, Tr::tr("The service broke off its reply.")};
    return {text, text.isEmpty() ? Tr::tr("The reply is empty.") : QString()};
}

// A service may repeat the key that it was given.
QString explanationIn(const Service& service, const QJsonObject& body) {
    constexpr Index longest = 300;
    const QJsonValue error = body["error"];
    QString text = error.isObject()   ? error["message"].toString()
                   : error.isString() ? error.toString()
                                      : body["message"].toString(body["detail"].toString());
    if (const QString key = service.key.trimmed(); !key.isEmpty())
        text.replace(key, u"…"_s);
    return text.isEmpty() ? text : u' ' + Tr::tr("It says: %1").arg(text.simplified().left(longest));
}

// In seconds, or as a date.
std::optional<std::chrono::milliseconds> waitIn(const QString& retryAfter) {
    constexpr double secondsInYear = 3e7;
    bool isNumber = false;
    const double seconds = retryAfter.toDouble(&isNumber);
    const QDateTime date =
        QDateTime::fromString(QString(retryAfter).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (isNumber && seconds >= 0)
        return std::chrono::milliseconds(qint64(1000 * std::min(seconds, secondsInYear)));
    if (date.isValid())
        return std::chrono::milliseconds(std::max<qint64>(QDateTime::currentDateTimeUtc().msecsTo(date), 0));
    return {};
}

Verdict ofFailure(const Service& service, const HttpAnswer& answer, const QJsonObject& body) {
    const QString status = QString::number(answer.status);
    const auto failing = [&](const QString& cause, Verdict::Next next) {
        return Verdict{Failure{{}, cause + explanationIn(service, body)}, next};
    };
    if (answer.status == 401 || answer.status == 403)
        return failing(
            service.key.isEmpty()
                ? Tr::tr("The service wants a key (%1). Set one in Preferences, or in DIGLOT_API_KEY.")
                      .arg(status)
                : Tr::tr("The service does not accept the key (%1).").arg(status),
            Verdict::Stop);
    if (answer.status == 404 || answer.status == 405)
        return failing(
            Tr::tr("The service knows no such address or model (%1). Most addresses end in /v1.").arg(status),
            Verdict::Stop);
    if (answer.status < 400)
        return failing(
            Tr::tr(
                "The service points to another address (%1), and Diglot sends text only to the one that you named.")
                .arg(status),
            Verdict::Stop);
    const QJsonObject error = body["error"].toObject();
    if (answer.status == 402 || error["code"].toString() == u"insufficient_quota" ||
        error["type"].toString() == u"insufficient_quota")
        return failing(Tr::tr("The account at the service has no credit left (%1).").arg(status),
                       Verdict::Stop);
    if (answer.status != 408 && answer.status != 409 && answer.status != 429 && answer.status < 500)
        return failing(Tr::tr("The service rejects the request (%1).").arg(status), Verdict::Deliver);
    const auto wait = waitIn(answer.retryAfter);
    if (wait && *wait > 120s)
        return failing(Tr::tr("The service asks to wait for %1 seconds (%2). Try again then.")
                           .arg(QString::number(wait->count() / 1000), status),
                       Verdict::Stop);
    Verdict verdict =
        failing(answer.status == 429 ? Tr::tr("The service is getting too many requests (%1).").arg(status)
                                     : Tr::tr("The service has failed (%1).").arg(status),
                Verdict::Repeat);
    verdict.wait = wait;
    return verdict;
}

} // namespace

QByteArray chatRequestBody(const Service& service, const Conversation& conversation) {
    QJsonArray messages;
    for (const ChatMessage& message : conversation)
        messages.append(QJsonObject{{"role", message.role}, {"content", message.text}});
    QJsonObject body{{"messages", messages}, {"stream", false}};
    if (!service.model.trimmed().isEmpty())
        body.insert("model", service.model.trimmed());
    return QJsonDocument(body).toJson(QJsonDocument::Compact);
}

Verdict Verdict::of(const Service& service, const HttpAnswer& answer) {
    if (answer.isTimeout)
        return {Failure{{},
                        Tr::tr("The service did not answer within %1 seconds.")
                            .arg(double(service.timeout.count()) / 1000)},
                Repeat};
    const QJsonObject body = QJsonDocument::fromJson(answer.body).object();
    if (answer.status >= 300)
        return ofFailure(service, answer, body);
    if (answer.isUnreachable)
        return {Failure{{},
                        Tr::tr("The service at %1 cannot be reached: %2")
                            .arg(QUrl(service.address.trimmed()).authority(), answer.error)},
                Stop};
    if (!answer.error.isEmpty())
        return {Failure{{}, Tr::tr("The connection to the service broke off: %1").arg(answer.error)}, Repeat};
    // A gateway that has already said 200 can only report a failure in the body.
    if (!body["choices"].isArray())
        return {
            Failure{{},
                    Tr::tr("What the service sent is not a chat completion.") + explanationIn(service, body)},
            Repeat};
    return {replyIn(body["choices"].toArray().at(0).toObject())};
}

} // namespace diglot
