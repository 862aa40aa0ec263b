// A PDF is printed by diglot-pdf, from one HTML file that lays itself out on numbered sheets.
#include "publish/book/book_printer.h"
#include "publish/site_html.h"
#include "render/diagrams.h"
#include "render/element_writer.h"
#include "render/page_words.h"
#include "render/safe_urls.h"
#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace diglot {
namespace {

const QStringList bookAssets{"book.css",          "book_fitting.js", "book_cutting.js",
                             "book_levelling.js", "book_marks.js",   "book.js"};

class Book {
public:
    Book(ExportJob& job, QList<Language> languages)
        : job_(job), languages_(std::move(languages)),
          navigation_(Navigation::of(job, languages_.first(),
                                     languages_.size() > 1 ? Navigation::AllPages : Navigation::OwnPages)),
          second_(languages_.size() > 1 ? Navigation::of(job, languages_.last()) : navigation_) {
        for (Index number = 0; number < job.pages.size(); ++number) {
            if (navigation_.itemOfPage.contains(number))
                numbers_.insert(job.pages.at(number).page, number);
        }
    }

    Index pageCount() const { return numbers_.size(); }
    QString fileName() const {
        return languages_.size() > 1 ? u"book.pdf"_s : "book-" + languageCode(languages_.first()) + ".pdf";
    }

    QString html() {
        const Language language = languages_.first();
        const bool isOnePage = numbers_.size() == 1;
        const QString title = isOnePage ? navigation_.items.last().title : nameIn(language);
        QString contents;
        QString chapters;
        QJsonArray bookmarks;
        for (const Navigation::Item& item : navigation_.items.mid(1)) {
            if (item.page >= 0 || !isOnePage)
                bookmarks.append(QJsonObject{{"depth", item.depth}, {"title", item.title}});
            contents += contentsEntry(item);
            if (item.page < 0 || !job_.advance())
                continue;
            const QString part = navigation_.items.at(item.parent).title;
            const bool beginsPart = chapters.isEmpty() || bookmarks.size() > 1;
            chapters += sectionTag(!beginsPart && runsOn(item) ? " class=\"runs-on\"" : "",
                                   part.isEmpty() && !isOnePage ? title : part, item.title,
                                   std::exchange(bookmarks, {})) +
                        chapter(item.page) + "</section>\n";
        }
        const QString heading = pageWord("book contents", language);
        const QString front = isOnePage ? QString()
                                        : cover() +
                                              sectionTag(" id=\"contents\"", title, heading,
                                                         {QJsonObject{{"depth", 1}, {"title", heading}}}) +
                                              "<h1>" + heading + "</h1>\n" + contents + "</section>\n";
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

    // The running head of its sheets has `part` on the left and `title` on the right.
    static QString sectionTag(const char* attributes, const QString& part, const QString& title,
                              const QJsonArray& bookmarks) {
        return u"<section"_s + attributes + htmlAttribute("data-part", part) +
               htmlAttribute("data-title", title) +
               htmlAttribute("data-bookmarks",
                             QString::fromUtf8(QJsonDocument(bookmarks).toJson(QJsonDocument::Compact))) +
               ">\n";
    }

    const Navigation& navigationIn(Language language) const {
        return language == languages_.first() ? navigation_ : second_;
    }

    QString titleOf(Index page, Language language) const {
        const Navigation& listing = second_.itemOfPage.contains(page) ? navigationIn(language) : navigation_;
        return listing.items.at(listing.itemOfPage.value(page)).title;
    }

    QString nameIn(Language language) const {
        const QString title = navigationIn(language).title;
        return title.isEmpty() ? pageWord("documentation", language) : title;
    }

    QString cover() {
        QStringList names;
        QStringList editions;
        QString html = "<section id=\"cover\"><div>";
        if (isImageFile(navigation_.logo)) {
            files.insert(navigation_.logo);
            html += "<img alt=\"\"" + htmlAttribute("src", urlEncoded(assetPath(navigation_.logo))) + u'>';
        }
        for (const Language language : languages_) {
            if (const QString name = nameIn(language); !names.contains(name))
                html += u"<p class=\"name\" lang=\"%1\">%2</p>"_s.arg(
                    languageTag(language), names.emplace_back(name).toHtmlEscaped());
            editions.append(nativeName(language));
        }
        const MarkupSettings& settings = job_.project.sites.of(job_.pages.first().page->key()).markup;
        for (const QString& line :
             {settings.release.isEmpty() ? settings.version : settings.release, editions.join(" · ")})
            html += line.isEmpty() ? QString() : "<p class=\"edition\">" + line.toHtmlEscaped() + "</p>";
        return html + "</div></section>\n";
    }

    QString contentsEntry(const Navigation::Item& item) const {
        const QString level = QString::number(std::min(item.depth, 4));
        if (item.page < 0)
            return u"<p class=\"entry level-%1 folder\">%2</p>\n"_s.arg(level, item.title.toHtmlEscaped());
        const QString second = titleOf(item.page, languages_.last());
        return u"<a class=\"entry level-%1\" href=\"#chapter-%2\"><span>%3%4</span></a>\n"_s.arg(
            level, QString::number(item.page), item.title.toHtmlEscaped(),
            second == item.title ? QString() : "<i lang=\"en\">" + second.toHtmlEscaped() + "</i>");
    }

    // Most pages of an API are short, and a sheet for each would leave the book half empty.
    bool runsOn(const Navigation::Item& item) const {
        const Page& page = *job_.pages.at(item.page).page;
        return item.children.isEmpty() &&
               (page.kind == Page::ApiEntries || job_.project.pages.facts.value(page.key()).isStub);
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
        QString html = u"<div class=\"opening\" id=\"chapter-%1\">"_s.arg(number);
        if (exported.status.review != ReviewState::Approved)
            html += "<p class=\"unapproved\">" + pageWord("unapproved", languages_.first()) + "</p>";
        html += "</div>\n";
        // On a Markdown site, a page often has its title from the navigation alone.
        const auto title = [&](Language language) -> QString {
            const bool hasOwn = std::ranges::any_of(rendered.blocks[language], [](const HtmlBlock& block) {
                return block.html.contains(u"<h1") || block.html.contains(u"class=\"front-title");
            });
            return hasOwn || !exported.has[language] || numbers_.size() == 1
                       ? QString()
                       : "<div class=\"block\"><h1>" + titleOf(number, language).toHtmlEscaped() +
                             "</h1></div>\n";
        };
        if (const Language only = languages_.first(); languages_.size() == 1)
            return html + title(only) + part(only, 0, rendered.blocks[only].size());
        const auto row = [](const QString& chinese, const QString& english) -> QString {
            return chinese.isEmpty() && english.isEmpty()
                       ? QString()
                       : u"<div class=\"facing\"><div lang=\"zh-CN\">%1</div><div lang=\"en\">%2</div></div>\n"_s
                             .arg(chinese, english);
        };
        html += row(title(Language::Chinese), title(Language::English));
        PerLanguage<Index> begin;
        QList<PerLanguage<Index>> ends = rendered.rows.mid(1);
        ends.append(PerLanguage<Index>{rendered.blocks.chinese.size(), rendered.blocks.english.size()});
        for (const PerLanguage<Index>& end : std::as_const(ends)) {
            html += row(part(Language::Chinese, begin.chinese, end.chinese),
                        part(Language::English, begin.english, end.english));
            begin = end;
        }
        return html;
    }

    ExportJob& job_;
    const QList<Language> languages_;
    const Navigation navigation_;
    /// That of the second column, for its titles.
    const Navigation second_;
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
