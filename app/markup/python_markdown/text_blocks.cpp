// Paragraphs, headings, quotes, indented code and formulas.
#include "markup/python_markdown/block_reader.h"
#include "markup/python_markdown/github_differences.h"

namespace diglot::python_markdown {

Index BlockReader::readIndentedCode(RowSpan run) {
    const Index count = countIndented(run, tabWidth);
    if (count == 0)
        return 0;
    Rows rows;
    for (const Row& row : run.first(count)) {
        const Rows written = row.held < 0 ? Rows{row} : reading_.held[row.held].written;
        rows += dedented(written, written.first().text().size() - row.text().size() + tabWidth);
    }
    const Place place = placeOf(rows);
    if (Node* code = lastBlock(); code && code->get("continues") == u"code") {
        code->text += QString(blankLines_ + 1, u'\n') + textOf(rows);
        if (code->place.document == place.document)
            code->place.range.end = std::max(code->place.range.end, place.range.end);
    } else {
        parent_.add({Kind::LiteralBlock, place, textOf(rows)})
            .set("language", "text")
            .set("continues", "code");
    }
    return count;
}

// It must be the whole run.
Index BlockReader::readFormula(RowSpan run) {
    const QStringView first = run.front().text();
    const QStringView last = run.back().text().trimmed();
    const bool isDelimited = (first.startsWith(u"$$") && last.endsWith(u"$$")) ||
                             (first.startsWith(u"\\[") && last.endsWith(u"\\]"));
    const Index nameEnd = first.startsWith(u"\\begin{") ? first.indexOf(u'}') : -1;
    const bool isEnvironment = nameEnd > 0 && last.endsWith(u"\\end"_s + first.first(nameEnd + 1).sliced(6));
    if (!extensions_.formulas || !(isDelimited || isEnvironment) || (run.size() == 1 && last.size() < 5))
        return 0;
    const QString text = textOf(run).trimmed();
    Node& formula = parent_.add(
        {Kind::MathBlock, placeOf(run), isDelimited ? text.sliced(2).chopped(2).trimmed() : text});
    if (isEnvironment)
        formula.set("nowrap");
    return Index(run.size());
}

void BlockReader::addHeading(const Row& title, Place place, Index level) {
    Node& section = parent_.add({Kind::Section, place}).set("level", QString::number(level));
    section.add(reading_.prose(Kind::Title, {title})).place = place;
}

Index BlockReader::readUnderlinedHeading(RowSpan run) {
    const QStringView line = run.size() > 1 && run[1].indent() == 0 ? run[1].text().trimmed() : QStringView();
    if (line.isEmpty() || line.count(u'=') + line.count(u'-') < line.size() || run.front().held >= 0)
        return 0;
    addHeading(run.front(), placeOf(run.first(2)), line[0] == u'=' ? 1 : 2);
    return 2;
}

Index BlockReader::readHeading(const Row& row, const Match& match) {
    Row title = row.from(match.capturedStart("title"));
    while (title.text().endsWith(u'#') && !title.text().endsWith(u"\\#"))
        title.line.text.chop(1);
    addHeading(title, row.place(), match.capturedLength("hashes"));
    return 1;
}

// A quote goes on after a blank line, and takes the rest of its run with or without marks.
Index BlockReader::readQuote(RowSpan run) {
    static const QRegularExpression alert(R"(\A *+\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\] *+\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    Rows rows;
    for (const Row& row : run) {
        const auto [opening, match] = openingOf(row, extensions_);
        rows.append(opening == Opening::Quote ? row.from(match.capturedStart("text")) : row);
    }
    if (const auto match = alert.matchView(rows.first().text()); match.hasMatch() && extensions_.alerts) {
        const QString type = match.captured(1).toLower();
        reading_.context.mark(rows.takeFirst().place(), Mark::Keyword);
        parent_.add({Kind::Admonition, placeOf(run)})
            .set("type", type)
            .set("label", type.left(1).toUpper() + type.mid(1));
    } else if (!lastBlock() || lastBlock()->kind != Kind::BlockQuote) {
        parent_.add({Kind::BlockQuote, placeOf(run)});
    }
    read(reading_, rows, *lastBlock());
    return Index(run.size());
}

Index BlockReader::readParagraph(RowSpan run) {
    const Row& first = run.front();
    followsFootnote_ = false;
    warnOfJoinedBlock(reading_, run, parent_);
    if (run.size() == 1 && first.text().trimmed() == u"[TOC]") {
        parent_.add({Kind::Unknown, first.place()}).set("name", "TOC");
        return 1;
    }
    // Code ends a paragraph, and a node has its place in one document.
    for (auto begin = run.begin(); begin != run.end();) {
        if (begin->held >= 0) {
            parent_.children += reading_.held[begin++->held].nodes;
            continue;
        }
        const auto end = std::find_if(begin, run.end(), [begin](const Row& row) {
            return row.held >= 0 || row.line.source->document != begin->line.source->document;
        });
        parent_.add(reading_.prose(Kind::Paragraph, Rows(begin, end)));
        begin = end;
    }
    return Index(run.size());
}

} // namespace diglot::python_markdown
