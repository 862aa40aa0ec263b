#include "publish/book/book_printer.h"

#include "publish/book/bookmarks.h"
#include "publish/rendered_page.h"
#include "storage/disk.h"
#include "storage/process.h"
#include "text/tr.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QStandardPaths>

namespace diglot {
namespace {

/// Follows the lines that `resources/web/book.js` logs.
struct PrinterLog {
    void read(const QString& more) {
        QStringList lines = QString(unfinished + more).split(u'\n');
        unfinished = lines.takeLast();
        for (const QString& line : std::as_const(lines)) {
            const QString event = line.section(u' ', 0, 1);
            const QString detail = line.section(u' ', 2);
            if (event == u"book: chapter")
                job.advance();
            else if (event == u"book: sheets")
                job.announce(Tr::tr("Printing %1. Sheets: %2.").arg(name, detail));
            else if (const QStringList mark = detail.split(u' '); event == u"book: mark" && mark.size() == 4)
                bookmarks.append({mark[0].toInt(), mark[1].toLongLong(), mark[2].toInt(),
                                  QUrl::fromPercentEncoding(mark[3].toLatin1()).simplified()});
            else if (event == u"book: broken")
                brokenImages.insert(detail);
            else if (event == u"book: failed")
                scriptError = detail;
        }
    }

    ExportJob& job;
    QString name;
    QString unfinished;
    QSet<QString> brokenImages;
    QList<Bookmark> bookmarks;
    QString scriptError;
};

} // namespace

Result<QString> findPrinter() {
    for (const QStringList& folders : {QStringList{QCoreApplication::applicationDirPath()}, QStringList()}) {
        if (const QString found = QStandardPaths::findExecutable("diglot-pdf", folders); !found.isEmpty())
            return found;
    }
    return Failure{
        {},
        Tr::tr(
            "A PDF is printed by the program diglot-pdf, which is not installed. It comes with Diglot's window.")};
}

Result<QByteArray> runPrinter(ExportJob& job, const QString& printer, const QString& html,
                              const QString& name, const std::set<QString>& images) {
    job.announce(Tr::tr("Laying out %1…").arg(name));
    const QString pdf = html + ".pdf";
    PrinterLog log{job, name};
    const QDeadlineTimer deadline{std::chrono::seconds(job.options.secondsPerBook)};
    const auto outcome = runProcess({.program = printer,
                                     .arguments = {html, pdf},
                                     .seconds = job.options.secondsPerBook,
                                     .listener = [&log](const QString& more) { log.read(more); },
                                     .leavesNothing = true},
                                    [&job](Index, Index) { return job.goesOn(); });
    if (!outcome && deadline.hasExpired())
        return Failure{
            name,
            Tr::tr(
                "Printing was stopped at the time limit of %1 seconds. Raise the limit, or export fewer pages.")
                .arg(job.options.secondsPerBook)};
    if (!outcome)
        return outcome.failure();
    if (outcome->status < 0)
        return Failure{"diglot-pdf", Tr::tr("The program crashed or was killed.")};
    if (outcome->status != 0)
        return Failure{
            "diglot-pdf",
            QString(outcome->output.trimmed().section(u'\n', -1) + u' ' + log.scriptError).trimmed()};
    for (const QString& image : images) {
        const Failure broken{image, Tr::tr("This image cannot be shown, so the PDF has only its name.")};
        if (log.brokenImages.contains(urlEncoded(assetPath(image))) && !job.report.notes.contains(broken))
            job.note(broken);
    }
    auto printed = readBytes(pdf, name, 8 * maxAssetBytes);
    if (!printed)
        return printed;
    const auto marked = withBookmarks(*printed, log.bookmarks);
    if (!marked)
        job.note(
            {name, Tr::tr("It has no bookmarks, since Diglot cannot read what this version of Qt prints.")});
    return marked.value_or(*printed);
}

} // namespace diglot
