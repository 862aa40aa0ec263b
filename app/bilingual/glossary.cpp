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
    static const auto whole = [](const char* titles) {
        return QRegularExpression(u"\\A(?:%1)\\z"_s.arg(titles), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array titles{
        whole(
            R"(en(?:[-_]us)?|(?:english|source)(?: (?:terms?|name|text|word))?|terms?|words?|(?:英文|英语)(?:术语|名称?|原文|词汇|单词|全称)?|原文|原词|源语言?)"),
        whole(
            R"(zh(?:[-_](?:cn|hans))?|cn|(?:(?:simplified )?chinese|target)(?: (?:terms?|name|text|word|translation))?|translation|(?:简体)?(?:中文|汉语)(?:术语|名称?|翻译|译文|译名|译法|词汇)?|(?:推荐|建议|标准)?(?:译文|译名|译法|翻译)|目标语言?)"),
        whole(R"(avoid|banned|forbidden|do not use|(?:禁用|避免|不推荐|错误)(?:词|使用|的?译法|的?翻译)?)"),
        whole(R"(notes?|comments?|remarks?|description|definition|备注|说明|注释|释义|解释)")};
    std::array<Index, 4> columns{};
    for (size_t column = 0; column < titles.size(); ++column) {
        const auto found = std::ranges::find_if(
            first, [&](const QString& cell) { return titles[column].match(cell.simplified()).hasMatch(); });
        columns[column] = found == first.end() ? -1 : found - first.begin();
    }
    return columns;
}

// A term is in Latin letters. Beside it stands Chinese, the same name again, or nothing.
bool isTermRow(const QStringList& row) {
    const QString first = row.value(0).trimmed();
    const QString second = row.value(1).trimmed();
    const auto isEnglish = [](const QString& cell) {
        return countHan(cell) == 0 && std::ranges::any_of(cell, [](QChar each) { return each.isLetter(); });
    };
    return row.isEmpty() ||
           (isEnglish(first) && (countHan(second) > 0 || second.isEmpty() || second == first)) ||
           (countHan(first) > 0 && isEnglish(second));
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
    if (!isTermRow(rows.value(0)))
        return {-1, -1, -1, -1};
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
