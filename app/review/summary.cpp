#include "review/summary.h"

#include "review/comments.h"
#include "review/fingerprint.h"
#include "text/tr.h"

namespace diglot {
namespace {

// A backslash makes any ASCII punctuation plain. A full stop is spared, since it means nothing within a line.
QString asMarkdownText(const QString& text) {
    QString escaped;
    for (const QChar character : text.simplified()) {
        if (character == u'<' || character == u'>' || character == u'&')
            escaped += QString(character).toHtmlEscaped();
        else
            escaped.append(QStringView(u"\\`*_[]()!|~#$@:").contains(character) ? u"\\" : u"")
                .append(character);
    }
    return escaped;
}

QStringList detailsOf(const PageStatus& status, const QList<CommentThread>& threads) {
    QStringList lines;
    const ReviewEvent* approval = status.log.last(ReviewAction::Approve);
    if (approval && !approval->message.isEmpty())
        lines.append(
            "- " +
            asMarkdownText(Tr::tr("%1 approved with the reason: %2").arg(approval->by, approval->message)));
    for (const Language language : bothLanguages) {
        for (const QString& name :
             status.review == ReviewState::Outdated ? status.changes[language] : QStringList())
            lines.append("- " + asMarkdownText(Tr::tr("Changed since the approval:") + u' ' +
                                               describeChange(name, language)));
    }
    for (const QString& item : approval && !status.approvers.isEmpty() ? approval->ticked : QStringList())
        lines.append("- [x] " + asMarkdownText(item));
    for (const CommentThread& thread : threads) {
        for (const ReviewEvent& remark : thread.remarks) {
            const bool isFirst = &remark == &thread.first();
            const QString lead = !isFirst ? u"  - "_s
                                          : (thread.isResolved ? "- [x] " : "- [ ] ") +
                                                (u'`' + asMarkdownText(thread.id) + "` ");
            lines.append(
                lead + "**" + asMarkdownText(remark.by) + "**" +
                (remark.anchor ? " “" + asMarkdownText(remark.anchor->quote.left(80)) + "”" : QString()) +
                (isFirst && thread.isOutdated() ? " (" + Tr::tr("outdated") + u')' : QString()) + ": " +
                asMarkdownText(remark.message) +
                (remark.suggestion ? " → “" + asMarkdownText(*remark.suggestion) + "”" : QString()));
        }
    }
    return lines;
}

} // namespace

QString reviewSummary(const Project& project, const QList<Page>& pages) {
    python::Library library = project.library();
    QString table = "| " +
                    QStringList{Tr::tr("Page"), Tr::tr("Review"), Tr::tr("Approved by"),
                                Tr::tr("Translation"), Tr::tr("Open comments")}
                        .join(" | ") +
                    " |\n|---|---|---|---|---|\n";
    QString details;
    for (const Page& page : pages) {
        const PageStatus status = PageStatus::of(project, page);
        table +=
            "| " +
            QStringList{asMarkdownText(page.key()), reviewLabel(status.review),
                        asMarkdownText(status.approvers.join(", ")), translationLabel(status.translation),
                        QString::number(unresolvedCount(status.log))}
                .join(" | ") +
            " |\n";
        if (const QStringList lines = detailsOf(
                status, placeComments(threadsOf(status.log), PageReading::of(project, library, page)));
            !lines.isEmpty())
            details += "\n#### " + asMarkdownText(page.key()) + "\n\n" + lines.join(u'\n') + u'\n';
    }
    return "### " + Tr::tr("Documentation review") + "\n\n" + table + details;
}

QString describeEvent(const ReviewEvent& event) {
    const std::array phrases{Tr::tr("%1 submitted"),
                             Tr::tr("%1 approved"),
                             Tr::tr("%1 requested changes"),
                             Tr::tr("%1 reset the review"),
                             Tr::tr("%1 marked the languages as in step"),
                             Tr::tr("%1 commented"),
                             Tr::tr("%1 resolved a comment"),
                             Tr::tr("%1 reopened a comment")};
    const bool hasReason = event.action == ReviewAction::Approve && !event.message.isEmpty();
    return hasReason ? Tr::tr("%1 approved with the reason: %2").arg(event.by, event.message)
                     : phrases[int(event.action)].arg(event.by);
}

} // namespace diglot
