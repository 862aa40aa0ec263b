#include "checks/reader_problems.h"

#include "markup/read.h"
#include "markup/rst/inlines/boundaries.h"
#include "project/sites/toctrees.h"
#include "resolve/project_links.h"
#include "text/characters.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

void offerLongerUnderline(Problem& problem, const QString& text) {
    const Range underline = problem.range;
    const Range title = lineAt(text, lineAt(text, underline.begin).begin - 1);
    const Range above = title.begin > 0 ? lineAt(text, title.begin - 1) : Range();
    const Index width = displayWidth(title.of(text).trimmed()) + leadingSpace(title.of(text)).size() -
                        (underline.begin - lineAt(text, underline.begin).begin);
    if (width <= underline.size())
        return;
    const QString more(width - underline.size(), text[underline.begin]);
    offerEdit(problem, Tr::tr("Lengthen the underline"), {{underline.end, underline.end}, more}, true);
    if (above.of(text).trimmed() == underline.of(text))
        problem.fixes.last().changes[problem.document].append(
            {{above.begin + underline.size(), above.begin + underline.size()}, more});
}

void offerSpaces(Problem& problem, const QString& text) {
    static const QRegularExpression markup(
        R"(\G(?:(\*\*)[^*\n]+\*\*|``[^`\n]+``|(?::[\w:]+:)?`[^`\n]+`_{0,2}))");
    const auto match = markup.match(text, problem.range.begin);
    if (!match.hasMatch())
        return;
    const QString before = rst::mayPrecedeMarkup(characterBefore(text, match.capturedStart())) ? "" : " ";
    const QString after = rst::mayFollowMarkup(characterAt(text, match.capturedEnd())) ? "" : " ";
    QList<Edit> edits{{{match.capturedStart(), match.capturedStart()}, before},
                      {{match.capturedEnd(), match.capturedEnd()}, after}};
    edits.removeIf([](const Edit& edit) { return edit.isEmpty(); });
    // With backquotes it is less sure which one closes which.
    if (!edits.isEmpty())
        problem.fixes.append(
            {Tr::tr("Put spaces around it"), {{problem.document, edits}}, match.hasCaptured(1)});
}

// The paragraph under an empty directive was most likely meant to be in it.
void offerIndentedBody(Problem& problem, const QString& text) {
    static const QRegularExpression body(R"(\G([ \t]*)\.\. [\w:-]+::[ \t]*\n\s*?^((?:\1[^\s.].*(?:\n|\z))+))",
                                         QRegularExpression::MultilineOption);
    const auto match = body.match(text, lineAt(text, problem.range.begin).begin);
    if (match.hasMatch()) {
        const QString lines = match.captured(2).trimmed();
        const Index start = match.capturedStart(2) + match.capturedLength(1);
        offerEdit(problem, Tr::tr("Indent the text below"),
                  {{start, start + lines.size()}, "    " + QString(lines).replace("\n", "\n    ")}, false);
    }
}

// What lies above the folder that was opened cannot be judged, and Sphinx drops the extension of a toctree's
// line.
bool mayExistAfterAll(Check& check, const Reading& reading, const Problem& problem) {
    const bool isListed = problem.rule == u"reference" && problem.severity == Severity::Warning;
    if (!isListed && problem.rule != u"image")
        return false;
    bool mayExist = false;
    visit(reading.tree.root, [&](const Node& node) {
        if (node.place.range != problem.range || !node.has(isListed ? "target" : "uri"))
            return;
        const QString path =
            Destination::of(check.project, node.get(isListed ? "target" : "uri"), reading.id).path;
        mayExist |= path.startsWith(u"../") ||
                    (isListed && !pageNamed(check.project, withoutExtension(path)).isEmpty());
    });
    return mayExist;
}

// The unindented body of a directive is one mistake, which the readers report on both lines.
bool followsBrokenDirective(const Reading& reading, const Problem& problem, const QList<Problem>& all) {
    return problem.rule == u"indentation" && std::ranges::any_of(all, [&](const Problem& other) {
               return other.rule == u"directive" && other.document == problem.document &&
                      lineAt(reading.text, other.range.begin).end + 1 ==
                          lineAt(reading.text, problem.range.begin).begin;
           });
}

} // namespace

QList<Problem> readerProblems(Check& check) {
    QList<Problem> problems;
    for (const Reading* reading : check.documents) {
        const QList<Problem>& found = check.resolved(*reading).problems;
        for (Problem problem : found) {
            // A docstring that the page only shows is checked as itself.
            const bool isOwn = problem.document == reading->id;
            if (!isOwn && formatOf(problem.document) == Format::Docstring)
                continue;
            if (isOwn && (mayExistAfterAll(check, *reading, problem) ||
                          followsBrokenDirective(*reading, problem, found)))
                continue;
            if (isOwn && problem.rule == u"title-underline")
                offerLongerUnderline(problem, reading->text);
            else if (isOwn && problem.rule == u"inline-markup" && formatOf(reading->id) != Format::Markdown)
                offerSpaces(problem, reading->text);
            else if (isOwn && problem.rule == u"directive")
                offerIndentedBody(problem, reading->text);
            problems.append(problem);
        }
    }
    return problems;
}

} // namespace diglot
