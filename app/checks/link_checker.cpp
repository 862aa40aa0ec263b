#include "checks/link_checker.h"

#include "checks/check.h"
#include "checks/silencing.h"
#include "checks/web_requests.h"
#include "markup/html/html_content.h"
#include "markup/placeholders.h"
#include <QRegularExpression>
#include <QUrl>

namespace diglot {

namespace {

// Empty for a fragment that a script or the browser reads: a route, a line of code, a passage or the top.
QString anchorOf(const QString& url) {
    static const QRegularExpression unanchored(R"(\A(?:[!/]|:~:|L\d+|top\z)|=)");
    const QString fragment = QUrl::fromPercentEncoding(url.section(u'#', 1).toUtf8());
    return unanchored.match(fragment).hasMatch() ? QString() : fragment;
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
                const QString url = node.kind == Kind::Image ? node.get("uri") : node.get("refuri");
                const bool repeats = !own.isEmpty() && own.last().message == url &&
                                     own.last().range.touches(node.place.range.begin);
                if (node.place.document == 0 && !repeats && placeholderIn(url).isEmpty() &&
                    (url.startsWith(u"http://") || url.startsWith(u"https://")))
                    own.append({"external-link", Severity::Info, document->id, node.place.range, url});
            });
        }
        dropSilenced(own, reading);
        links += own;
    }
    const auto pageOf = [](const Problem& link) { return link.message.section(u'#', 0, 0); };
    QMap<QString, bool> wantsAnchors;
    for (const Problem& link : std::as_const(links))
        wantsAnchors[pageOf(link)] |= !anchorOf(link.message).isEmpty();
    const QHash<QString, WebAnswer> answers = askTheWeb(wantsAnchors, progress);
    links.removeIf([&](const Problem& link) { return !answers.contains(pageOf(link)); });
    for (Problem& link : links) {
        const auto [status, text, anchors] = answers[pageOf(link)];
        // GitHub keeps the anchors of a page apart from its own.
        if (const QString anchor = anchorOf(link.message);
            !anchor.isEmpty() && !anchors.isEmpty() && !anchors.contains(anchor) &&
            !anchors.contains("user-content-" + anchor.toLower())) {
            link.severity = Severity::Warning;
            link.message = Tr::tr("%1 has no heading or anchor “%2”.").arg(pageOf(link), anchor);
            continue;
        }
        link.message = pageOf(link);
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
