// The blocks that are not shown where they stand: footnotes, abbreviations, addresses, and requests to
// plugins.
#include "markup/python_markdown/block_reader.h"

namespace diglot::python_markdown {
namespace {

void addOptions(Reading& reading, RowSpan rows, Node& request) {
    if (rows.empty())
        return;
    request.set("yaml", textOf(dedented(rows, tabWidth)));
    if (const Place place = placeOf(rows); place.document == request.place.document)
        request.place.range.end = std::max(request.place.range.end, place.range.end);
    for (const Row& row : rows)
        reading.context.mark(row.place(), Mark::Option);
}

} // namespace

Index BlockReader::readDocstringRequest(RowSpan run, const Match& match) {
    const Row& row = run.front();
    reading_.mark(row, match.capturedView("marker"), Mark::Keyword);
    reading_.mark(row, match.capturedView("name"), Mark::Argument);
    Node& request = parent_.add({Kind::Autodoc, row.place()});
    request.set("fullname", match.captured("name"))
        .set("name", match.captured("name"))
        .set("mkdocstrings")
        .set("unseen-anchors");
    if (match.capturedLength("hashes") > 0)
        request.set("heading-level", QString::number(match.capturedLength("hashes")));
    const Index count = countIndented(run.subspan(1), tabWidth);
    addOptions(reading_, run.subspan(1, count), request);
    return 1 + count;
}

// The options of `:::`, and more paragraphs of a footnote, may come after a blank line.
Index BlockReader::continueDeclaration(RowSpan run) {
    if (run.front().indent() < tabWidth) {
        followsFootnote_ = false;
        return 0;
    }
    const QStringView first = run.front().text().trimmed();
    const bool areOptions = lastBlock() && lastBlock()->kind == Kind::Autodoc && !lastBlock()->has("yaml") &&
                            (first == u"options:" || first.startsWith(u"handler:"));
    if (!areOptions && !followsFootnote_)
        return 0;
    const RowSpan own = run.first(countIndented(run, tabWidth));
    if (areOptions) {
        addOptions(reading_, own, *lastBlock());
    } else {
        Node footnote = reading_.footnotes.takeLast();
        read(reading_, dedented(own, tabWidth), footnote);
        reading_.footnotes.append(std::move(footnote));
    }
    return Index(own.size());
}

// A line such as `{% name argument %}` is for a plugin or a hook, which may write anything there.
Index BlockReader::readMacro(const Row& row, const Match& match) {
    reading_.context.mark(row.place(), Mark::Keyword);
    parent_.add({Kind::Unknown, row.place()})
        .set("name", match.captured("content").trimmed())
        .set("unseen-anchors");
    return 1;
}

Index BlockReader::readFootnote(RowSpan run, const Match& match) {
    const Row& row = run.front();
    const Index next = index_.find(Opening::Footnote, run.subspan(1));
    const RowSpan rest = run.subspan(1, next < 0 ? std::dynamic_extent : size_t(next));
    reading_.mark(row, match.capturedView("marker"), Mark::Punctuation);
    Node footnote(Kind::Footnote, row.place());
    footnote.set("auto")
        .addName(normalizedName(match.captured("name")))
        .set("anchor", "fn:" + match.captured("name"));
    read(reading_, Rows{row.from(match.capturedStart("text"))} + dedented(rest, tabWidth), footnote);
    reading_.footnotes.append(std::move(footnote));
    reading_.footnoteNames.insert(normalizedName(match.captured("name")));
    followsFootnote_ = true;
    return 1 + Index(rest.size());
}

Index BlockReader::readNamedText(Opening opening, const Row& row, const Match& match) {
    const QString name = match.captured("name").trimmed();
    QString text = match.captured("text").trimmed();
    if (opening == Opening::Abbreviation)
        reading_.abbreviations.insert(name, text);
    else
        reading_.addresses.insert(
            name.toLower(), text.startsWith(u'<') && text.endsWith(u'>') ? text.sliced(1).chopped(1) : text);
    // It has no node, since the list or quote before it goes on after it.
    reading_.context.mark(row.place(), Mark::Punctuation);
    return 1;
}

} // namespace diglot::python_markdown
