#include "drafting/service/service.h"

#include "drafting/service/chat.h"
#include "text/tr.h"

#include <QHostAddress>
#include <QSettings>

namespace diglot {
namespace {

// The window's file, whichever program asks.
QSettings writersSettings() {
    return QSettings("diglot", "diglot");
}

} // namespace

Service Service::saved() {
    const QSettings settings = writersSettings();
    return {settings.value("service/address").toString(), settings.value("service/model").toString(),
            qEnvironmentVariable("DIGLOT_API_KEY").trimmed()};
}

void Service::save() const {
    QSettings settings = writersSettings();
    // An address with a password in it is refused when it is used, and must not reach the file either.
    const QUrl url(address.trimmed());
    settings.setValue("service/address",
                      url.userInfo().isEmpty() ? address.trimmed() : url.toString(QUrl::RemoveUserInfo));
    settings.setValue("service/model", model.trimmed());
}

Result<QUrl> Service::endpoint() const {
    if (address.trimmed().isEmpty())
        return Failure{{},
                       Tr::tr("No service is set. Name one in Preferences, or with --service and --model.")};
    QUrl url(address.trimmed());
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Failure{
            {},
            Tr::tr(
                "The address of a service starts with http:// or https://, as in http://localhost:8080/v1.")};
    if (!url.userInfo().isEmpty())
        return Failure{
            {}, Tr::tr("The address of a service cannot hold a name or a password. Give the key by itself.")};
    if (std::ranges::any_of(key.trimmed(),
                            [](QChar each) { return each.unicode() < ' ' || each.unicode() > '~'; }))
        return Failure{{}, Tr::tr("The key has a character that no key can have. Copy it again.")};
    const QString ending = u"/chat/completions"_s;
    QString path = url.path();
    while (path.endsWith(u'/'))
        path.chop(1);
    url.setPath(path.endsWith(ending) ? path : QString(path + ending));
    return url;
}

bool Service::isLocal() const {
    const QString host = QUrl(address.trimmed()).host();
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

QString Estimate::describe(const Service& service) const {
    const QString host = QUrl(service.address.trimmed()).host();
    return (service.isLocal()
                ? Tr::tr(
                      "Requests: %1, with %2 characters of the project's text and of instructions. They go to %3, on this computer.")
                : Tr::tr(
                      "Requests: %1, with %2 characters of the project's text and of instructions. They leave this computer, for %3."))
        .arg(QString::number(requests), QString::number(characters), host);
}

Result<> testService(const Service& service, const Progress& progress) {
    Result<> outcome;
    const auto asked = converse(
        service, {Conversation{{"user", "Reply with the one word: ready"}}},
        [&outcome](Index, const Result<ChatReply>& reply) {
            if (!reply)
                outcome = reply.failure();
            else if (reply->text.isEmpty())
                outcome = Failure{{}, reply->flaw};
            return Conversation();
        },
        progress);
    return asked ? outcome : asked;
}

} // namespace diglot
