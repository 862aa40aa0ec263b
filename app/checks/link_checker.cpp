#include "checks/link_checker.h"

#include "checks/check.h"
#include "checks/silencing.h"
#include "markup/html/html_content.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace diglot {
namespace {

struct Answer {
    int status = 0; ///< 0 if there was none.
    QString text;   ///< The page's title, or the cause.
};

QHash<QString, Answer> ask(QStringList urls, const Progress& progress) {
    constexpr int atOnce = 6;
    constexpr int secondsEach = 20;
    constexpr qint64 bytesForTitle = 64 << 10;
    constexpr Index longestTitle = 200;
    const Index total = urls.size();
    QHash<QString, Answer> answers;
    QNetworkAccessManager network;
    QEventLoop loop;
    int running = 0;
    std::function<void()> startMore = [&] {
        for (; running < atOnce && !urls.isEmpty() && (!progress || progress(answers.size(), total));
             ++running) {
            const QString url = urls.takeFirst();
            QNetworkRequest request{QUrl(url)};
            request.setHeader(QNetworkRequest::UserAgentHeader, "Diglot link check");
            request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
            QNetworkReply* reply = network.get(request);
            const auto body = std::make_shared<QByteArray>();
            QTimer::singleShot(std::chrono::seconds(secondsEach), reply, &QNetworkReply::abort);
            QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, body] {
                if (body->append(reply->read(bytesForTitle)).size() >= bytesForTitle)
                    reply->abort();
            });
            QObject::connect(
                reply, &QNetworkReply::finished, &loop,
                [&, reply, body, url] {
                    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
                    answers.insert(
                        url, {status, status > 0 ? titleOfHtml(QString::fromUtf8(*body)).left(longestTitle)
                                                 : reply->errorString()});
                    reply->deleteLater();
                    --running;
                    startMore();
                },
                Qt::QueuedConnection);
        }
        if (running == 0)
            loop.quit();
    };
    QTimer::singleShot(0, &loop, startMore);
    loop.exec();
    return answers;
}

} // namespace

QList<LocatedProblem> checkExternalLinks(const Project& project, const QList<Page>& pages,
                                         const Progress& progress) {
    python::Library library = project.library();
    // The message holds the address until the answer is known.
    QList<Problem> links;
    for (const Page& page : pages) {
        const PageReading reading = PageReading::of(project, library, page);
        QList<Problem> own;
        for (const Reading* document : reading.documents()) {
            visit(document->tree.root, [&](const Node& node) {
                const QString url =
                    (node.kind == Kind::Image ? node.get("uri") : node.get("refuri")).section(u'#', 0, 0);
                const bool repeats = !own.isEmpty() && own.last().message == url &&
                                     own.last().range.touches(node.place.range.begin);
                if (node.place.document == 0 && !repeats &&
                    (url.startsWith(u"http://") || url.startsWith(u"https://")))
                    own.append({"external-link", Severity::Info, document->id, node.place.range, url});
            });
        }
        dropSilenced(own, reading);
        links += own;
    }
    QStringList urls;
    std::ranges::transform(links, std::back_inserter(urls), &Problem::message);
    urls.removeDuplicates();
    const QHash<QString, Answer> answers = ask(urls, progress);
    links.removeIf([&answers](const Problem& link) { return !answers.contains(link.message); });
    for (Problem& link : links) {
        const auto [status, text] = answers[link.message];
        // A server that turns programs away says nothing about the page.
        const bool isRefusal = status == 401 || status == 403 || status == 429;
        link.severity = (status >= 200 && status < 300) || isRefusal ? Severity::Info : Severity::Warning;
        link.message = status == 0 ? Tr::tr("%1 did not answer: %2").arg(link.message, text)
                                   : Tr::tr("%1 answered %2").arg(link.message, QString::number(status)) +
                                         (text.isEmpty() ? QString() : " “" + text + "”");
    }
    QList<LocatedProblem> located = locateProblems(project, links);
    sortByGravity(located);
    return located;
}

} // namespace diglot
