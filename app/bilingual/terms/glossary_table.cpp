#include "bilingual/terms/glossary_table.h"

#include "bilingual/block_content.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

constexpr std::array glossaryColumnNames{"english", "chinese", "avoid", "note"};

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

// Spreadsheets save "CSV" with tabs or semicolons too. The separator is the one that most lines have.
QChar separatorOf(const QString& text) {
    const QStringList lines = text.split(u'\n');
    return std::ranges::max({u'\t', u',', u';'}, {}, [&lines](QChar each) {
        return std::ranges::count_if(lines, [each](const QString& line) { return line.contains(each); });
    });
}

QList<GlossaryTable::Cells> trimmedCellsOf(const QList<GlossaryTable::Line>& lines) {
    QList<GlossaryTable::Cells> all;
    for (const GlossaryTable::Line& line : lines) {
        for (QString& cell : all.emplace_back(line.cells))
            cell = cell.trimmed();
    }
    std::ranges::sort(all);
    return all;
}

} // namespace

Result<GlossaryTable> GlossaryTable::of(const Project& project) {
    QString path = project.settings.config.glossary;
    for (const char* usual : {"glossary.csv", "glossary.tsv", "docs/glossary.csv", "docs/glossary.tsv",
                              ".diglot/glossary.csv", ".diglot/glossary.tsv"})
        path = path.isEmpty() && project.files.isFile(usual) ? usual : path;
    if (path.isEmpty()) {
        GlossaryTable table = *read(".diglot/glossary.csv", "english,chinese,avoid,note\n");
        table.exists_ = false;
        return table;
    }
    const auto text = project.files.text(path);
    return text ? read(path, *text) : text.failure();
}

Result<GlossaryTable> GlossaryTable::read(const QString& path, const QString& text) {
    GlossaryTable table;
    table.path_ = path;
    table.text_ = text;
    table.separator_ = extensionOf(path) != u"csv" ? QChar(u'\t')
                       : text.trimmed().isEmpty()  ? QChar(u',')
                                                   : separatorOf(text);
    if (const auto rows = table.readRows(); !rows)
        return rows.failure();
    table.findColumns();
    if (table.columns_[English] < 0 || table.columns_[Chinese] < 0)
        return Failure{path, Tr::tr("The first row must name the columns “english” and “chinese”."), 1};
    return table;
}

Result<> GlossaryTable::readRows() {
    rows_.append(Row(1));
    Index openQuote = -1;
    for (Index at = 0; at < text_.size(); ++at) {
        if (openQuote < 0 && (text_[at] == separator_ || text_[at] == u'\n')) {
            (text_[at] == u'\n' ? rows_.emplace_back() : rows_.last()).append(Cell{{}, {at + 1, at + 1}});
            continue;
        }
        Cell& cell = rows_.last().last();
        if (text_[at] == u'"' && openQuote >= 0 && QStringView(text_).sliced(at).startsWith(u"\"\""))
            cell.value += text_[at++];
        else if (text_[at] == u'"' && (openQuote >= 0 || cell.value.trimmed().isEmpty()))
            openQuote = openQuote >= 0 ? -1 : at;
        else
            cell.value += text_[at];
        cell.range.end = at + 1;
    }
    if (openQuote >= 0)
        return Failure{path_, Tr::tr("A quotation mark opens a cell here, and nothing closes it."),
                       QStringView(text_).first(openQuote).count(u'\n') + 1};
    rows_.removeIf([](const Row& row) {
        return std::ranges::all_of(row, [](const Cell& cell) { return cell.value.trimmed().isEmpty(); });
    });
    return {};
}

// By the header row if there is one, which is then taken out with any title above it.
void GlossaryTable::findColumns() {
    constexpr Index mostAboveHeader = 10;
    const auto valuesOf = [this](Index row) {
        QStringList values;
        for (const Cell& cell : rows_.value(row))
            values.append(cell.value);
        return values;
    };
    for (Index row = 0; row < std::min(rows_.size(), mostAboveHeader); ++row) {
        columns_ = columnsNamedBy(valuesOf(row));
        if (columns_[English] >= 0 && columns_[Chinese] >= 0) {
            header_ = rows_[row];
            rows_.remove(0, row + 1);
            return;
        }
    }
    const QStringList first = valuesOf(0);
    columns_ = columnsNamedBy(first);
    if (columns_[English] < 0 && columns_[Chinese] < 0 && isTermRow(first))
        columns_ = countHan(first.value(0)) > 0 ? std::array<Index, 4>{1, 0, 2, 3}
                                                : std::array<Index, 4>{0, 1, 2, 3};
}

QList<GlossaryTable::Line> GlossaryTable::lines() const {
    QList<Line> all;
    for (Index number = 0; number < rows_.size(); ++number) {
        Line& line = all.emplace_back(Line{{}, number});
        for (size_t column = 0; column < columns_.size(); ++column)
            line.cells[column] = rows_[number].value(columns_[column]).value.trimmed();
    }
    return all;
}

QStringList GlossaryTable::alternativesIn(const QString& cell) {
    static const QRegularExpression between(R"(\s*[|;；、,，\n]\s*)");
    return cell.trimmed().split(between, Qt::SkipEmptyParts);
}

QString GlossaryTable::spelled(const QString& value, bool wasQuoted) const {
    return wasQuoted || value.contains(separator_) || value.contains(u'"') || value.contains(u'\n')
               ? QString(u'"' + QString(value).replace("\"", "\"\"") + u'"')
               : value;
}

QList<Edit> GlossaryTable::editsOfRow(const Row& row, const QMap<Index, QString>& values) const {
    QList<Edit> edits;
    QString added;
    Index count = row.size();
    for (const auto& [position, value] : values.asKeyValueRange()) {
        if (value == row.value(position).value.trimmed())
            continue;
        if (position >= row.size()) {
            added += QString(position + 1 - std::exchange(count, position + 1), separator_) + spelled(value);
            continue;
        }
        // Spaces that line the columns up stay.
        const QStringView written = row[position].range.of(text_).trimmed();
        const Index begin = written.isEmpty() ? row[position].range.end : written.data() - text_.constData();
        edits.append({{begin, begin + written.size()}, spelled(value, written.startsWith(u'"'))});
    }
    const Index end = row.last().range.end;
    if (!edits.isEmpty() && edits.last().range.end == end)
        edits.last().text += added;
    else if (!added.isEmpty())
        edits.append({{end, end}, added});
    return edits;
}

Result<WorkspaceEdit> GlossaryTable::editTo(const QList<Line>& wanted) const {
    Index width = header_.size();
    for (const Row& row : rows_)
        width = std::max(width, row.size());
    auto columns = columns_;
    QMap<Index, QString> titles;
    for (const Column column : {Banned, Note}) {
        if (columns[column] < 0 &&
            std::ranges::any_of(
                wanted, [column](const Line& line) { return !line.cells[column].trimmed().isEmpty(); })) {
            columns[column] = width++;
            titles.insert(columns[column], glossaryColumnNames[column]);
        }
    }
    QList<Edit> edits = titles.isEmpty() ? QList<Edit>() : editsOfRow(header_, titles);
    QSet<Index> kept;
    QString appended;
    for (const Line& line : wanted) {
        QMap<Index, QString> values;
        for (size_t column = 0; column < columns.size(); ++column) {
            if (columns[column] >= 0)
                values.insert(columns[column], line.cells[column].trimmed());
        }
        kept.insert(line.number);
        if (line.number >= 0) {
            edits += editsOfRow(rows_[line.number], values);
            continue;
        }
        QStringList cells(std::max<Index>(width, 2));
        for (const auto& [position, value] : values.asKeyValueRange()) {
            if (!value.isEmpty()) {
                cells.resize(std::max(cells.size(), position + 1));
                cells[position] = spelled(value);
            }
        }
        appended += cells.join(separator_) + u'\n';
    }
    for (Index number = 0; number < rows_.size(); ++number) {
        if (!kept.contains(number))
            edits.append(Edit{{rows_[number].first().range.begin,
                               std::min(rows_[number].last().range.end + 1, text_.size())},
                              {}});
    }
    QString after = withEdits(text_, edits);
    if (!appended.isEmpty())
        after += after.isEmpty() || after.endsWith(u'\n') ? appended : QString(u'\n' + appended.chopped(1));
    if (after == text_)
        return WorkspaceEdit();
    // Without a header, the first row decides which column is which.
    if (const auto result = read(path_, after);
        !result || trimmedCellsOf(result->lines()) != trimmedCellsOf(wanted))
        return Failure{
            path_,
            Tr::tr(
                "The terms would not be read back as they were written. Give the file a first row that names the columns “english” and “chinese”.")};
    return WorkspaceEdit{{path_, exists_ ? std::optional(text_) : std::nullopt, after}};
}

Result<WorkspaceEdit> GlossaryTable::editToAdd(const Cells& term) const {
    QList<Line> all = lines();
    const auto known = std::ranges::find_if(all, [&term](const Line& line) {
        return line.cells[English].simplified().compare(term[English].simplified(), Qt::CaseInsensitive) == 0;
    });
    if (known == all.end())
        return editTo(all << Line{term});
    for (const Column column : {Chinese, Banned}) {
        QString& cell = known->cells[column];
        for (const QString& word : alternativesIn(term[column])) {
            if (!alternativesIn(cell).contains(word))
                cell += cell.isEmpty() ? word : QString(u'|' + word);
        }
    }
    if (QString& note = known->cells[Note]; !note.contains(term[Note].trimmed()))
        note += u' ' + term[Note].trimmed();
    return editTo(all);
}

} // namespace diglot
