#include "bilingual/glossary.h"

#include "bilingual/block_content.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

enum Column : quint8 { English, Chinese, Banned, Note };

Result<QList<QStringList>> readRows(const QString& text, QChar separator, const QString& path) {
    QList<QStringList> rows{{QString()}};
    Index openQuote = -1;
    for (Index at = 0; at < text.size(); ++at) {
        QString& cell = rows.last().last();
        if (text[at] == u'"' && openQuote >= 0 && QStringView(text).sliced(at).startsWith(u"\"\""))
            cell += text[at++];
        else if (text[at] == u'"' && (openQuote >= 0 || cell.trimmed().isEmpty()))
            openQuote = openQuote >= 0 ? -1 : at;
        else if (text[at] == separator && openQuote < 0)
            rows.last().append(QString());
        else if (text[at] == u'\n' && openQuote < 0)
            rows.append({QString()});
        else
            cell += text[at];
    }
    if (openQuote >= 0)
        return Failure{path, Tr::tr("A quotation mark opens a cell here, and nothing closes it."),
                       QStringView(text).first(openQuote).count(u'\n') + 1};
    rows.removeIf([](const QStringList& row) { return row.join(QString()).trimmed().isEmpty(); });
    return rows;
}

// -1 for a column that the row does not name.
std::array<Index, 4> columnsNamedBy(const QStringList& first) {
    static const std::array<QStringList, 4> titles{
        {{"en", "english", "term", "英文", "英语", "原文"},
         {"zh", "cn", "zh_cn", "zh-cn", "chinese", "translation", "中文", "译文"},
         {"avoid", "banned", "forbidden", "禁用", "避免", "不推荐"},
         {"note", "notes", "comment", "备注", "说明"}}};
    std::array<Index, 4> columns{};
    for (size_t column = 0; column < titles.size(); ++column) {
        const auto found = std::ranges::find_if(
            first, [&](const QString& cell) { return titles[column].contains(cell.trimmed().toLower()); });
        columns[column] = found == first.end() ? -1 : found - first.begin();
    }
    return columns;
}

// By the header row if there is one, which is then taken out with any title above it.
std::array<Index, 4> columnsOf(QList<QStringList>& rows) {
    constexpr Index mostAboveHeader = 10;
    for (Index row = 0; row < std::min(rows.size(), mostAboveHeader); ++row) {
        if (const auto columns = columnsNamedBy(rows[row]); columns[English] >= 0 && columns[Chinese] >= 0) {
            rows.remove(0, row + 1);
            return columns;
        }
    }
    if (const auto columns = columnsNamedBy(rows.value(0)); columns[English] >= 0 || columns[Chinese] >= 0)
        return columns;
    return countHan(rows.value(0).value(0)) > 0 ? std::array<Index, 4>{1, 0, 2, 3}
                                                : std::array<Index, 4>{0, 1, 2, 3};
}

// Spreadsheets save "CSV" with tabs or semicolons too. The separator is the one that most lines have.
QChar separatorOf(const QString& text) {
    const QStringList lines = text.split(u'\n');
    return std::ranges::max({u'\t', u',', u';'}, {}, [&lines](QChar each) {
        return std::ranges::count_if(lines, [each](const QString& line) { return line.contains(each); });
    });
}

QStringList alternativesIn(const QString& cell) {
    static const QRegularExpression between(R"(\s*[|;；、,，\n]\s*)");
    return cell.trimmed().split(between, Qt::SkipEmptyParts);
}

} // namespace

Result<Glossary> Glossary::of(const Project& project) {
    QString path = project.settings.config.glossary;
    for (const char* usual : {"glossary.csv", "glossary.tsv", "docs/glossary.csv", "docs/glossary.tsv",
                              ".diglot/glossary.csv", ".diglot/glossary.tsv"})
        path = path.isEmpty() && project.files.isFile(usual) ? usual : path;
    const auto text = path.isEmpty() ? QString() : project.files.text(path);
    if (!text)
        return text.failure();
    auto rows = readRows(*text, extensionOf(path) == u"csv" ? separatorOf(*text) : QChar(u'\t'), path);
    if (!rows)
        return rows.failure();
    const auto columns = columnsOf(*rows);
    if (columns[English] < 0 || columns[Chinese] < 0)
        return Failure{path, Tr::tr("The first row must name the columns “english” and “chinese”."), 1};
    Glossary glossary;
    for (const QStringList& row : std::as_const(*rows))
        glossary.terms.append(
            {row.value(columns[English]).simplified(), alternativesIn(row.value(columns[Chinese])),
             alternativesIn(row.value(columns[Banned])), row.value(columns[Note]).trimmed()});
    return glossary;
}

} // namespace diglot
