#include "markup/python_markdown/openings.h"

namespace diglot::python_markdown {
namespace {

struct Form {
    Opening opening;
    /// One of these is the first character of its text.
    QStringView initials;
    const bool Extensions::* extension;
    QRegularExpression pattern;
};

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression("\\A" + pattern + " *+\\z", QRegularExpression::UseUnicodePropertiesOption);
}

const std::vector<Form>& forms() {
    using enum Opening;
    static const QString classes = R"((?<classes>[\w-]++(?: ++[\w-]++)*+))";
    static const QString title = R"-( ++"(?<title>.*)")-";
    static const std::vector<Form> all{
        {Panel, u"!", &Extensions::admonitions, whole("(?<marker>!!!) ?" + classes + "(?:" + title + ")?")},
        {Panel, u"?", &Extensions::details,
         whole(R"((?<marker>\?\?\?\+?)(?= *+\S)(?: ?)" + classes + ")?(?:" + title + ")?")},
        {Panel, u"=", &Extensions::tabs, whole(R"((?<marker>===(?:\+!?|!\+?)?))" + title)},
        {Fenced, u"/", &Extensions::blocks,
         whole(R"( {0,3}(?<marker>/{3,}+) *+(?:(?<name>[\w-]++) *+(?:\| *+(?<title>.*+))?)?)")},
        {Docstring, u":#", &Extensions::docstrings,
         whole(R"((?<hashes>#{0,6}+)(?:(?<=#) ++)?(?<marker>:::) ?(?<name>\S++))")},
        {Macro, u"{", nullptr, whole(R"( {0,3}\{(?<sign>[%*!])(?<content>.+)\k<sign>\})")},
        {Heading, u"#", nullptr, whole("(?<hashes>#{1,6}+)(?<title>.*+)")},
        {Rule, u"-_*", nullptr, whole(R"( {0,3}(?<sign>[-_*]) {0,2}+(?:\k<sign> {0,2}+){2,}+)")},
        {Definition, u":", &Extensions::definitionLists, whole(" {0,3}(?<marker>:) {1,3}+(?<text>.*+)")},
        {Quote, u">", nullptr, whole(" {0,3}> ?(?<text>.*+)")},
        {Footnote, u"[", &Extensions::footnotes,
         whole(R"( {0,3}(?<marker>\[\^(?<name>[^\]]*+)\]:) *+(?<text>.*+))")},
        {Abbreviation, u"*", &Extensions::abbreviations,
         whole(R"(\*\[(?<name>[^\\\]]*+)\] ?: *+(?<text>.*+))")},
        {Address, u"[", nullptr,
         whole(R"-( {0,3}\[(?<name>[^\[\]]*+)\]: *+(?<text>\S++) *+(?:".*"|'.*'|\(.*\))?)-")}};
    return all;
}

} // namespace

std::pair<Opening, QRegularExpressionMatch> openingOf(const Row& row, const Extensions& extensions) {
    const Index indent = row.indent();
    if (indent >= std::min(tabWidth, row.text().size()))
        return {Opening::None, {}};
    for (const Form& form : forms()) {
        if (!form.initials.contains(row.text()[indent]) || (form.extension && !(extensions.*form.extension)))
            continue;
        if (const auto match = form.pattern.matchView(row.text()); match.hasMatch())
            return {form.opening, match};
    }
    return {Opening::None, {}};
}

std::optional<ListMarker> ListMarker::of(const Row& row) {
    const QStringView text = row.text();
    const Index indent = row.indent();
    Index end = indent;
    while (end < text.size() && text[end].isDigit())
        ++end;
    if (end + 1 >= text.size() || text[end + 1] != u' ' ||
        !(end > indent ? text[end] == u'.' : QStringView(u"*+-").contains(text[end])))
        return {};
    return ListMarker{text.sliced(indent, end + 1 - indent), indent, end + 1 + row.from(end + 1).indent()};
}

IndexedRows::IndexedRows(RowSpan rows, const Extensions& extensions) {
    for (const Row& row : rows) {
        if (const Opening opening = openingOf(row, extensions).first; opening != Opening::None)
            rows_[size_t(opening)].append(&row);
    }
}

Index IndexedRows::find(Opening opening, RowSpan part) const {
    const QList<const Row*>& rows = rows_[size_t(opening)];
    const auto next = std::ranges::lower_bound(rows, part.data());
    return next == rows.end() || *next >= part.data() + part.size() ? -1 : *next - part.data();
}

} // namespace diglot::python_markdown
