// A PDF is printed by diglot-pdf, from one HTML file that lays itself out on numbered sheets.
#include "publish/book_printer.h"
#include "publish/site_html.h"
#include "render/diagrams.h"
#include "render/page_words.h"
#include "render/safe_urls.h"
#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QTemporaryDir>

namespace diglot {
namespace {

const QStringList bookAssets{"book.css", "book_fitting.js", "book_cutting.js", "book.js"};

class Book {
public:
    Book(ExportJob& job, QList<Language> languages)
        : job_(job), languages_(std::move(languages)), navigation_(Navigation::of(job, languages_.first())) {
        // With facing columns, a page that only the second language has comes last.
        for (Index number = 0; number < job.pages.size(); ++number) {
            const ExportedPage& each = job.pages.at(number);
            if (each.has[languages_.first()] || each.has[languages_.last()])
                numbers_.insert(each.page, number);
            if (numbers_.contains(each.page) && !navigation_.itemOfPage.contains(number))
                navigation_.items.append(
                    {titleIn(job.project.pages, *each.page, languages_.last()), number, 0, 1});
        }
    }

    Index pageCount() const { return numbers_.size(); }
    QString fileName() const {
        return languages_.size() > 1 ? u"book.pdf"_s : "book-" + languageCode(languages_.first()) + ".pdf";
    }

    QString html() {
        const Language language = languages_.first();
        QString contents;
        QString chapters;
        for (const Navigation::Item& item : navigation_.items.mid(1)) {
            const QString indent = QString::number(std::min(item.depth, 4));
            if (item.page < 0) {
                contents +=
                    u"<p class=\"entry level-%1 folder\">%2</p>\n"_s.arg(indent, item.title.toHtmlEscaped());
            } else if (job_.advance()) {
                contents += u"<a class=\"entry level-%1\" href=\"#chapter-%2\"><span>%3</span></a>\n"_s.arg(
                    indent, QString::number(item.page), item.title.toHtmlEscaped());
                chapters +=
                    u"<section id=\"chapter-%1\">\n"_s.arg(item.page) + chapter(item.page) + "</section>\n";
            }
        }
        const QString title = numbers_.size() == 1          ? navigation_.items.last().title
                              : navigation_.title.isEmpty() ? pageWord("documentation", language)
                                                            : navigation_.title;
        const QString front = numbers_.size() == 1 ? QString()
                                                   : "<section id=\"contents\"><h1>" + title.toHtmlEscaped() +
                                                         "</h1><h2>" + pageWord("book contents", language) +
                                                         "</h2>\n" + contents + "</section>\n";
        return htmlDocument(
            title, language,
            htmlHead("book.html",
                     QStringList{"page.css", "katex/katex.min.css", "katex/katex.min.js", "formulas.js"} +
                         diagramScriptsFor(chapters) + bookAssets),
            (languages_.size() > 1 ? "<div id=\"book\" class=\"wide\">\n" : "<div id=\"book\">\n") + front +
                chapters + "</div>\n");
    }

    std::set<QString> files;

private:
    static QString prefixOf(Index page, Language language) {
        return u"p%1%2-"_s.arg(page).arg(languageCode(language));
    }

    QString chapter(Index number) {
        ExportedPage exported = job_.pages.at(number);
        for (const Language language : bothLanguages)
            exported.has[language] = exported.has[language] && languages_.contains(language);
        const auto link = [this](Language, const Page& page, Language language, const QString& anchor) {
            const Index target = numbers_.value(&page, -1);
            language = languages_.contains(language) ? language : languages_.first();
            if (target < 0 || !job_.pages.at(target).has[language])
                return QString();
            return anchor.isEmpty() ? u"book.html#chapter-%1"_s.arg(target)
                                    : "book.html#" + prefixOf(target, language) + urlEncoded(anchor);
        };
        python::Library library = job_.project.library();
        const RenderedPage rendered =
            RenderedPage::of(job_, library, exported, link,
                             [](Language, const QString& file) { return urlEncoded(assetPath(file)); });
        files.insert(rendered.files.begin(), rendered.files.end());
        // All pages share one file here, so their anchors are told apart. A quotation mark in text is
        // escaped.
        const auto part = [&](Language language, Index begin, Index end) {
            QString html;
            for (const HtmlBlock& block : rendered.blocks[language].mid(begin, end - begin))
                html += block.html + u'\n';
            const QString prefix = prefixOf(number, language);
            return html.replace(" id=\"", " id=\"" + prefix)
                .replace(" href=\"#", " href=\"#" + prefix)
                .replace(" href=\"book.html#", " href=\"#");
        };
        QString html =
            exported.status.review == ReviewState::Approved
                ? QString()
                : "<p class=\"unapproved\">" + pageWord("unapproved", languages_.first()) + "</p>\n";
        if (languages_.size() == 1)
            return html + part(languages_.first(), 0, rendered.blocks[languages_.first()].size());
        PerLanguage<Index> begin;
        QList<PerLanguage<Index>> ends = rendered.rows.mid(1);
        ends.append(PerLanguage<Index>{rendered.blocks.chinese.size(), rendered.blocks.english.size()});
        for (const PerLanguage<Index>& end : std::as_const(ends)) {
            html += "<div class=\"facing\"><div lang=\"zh-CN\">" +
                    part(Language::Chinese, begin.chinese, end.chinese) + "</div><div lang=\"en\">" +
                    part(Language::English, begin.english, end.english) + "</div></div>\n";
            begin = end;
        }
        return html;
    }

    ExportJob& job_;
    const QList<Language> languages_;
    Navigation navigation_;
    QHash<const Page*, Index> numbers_;
};

Result<QByteArray> printBook(ExportJob& job, const QString& printer, Book& book) {
    const QTemporaryDir folder;
    Result<> written =
        folder.isValid()
            ? Result<>()
            : Failure{folder.path(), Tr::tr("The folder cannot be written: %1").arg(folder.errorString())};
    const auto write = [&](const QString& path, const QByteArray& bytes) {
        written = written ? writeBytes(folder.filePath(path), path, bytes) : written;
    };
    job.announce(Tr::tr("Reading the pages…"));
    const QString html = book.html();
    write("book.html", html.toUtf8());
    // A PDF cannot hold downloads.
    std::erase_if(book.files, [](const QString& file) { return !isImageFile(file); });
    copyAssets(job, diagramScriptsFor(html) + bookAssets, book.files, write);
    if (!written || job.isStopped())
        return written ? Failure() : written.failure();
    const auto pdf = runPrinter(job, printer, folder.filePath("book.html"), book.fileName(), book.files);
    job.advance(book.pageCount());
    return pdf;
}

} // namespace

QString writeBooks(ExportJob& job) {
    const auto printer = findPrinter();
    if (!printer)
        job.stop(printer.failure());
    using enum Language;
    const bool isFacing = job.options.isFacing && !job.options.language;
    std::vector<Book> books;
    Index steps = 0;
    for (const QList<Language>& languages : isFacing ? QList<QList<Language>>{{Chinese, English}}
                                                     : QList<QList<Language>>{{Chinese}, {English}}) {
        // Each page is read, laid out and printed.
        steps += 3 * books.emplace_back(job, languages).pageCount();
    }
    job.expect(steps);
    QString first;
    for (Book& book : books) {
        if (book.pageCount() == 0 || job.isStopped())
            continue;
        const QString name = book.fileName();
        if (const auto pdf = printBook(job, *printer, book))
            job.write(name, *pdf);
        else
            job.stop(pdf.failure());
        first = first.isEmpty() ? name : first;
    }
    return first;
}

} // namespace diglot
