#include "markup/site_markdown/constructs/includes.h"

#include "markup/markdown/front_matter.h"
#include "markup/site_markdown/constructs/code_blocks.h"
#include "markup/site_markdown/stages.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

/// Lines, without their line ends.
using Lines = QList<Range>;

Lines linesIn(QStringView text, Range part) {
    Lines lines;
    for (const QStringView line : part.of(text).tokenize(u'\n'))
        lines.append({line.begin() - text.begin(), line.end() - text.begin()});
    return lines;
}

QString joined(QStringView text, const Lines& lines) {
    QString all;
    for (const Range line : lines)
        all.append(line.of(text)).append(u'\n');
    all.chop(1);
    return all;
}

// All regions of that name, without the lines that begin or end any region.
std::optional<Lines> regionsOf(QStringView text, const Lines& lines, const QString& name) {
    static const QRegularExpression border(
        R"-(\A\s*+(?://|--|::|@?REM|#|<!--|/\*|\(\*|"//+)\s*+(?:#\s*+|pragma\s++)?(end ?)?region\b\s*+"?([^\s"]*?)(?:"|\s|-->|\*/|\*\)|\z))-",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<Lines> found;
    QStringList open;
    Index openWanted = 0;
    for (const Range line : lines) {
        const auto match = line.of(text).contains(u"region", Qt::CaseInsensitive)
                               ? border.matchView(line.of(text))
                               : QRegularExpressionMatch();
        if (!match.hasMatch()) {
            if (openWanted > 0)
                found->append(line);
        } else if (match.hasCaptured(1)) {
            openWanted -= !open.isEmpty() && open.takeLast() == name ? 1 : 0;
        } else if (open.emplace_back(match.captured(2)) == name && ++openWanted > 0 && !found) {
            found.emplace();
        }
    }
    return found;
}

// From below the heading to the next one that is no deeper.
std::optional<Lines> sectionOf(rst::Context& context, const rst::Source& source, Range body,
                               const QString& anchor) {
    const Index problems = context.tree.problems.size();
    Node page;
    page.children = readFlat(context, source, body);
    context.tree.problems.resize(problems);
    anchorHeadings(context.options.settings, page);
    page.children.removeIf([&source](const Node& node) {
        return node.kind != Kind::Section || node.place.document != source.document;
    });
    const Nodes& headings = page.children;
    const auto own =
        std::ranges::find_if(headings, [&anchor](const Node& node) { return node.get("anchor") == anchor; });
    if (own == headings.end())
        return {};
    const auto next = std::find_if(
        own + 1, headings.end(), [&own](const Node& node) { return node.get("level") <= own->get("level"); });
    const Index end =
        next == headings.end() ? body.end : lineAt(source.text(), next->place.range.begin).begin;
    return linesIn(source.text(), {std::min(lineAt(source.text(), own->place.range.end).end + 1, end), end});
}

Result<const rst::Source*> includedSource(Reading& reading, const QString& path) {
    const auto source = reading.context.readIncludedFile(path, reading.source);
    if (!source)
        return source.failure();
    return &reading.context.keep(*source);
}

bool includesItself(const rst::Source& source) {
    for (const rst::Source* outer = source.includer; outer; outer = outer->includer) {
        if (outer->document == source.document)
            return true;
    }
    return false;
}

Range bodyOf(rst::Context& context, const rst::Source& source) {
    Node ignored;
    return {markdown::readFrontMatter(context, source, ignored), source.text().size()};
}

struct Selection {
    const rst::Source* source = nullptr;
    Lines lines;
};

const QRegularExpression& includePattern() {
    static const QRegularExpression pattern(
        R"(<!--\s*+@include:\s*+([^#{}\n]{1,400}?)(?:#([^\s{]{1,200}?))?(?:\{(\d{0,9}),(\d{0,9})\})?\s*+-->)");
    return pattern;
}

// A file that includes itself gives nothing the second time.
Result<Selection> selectionOf(Reading& reading, const QRegularExpressionMatch& include) {
    const QString path = includedPath(reading, include.captured(1));
    const auto source = includedSource(reading, path);
    if (!source)
        return source.failure();
    const rst::Source& file = **source;
    if (includesItself(file))
        return Selection{&file};
    const bool hasSpan = include.hasCaptured(3);
    const bool keepsAll = extensionOf(path) != u"md" || (hasSpan && !include.hasCaptured(2));
    const Range body = keepsAll ? Range{0, file.text().size()} : bodyOf(reading.context, file);
    std::optional<Lines> lines = linesIn(file.text(), body);
    if (const QString name = include.captured(2); !name.isEmpty()) {
        lines = regionsOf(file.text(), *lines, name);
        if (!lines)
            lines = sectionOf(reading.context, file, body, name);
        if (!lines)
            return Failure{path, Tr::tr("The file has no region or heading “%1”.").arg(name)};
    }
    const Index first = std::max(include.capturedView(3).toInt(), 1) - 1;
    const Index last = include.capturedLength(4) > 0 ? include.capturedView(4).toInt() : lines->size();
    return Selection{&file, lines->mid(first, std::max<Index>(last - first, 0))};
}

} // namespace

QString includedPath(const Reading& reading, const QString& written) {
    const QString own = folderOf(reading.context.tree.documents[reading.source.document].path);
    if (reading.flavour == Flavour::VitePress)
        return written.startsWith(u'@')
                   ? joinPath(reading.option("sourceFolder").toString(), "./" + written.mid(1))
                   : joinPath(own, "./" + written);
    if (written.startsWith(u"@site/"))
        return joinPath(reading.option("siteFolder").toString(), "./" + written.section(u'/', 1));
    return written.startsWith(u'.') ? joinPath(own, written) : QString();
}

Nodes includedPage(Reading& reading, Range range, const QString& path) {
    const auto source = includedSource(reading, path);
    if (!source)
        return {includeFailure(reading, range, source.failure().message())};
    return includesItself(**source) ? Nodes()
                                    : readFlat(reading.context, **source, bodyOf(reading.context, **source));
}

Result<QString> includedText(Reading& reading, const QString& path) {
    const auto source = reading.context.readIncludedFile(path, reading.source);
    if (!source)
        return source.failure();
    return source->text();
}

Node includeFailure(const Reading& reading, Range range, const QString& cause) {
    return reading.context.report("include", rst::Level::Warning, reading.place(range), cause)
        .set("include")
        .set("source", reading.written(range));
}

bool isInclude(QStringView comment) {
    return comment.contains(u"@include:") &&
           includePattern().matchView(comment).capturedLength() == comment.size();
}

Nodes includedBlocks(Reading& reading, Range comment) {
    reading.mark(comment, Mark::Keyword);
    const auto selection = selectionOf(reading, includePattern().matchView(comment.of(reading.text)));
    if (!selection)
        return {includeFailure(reading, comment, selection.failure().message())};
    Nodes nodes;
    const Lines& lines = selection->lines;
    for (Index first = 0, last = 0; last < lines.size(); ++last) {
        if (last + 1 == lines.size() || lines[last + 1].begin > lines[last].end + 1)
            nodes += readFlat(reading.context, *selection->source,
                              {lines[std::exchange(first, last + 1)].begin, lines[last].end});
    }
    return nodes;
}

// Code that only shows the syntax names no file, so a failure is not reported.
QString withIncludedCode(Reading& reading, const QString& code) {
    if (!code.contains(u"@include:"))
        return code;
    QString whole;
    Index copied = 0;
    for (const auto& match : includePattern().globalMatch(code)) {
        if (const auto selection = selectionOf(reading, match)) {
            whole += code.mid(copied, match.capturedStart() - copied) +
                     joined(selection->source->text(), selection->lines);
            copied = match.capturedEnd();
        }
    }
    return whole + code.mid(copied);
}

Node importedSnippet(Reading& reading, Range line, bool isInGroup) {
    static const QRegularExpression parts(
        R"(\A<<<\s*+(.*?)(?:#([\w.-]++))?\s*+(?:\{([\d\s,-]*+)([\w#+-]*+)([^{}]*+)\})?\s*+(?:\[(.+)\])?\z)");
    const auto match = parts.matchView(line.of(reading.text).left(maxNameSize));
    const auto rangeOf = [&](int group) {
        return Range{line.begin + match.capturedStart(group), line.begin + match.capturedEnd(group)};
    };
    reading.mark({line.begin, line.begin + 3}, Mark::Keyword);
    reading.mark({line.begin + 3, line.end}, Mark::Argument);
    const QString path = includedPath(reading, match.captured(1));
    const auto text = includedText(reading, path);
    if (!text)
        return includeFailure(reading, line, text.failure().message());
    QString code = *text;
    if (match.hasCaptured(2)) {
        const auto lines = regionsOf(code, linesIn(code, {0, code.size()}), match.captured(2));
        if (!lines)
            return includeFailure(
                reading, line,
                Failure{path, Tr::tr("The file has no region or heading “%1”.").arg(match.captured(2))}
                    .message());
        code = joined(code, *lines);
    }
    CodeOptions options{match.capturedLength(4) > 0 ? match.captured(4) : extensionOf(path)};
    options.read(match.capturedView(5));
    options.emphasized = match.captured(3);
    if (match.hasCaptured(6))
        options.title = {{}, match.captured(6), rangeOf(6)};
    else if (isInGroup)
        options.title = {{}, fileNameOf(path), rangeOf(1)};
    return codeBlock(reading, line, dedentedCode(code), options, isInGroup);
}

} // namespace diglot::site_markdown
