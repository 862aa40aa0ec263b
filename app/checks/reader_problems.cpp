#include "checks/reader_problems.h"

#include "checks/linked_nodes.h"
#include "markup/flavours.h"
#include "markup/read.h"
#include "markup/rst/inlines/boundaries.h"
#include "project/sites/toctrees.h"
#include "project/unseen_files.h"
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
        R"(\G(?:(\*\*)[^*\n]+\*\*|``[^`\n]+``|(?::[\w:]+:)?`[^`\n]+`_{0,2}|\*[^*\n]+\*|\|[^|\n]+\||\[[^\]\n]+\]_))");
    // Each match checks the encoding of all the text after its start.
    const auto match =
        markup.matchView(QStringView(text).first(lineAt(text, problem.range.begin).end), problem.range.begin);
    if (!match.hasMatch())
        return;
    const QString before = rst::mayPrecedeMarkup(characterBefore(text, match.capturedStart())) ? "" : " ";
    const QString after = rst::mayFollowMarkup(characterAt(text, match.capturedEnd())) ? "" : " ";
    QList<Edit> edits{{{match.capturedStart(), match.capturedStart()}, before},
                      {{match.capturedEnd(), match.capturedEnd()}, after}};
    edits.removeIf([](const Edit& edit) { return edit.isEmpty(); });
    if (edits.isEmpty() && match.capturedEnd() == problem.range.end && match.captured().count(u'*') == 2)
        problem.fixes.append({Tr::tr("Keep the stars as text"),
                              {{problem.document,
                                {{{match.capturedStart(), match.capturedStart()}, "\\"},
                                 {{match.capturedEnd() - 1, match.capturedEnd() - 1}, "\\"}}}}});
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

/// What the readers reported without knowing the whole project, and is no mistake in it.
class Excuses {
public:
    Excuses(Check& check, const Reading& reading)
        : check_(check), reading_(reading), tree_(check.resolved(reading)) {
        const Project& project = check.project;
        // A docstring's image is looked for beside the page that shows it, and that page may be generated.
        const bool hasNoPage = check.page.page.kind == Page::PythonSource;
        visit(tree_.root, [&](const Node& node) {
            // What lies above the folder that was opened cannot be judged.
            if (const QString path = node.get("missing");
                !path.isEmpty() && ((node.kind == Kind::Image && (hasNoPage || path.startsWith(u"../"))) ||
                                    mayExistInBuild(project, path)))
                excuse(node.place);
        });
        visit(reading.tree.root, [&](const Node& node) {
            if (node.kind == Kind::SubstitutionDefinition)
                substitutions_.insert(node.get("names").toLower());
            if (node.kind == Kind::ListedName)
                listed_.insert(keyOf(node.place), node.get("target"));
        });
        for (const auto& [name, places] : tree_.slips.asKeyValueRange()) {
            if (project.index.unknownNames.contains(name) || project.settings.config.markup.contains(name))
                std::ranges::for_each(places, [this](Place place) { excuse(place); });
        }
    }

    bool cover(const Problem& problem) const {
        const Key key{problem.document, problem.range.begin};
        if (problem.rule == u"reference" && listed_.contains(key)) {
            const QString path = pathOfPageNamed(check_.project, listed_[key], reading_.id.path);
            return path.startsWith(u"../") || mayExistInBuild(check_.project, path);
        }
        // Bars around a name that nothing defines are just bars.
        if (const QStringView text =
                problem.document == reading_.id ? problem.range.of(reading_.text) : QStringView();
            problem.rule == u"inline-markup" && text.size() > 2 && text.startsWith(u'|') &&
            text.endsWith(u'|'))
            return !substitutions_.contains(text.mid(1).chopped(1).toString().toLower());
        return excused_.contains(key);
    }

private:
    using Key = std::pair<DocumentId, Index>;

    Key keyOf(Place place) const { return {tree_.documents.value(place.document), place.range.begin}; }
    void excuse(Place place) { excused_.insert(keyOf(place)); }

    const Check& check_;
    const Reading& reading_;
    const Tree& tree_;
    QSet<Key> excused_;
    QHash<Key, QString> listed_;
    QSet<QString> substitutions_{"version", "release", "today"};
};

// A docstring or a page that this one only shows is checked as itself.
bool isReportedHere(const Check& check, const Reading& reading, const Problem& problem) {
    if (problem.rule == u"reference" || problem.rule == u"image" || problem.rule == u"substitution")
        return isLinkedHere(check, reading, problem.document);
    return problem.document == reading.id ||
           (!problem.document.part && !check.project.pages.facts.contains(problem.document.path));
}

// The readers report an unindented body on both its lines, and a line that is indented too much again where
// the indentation ends.
bool followsFromEarlier(const Reading& reading, const Problem& problem, const QList<Problem>& all) {
    const Index line = lineAt(reading.text, problem.range.begin).begin;
    return problem.rule == u"indentation" && std::ranges::any_of(all, [&](const Problem& other) {
               if (other.document != problem.document || other.range.begin >= line)
                   return false;
               if (other.rule == u"directive")
                   return lineAt(reading.text, other.range.begin).end + 1 == line;
               constexpr Index farthest = 2000;
               return other.rule == u"indentation" && other.severity == Severity::Error &&
                      problem.severity == Severity::Warning && line - other.range.begin < farthest &&
                      !Range{other.range.begin, line}.of(reading.text).contains(u"\n\n");
           });
}

} // namespace

QList<Problem> readerProblems(Check& check) {
    QList<Problem> problems;
    for (const Reading* reading : check.documents) {
        const QList<Problem>& found = check.resolved(*reading).problems;
        if (found.isEmpty())
            continue;
        const Excuses excuses(check, *reading);
        for (Problem problem : found) {
            const bool isOwn = problem.document == reading->id;
            if (!isReportedHere(check, *reading, problem) || excuses.cover(problem) ||
                (isOwn && followsFromEarlier(*reading, problem, found)))
                continue;
            if (isOwn && problem.rule == u"title-underline")
                offerLongerUnderline(problem, reading->text);
            else if (isOwn && problem.rule == u"inline-markup" && !isInMarkdown(*reading))
                offerSpaces(problem, reading->text);
            else if (isOwn && problem.rule == u"directive")
                offerIndentedBody(problem, reading->text);
            problems.append(problem);
        }
    }
    return problems;
}

} // namespace diglot
