#include "checks/located_problem.h"

#include "resolve/documents.h"
#include "text/document_id.h"
#include "text/line_index.h"

namespace diglot {
namespace {

struct File {
    QString text;
    LineIndex lines;
    bool hasPairs;
};

// The pages of a catalogue are checked one after another, and each would index all of it.
File fileWith(const QString& text) {
    thread_local std::optional<File> largest;
    if (largest && largest->text.isSharedWith(text))
        return *largest;
    const File file{text, LineIndex(text),
                    std::ranges::any_of(text, [](QChar each) { return each.isLowSurrogate(); })};
    if (!largest || 2 * text.size() > largest->text.size())
        largest = file;
    return file;
}

} // namespace

QList<LocatedProblem> locateProblems(const Project& project, const QList<Problem>& problems) {
    // Enough to tell lines apart. A line of any length may have any number of problems.
    constexpr Index mostOfLine = 300;
    constexpr Index mostOfLead = 40;
    constexpr Index mostOfRest = 80;
    std::map<QString, File> files;
    std::map<DocumentId, Result<std::unique_ptr<ContainedText>>> documents;
    QList<LocatedProblem> located;
    for (const Problem& problem : problems) {
        const DocumentId& id = problem.document;
        if (!files.contains(id.path)) {
            const auto read = project.textOf(id.path);
            files.emplace(id.path, fileWith(read ? *read : QString()));
        }
        const File& file = files.at(id.path);
        if (!documents.contains(id))
            documents.emplace(id, openContained(id, file.text, surroundingsOf(project)));
        const auto inFile = [&file, &contained = documents.at(id)](Index offset) {
            return std::min(contained ? (*contained)->fileOffset(offset) : offset, file.text.size());
        };
        const Range range{inFile(problem.range.begin), inFile(problem.range.end)};
        const Index number = file.lines.lineOf(range.begin);
        const QStringView lead = Range{file.lines.line(number).begin, range.begin}.of(file.text);
        const Index pairs = file.hasPairs
                                ? std::ranges::count_if(lead.left(100 * mostOfLine),
                                                        [](QChar each) { return each.isLowSurrogate(); })
                                : 0;
        located.append({problem, id.path, number + 1, lead.size() - pairs + 1, range,
                        file.lines.line(number).of(file.text).left(mostOfLine).trimmed().toString(),
                        lead.right(mostOfLead).toString(),
                        Range{range.begin, std::max(file.lines.line(number).end, range.begin)}
                            .of(file.text)
                            .left(mostOfRest)
                            .toString()});
        // The words around a place in a cell or a message are its own, without the file's quotes and escapes.
        if (const auto& contained = documents.at(id);
            contained && isContained(id) && !isPython(formatOf(id))) {
            const QString& text = (*contained)->text();
            const Index begin = std::min(problem.range.begin, text.size());
            const Range line = lineAt(text, begin);
            located.last().lead = Range{line.begin, begin}.of(text).right(mostOfLead).toString();
            located.last().rest = Range{begin, line.end}.of(text).left(mostOfRest).toString();
        }
    }
    std::ranges::stable_sort(
        located, {}, [](const LocatedProblem& each) { return std::tie(each.path, each.fileRange.begin); });
    return located;
}

void sortByGravity(QList<LocatedProblem>& problems) {
    const auto identity = [](const LocatedProblem& each) {
        return std::tie(each.path, each.fileRange.begin, each.problem.rule, each.problem.message);
    };
    std::ranges::sort(problems, {}, identity);
    problems.erase(std::ranges::unique(problems, {}, identity).begin(), problems.end());
    std::ranges::stable_sort(problems, std::greater(),
                             [](const LocatedProblem& each) { return each.problem.severity; });
}

} // namespace diglot
