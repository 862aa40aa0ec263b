#include "markup/python_markdown/attribute_lists.h"
#include "markup/python_markdown/github_differences.h"
#include "markup/python_markdown/inline_text.h"
#include "markup/python_markdown/stages.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

struct Fence {
    /// The spaces and quote marks before it.
    QStringView margin;
    QStringView marker;
    QString language;
    AttributeList options;
};

Index marginOf(QStringView line, Index longest) {
    Index size = 0;
    while (size < std::min(line.size(), longest) && (line[size] == u' ' || line[size] == u'>'))
        ++size;
    return size;
}

// With anything else on its line, a fence is text.
std::optional<Fence> fenceAt(const Row& row, const Extensions& extensions) {
    static const QRegularExpression opening(
        R"-(\A(`{3,}+|~{3,}+)(?: *+\.?([\w#.+-]++)(?= |\z))? *+(?:\{(.*)\}|((?:(?:title|linenums|hl_lines)(?:="[^"]*+"|='[^']*+')?(?: ++|\z))*+)) *+\z)-",
        QRegularExpression::UseUnicodePropertiesOption);
    const Index margin = extensions.superfences ? marginOf(row.text(), row.text().size()) : 0;
    const QStringView rest = row.text().sliced(margin);
    if (!rest.startsWith(u"```") && !rest.startsWith(u"~~~"))
        return {};
    const auto match = opening.matchView(rest);
    if (!match.hasMatch())
        return {};
    Fence fence{row.text().first(margin), match.capturedView(1), match.captured(2),
                AttributeList::of(match.capturedView(match.hasCaptured(3) ? 3 : 4))};
    if (fence.language.isEmpty() && !fence.options.classes.isEmpty())
        fence.language = fence.options.classes.takeFirst();
    return fence;
}

enum class Standing : quint8 { Inside, Closing, Outside };

Standing standingOf(const Row& row, const Fence& fence) {
    const QStringView margin = row.text().first(marginOf(row.text(), fence.margin.size()));
    const QStringView rest = row.text().sliced(margin.size());
    if (margin.count(u'>') > fence.margin.count(u'>'))
        return Standing::Outside;
    if (rest.trimmed().isEmpty())
        return Standing::Inside;
    if (margin.size() < fence.margin.size())
        return Standing::Outside;
    return rest.startsWith(fence.marker) && rest.trimmed() == fence.marker ? Standing::Closing
                                                                           : Standing::Inside;
}

// `2 4-6` counts from 1, and the attribute from 0.
QString emphasizedLines(const QString& written, Index count) {
    QStringList lines;
    for (const QString& span : written.split(u' ', Qt::SkipEmptyParts).mid(0, maxNesting)) {
        const Index last = std::min<Index>(span.section(u'-', -1).toInt(), count);
        for (Index line = std::max(span.section(u'-', 0, 0).toInt(), 1); line <= last; ++line)
            lines.append(QString::number(line - 1));
    }
    return lines.join(u' ');
}

Node codeOf(const Fence& fence, RowSpan rows, const Extensions& extensions) {
    Rows content;
    for (const Row& row : rows.subspan(1, rows.size() - 2))
        content.append(row.from(fence.margin.size()));
    // The highlighter drops the blank lines at both ends.
    while (!content.isEmpty() && content.last().isBlank())
        content.removeLast();
    while (!content.isEmpty() && content.first().isBlank())
        content.removeFirst();
    Place place = placeOf(rows);
    place.range.begin = rows.front().placeOf(fence.marker).range.begin;
    Node code(fence.language == u"math" ? Kind::MathBlock : Kind::LiteralBlock, place,
              withoutCriticMarks(extensions, textOf(content)));
    code.set("language", fence.language.isEmpty() ? u"text"_s : fence.language);
    const QHash<QString, QString>& values = fence.options.values;
    if (const QString lines = emphasizedLines(values["hl_lines"], content.size()); !lines.isEmpty())
        code.set("emphasized", lines);
    if (const int first = values["linenums"].section(u' ', 0, 0).toInt(); first > 0)
        code.set("first-line", QString::number(first));
    if (values.contains("id"))
        code.set("anchor", values["id"]);
    const QString title = values["title"];
    const Index at = title.isEmpty() ? -1 : rows.front().text().lastIndexOf(title);
    if (at < 0)
        return code;
    Node wrapper(Kind::Container, place);
    // Mostly a file's name, and so no prose.
    wrapper.addClass("literal-block-wrapper")
        .add({Kind::Caption, rows.front().placeOf(rows.front().text().sliced(at, title.size()))})
        .add(Kind::Inline, withoutCriticMarks(extensions, title));
    wrapper.add(code);
    return wrapper;
}

} // namespace

Rows withFencesHeld(Reading& reading, const Rows& rows) {
    Rows result;
    bool hasWarned = false;
    for (Index at = 0; at < rows.size();) {
        const auto fence = fenceAt(rows[at], reading.extensions);
        Index last = at;
        Standing standing = Standing::Inside;
        while (fence && standing == Standing::Inside && last + 1 < rows.size())
            standing = standingOf(rows[++last], *fence);
        const RowSpan taken = RowSpan(rows).subspan(at, last + 1 - at);
        if (standing == Standing::Closing) {
            result.append(reading.hold(
                rows[at], {{codeOf(*fence, taken, reading.extensions)}, {taken.begin(), taken.end()}}));
        } else {
            // One fence that fails puts all later ones out of step.
            hasWarned = hasWarned || warnOfFailedFence(reading, rows[at], fence.has_value());
            result += Rows(taken.begin(), taken.end());
        }
        at = last + 1;
    }
    return result;
}

} // namespace diglot::python_markdown
