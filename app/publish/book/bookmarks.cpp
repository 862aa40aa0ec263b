#include "publish/book/bookmarks.h"

#include "text/limits.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// Reads the dictionaries of a PDF that has no object streams.
class PdfObjects {
public:
    explicit PdfObjects(const QByteArray& pdf) : pdf_(pdf) {
        const Index last = pdf.lastIndexOf("startxref");
        tableOffset = last < 0 ? -1 : pdf.mid(last).simplified().split(' ').value(1).toLongLong();
        const QByteArray start = "xref\n0 ";
        if (tableOffset <= 0 || pdf.mid(tableOffset, start.size()) != start)
            return;
        entries_ = pdf.indexOf('\n', tableOffset + start.size()) + 1;
        trailer = QString::fromLatin1(pdf.mid(pdf.indexOf("trailer", entries_)));
    }

    Range rangeOf(Index object) const {
        constexpr Index entrySize = 20, offsetSize = 10;
        const Index at = object > 0 ? pdf_.mid(entries_ + entrySize * object, offsetSize).toLongLong() : 0;
        const QByteArray start = QByteArray::number(object) + " 0 obj\n";
        return pdf_.mid(at, start.size()) == start ? Range{at + start.size(), pdf_.indexOf("\nendobj", at)}
                                                   : Range();
    }

    QString textOf(Index object) const {
        const Range range = rangeOf(object);
        return range.isEmpty() ? QString() : QString::fromLatin1(pdf_.mid(range.begin, range.size()));
    }

    static Index numberAfter(const QString& key, const QString& dictionary) {
        return QRegularExpression(key + " (\\d+)").match(dictionary).captured(1).toLongLong();
    }

    /// The pages under a node of the page tree, in order.
    QList<Index> pagesUnder(Index node, int depth = 0) const {
        static const QRegularExpression kids(R"(/Kids \[([^\]]*)\])");
        static const QRegularExpression reference(R"((\d+) 0 R)");
        const auto match = kids.match(textOf(node));
        if (!match.hasMatch() || depth > maxNesting)
            return {node};
        QList<Index> pages;
        for (const auto& kid : reference.globalMatch(match.captured(1)))
            pages += pagesUnder(kid.captured(1).toLongLong(), depth + 1);
        return pages;
    }

    Index tableOffset = 0;
    /// Empty if the file cannot be read.
    QString trailer;

private:
    const QByteArray& pdf_;
    Index entries_ = 0;
};

QString pdfString(const QString& text) {
    QString hex = "<FEFF";
    for (const QChar each : text)
        hex += u"%1"_s.arg(int(each.unicode()), 4, 16, QChar(u'0'));
    return hex + u'>';
}

// The outline itself is the object `first`, and each bookmark the next.
QStringList outlineObjects(const QList<Bookmark>& bookmarks, const QList<Index>& pages, int height,
                           Index first) {
    const auto link = [first](const char* key, Index item) {
        return u"/%1 %2 0 R"_s.arg(QLatin1StringView(key)).arg(first + item);
    };
    QStringList objects{"/Type /Outlines"};
    QList<QList<Index>> children(bookmarks.size() + 1);
    QList<Index> open{0};
    for (const Bookmark& bookmark : bookmarks) {
        while (open.size() > 1 && bookmarks[open.last() - 1].depth >= bookmark.depth)
            open.removeLast();
        const Index item = objects.size();
        objects.append(u"/Title %1/Dest [%2 0 R /XYZ null %3 null]"_s.arg(pdfString(bookmark.title))
                           .arg(pages.value(bookmark.sheet, pages.last()))
                           .arg(height - bookmark.drop) +
                       link("Parent", open.last()));
        QList<Index>& siblings = children[open.last()];
        if (!siblings.isEmpty()) {
            objects[siblings.last()] += link("Next", item);
            objects[item] += link("Prev", siblings.last());
        }
        siblings.append(item);
        open.append(item);
    }
    for (Index item = 0; item < objects.size(); ++item) {
        // A negative count keeps a bookmark closed.
        if (const QList<Index>& below = children.at(item); !below.isEmpty())
            objects[item] += link("First", below.first()) + link("Last", below.last()) + "/Count " +
                             QString::number(item == 0 ? below.size() : -below.size());
        objects[item] = "<<" + objects[item] + ">>";
    }
    return objects;
}

// Spaces take the place of the dates, so that no object moves.
void blankDates(QByteArray& pdf, Range information) {
    static const QRegularExpression date(R"((?<=\n)/(Creation|Mod)Date \(D:[^)]*\))");
    for (const auto& match :
         date.globalMatch(QString::fromLatin1(pdf.mid(information.begin, information.size()))))
        std::fill_n(pdf.begin() + information.begin + match.capturedStart(), match.capturedLength(), ' ');
}

} // namespace

std::optional<QByteArray> withBookmarks(QByteArray pdf, const QList<Bookmark>& bookmarks) {
    const PdfObjects objects(pdf);
    const Index root = PdfObjects::numberAfter("/Root", objects.trailer);
    const Index information = PdfObjects::numberAfter("/Info", objects.trailer);
    const Index first = PdfObjects::numberAfter("/Size", objects.trailer);
    const QString catalogue = objects.textOf(root);
    const QList<Index> pages = objects.pagesUnder(PdfObjects::numberAfter("/Pages", catalogue));
    const Index height = PdfObjects::numberAfter(R"(/MediaBox \[0 0 [\d.]+)", objects.textOf(pages.value(0)));
    if (!catalogue.endsWith(u">>") || height == 0 || information == 0)
        return {};
    blankDates(pdf, objects.rangeOf(information));
    QString table = "xref\n";
    const auto append = [&](Index number, const QString& object) {
        table += u"%1 00000 n \n"_s.arg(pdf.size() + 1, 10, 10, QChar(u'0'));
        pdf += u"\n%1 0 obj\n%2\nendobj"_s.arg(QString::number(number), object).toLatin1();
    };
    table += u"%1 1\n"_s.arg(root);
    append(root, catalogue.chopped(2) + u"\n/Outlines %1 0 R\n/PageMode /UseOutlines>>"_s.arg(first));
    const QStringList outline = outlineObjects(bookmarks, pages, int(height), first);
    table += u"%1 %2\n"_s.arg(first).arg(outline.size());
    for (Index at = 0; at < outline.size(); ++at)
        append(first + at, outline[at]);
    table += u"trailer\n<</Size %1\n/Root %2 0 R\n/Info %3 0 R\n/Prev %4>>\nstartxref\n%5\n"_s
                 .arg(first + outline.size())
                 .arg(root)
                 .arg(information)
                 .arg(objects.tableOffset)
                 .arg(pdf.size() + 1);
    return pdf.append('\n').append(table.toLatin1()).append("%%EOF\n");
}

} // namespace diglot
