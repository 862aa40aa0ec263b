#include "checks/located_problem.h"

#include "python/docstring.h"
#include "text/address.h"
#include "text/line_index.h"

namespace diglot {

QList<LocatedProblem> locateProblems(const Project& project, const QList<Problem>& problems) {
    // Enough to tell lines apart. A line of any length may have any number of problems.
    constexpr Index mostOfLine = 300;
    struct File {
        QString text;
        LineIndex lines;
        bool hasPairs;
    };
    std::map<QString, File> files;
    std::map<QString, std::optional<python::Docstring>> docstrings;
    python::Library library = project.library();
    QList<LocatedProblem> located;
    for (const Problem& problem : problems) {
        const Address address = Address::parse(problem.document);
        const python::Symbol symbol =
            address.symbol ? library.at(address.path, *address.symbol) : python::Symbol();
        if (!files.contains(address.path)) {
            const auto read = symbol ? symbol.module->text : project.textOf(address.path);
            const QString text = read ? *read : QString();
            files.emplace(address.path, File{text, LineIndex(text), std::ranges::any_of(text, [](QChar each) {
                                                 return each.isLowSurrogate();
                                             })});
        }
        if (symbol && !docstrings.contains(problem.document))
            docstrings.emplace(problem.document, python::Docstring::open(*symbol.module, *symbol.definition));
        const File& file = files.at(address.path);
        const auto& docstring = docstrings[problem.document];
        const auto inFile = [&](Index offset) {
            return std::min(docstring ? docstring->fileOffset(offset) : offset, file.text.size());
        };
        const Range range{inFile(problem.range.begin), inFile(problem.range.end)};
        const Index number = file.lines.lineOf(range.begin);
        const QStringView lead = Range{file.lines.line(number).begin, range.begin}.of(file.text);
        const Index pairs = file.hasPairs
                                ? std::ranges::count_if(lead.left(100 * mostOfLine),
                                                        [](QChar each) { return each.isLowSurrogate(); })
                                : 0;
        located.append({problem, address.path, number + 1, lead.size() - pairs + 1, range,
                        file.lines.line(number).of(file.text).left(mostOfLine).trimmed().toString()});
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
