#include "workspace/analysis.h"

#include "project/entries.h"
#include "python/docstring.h"
#include "resolve/resolve.h"
#include "text/address.h"
#include "text/line_index.h"

#include <QUrl>

namespace diglot {
namespace {

// The path is in the query, where a browser leaves ".." alone.
QString previewUrl(const char* host, const QString& path) {
    return u"diglot://%1/?path=%2"_s.arg(host, QString::fromLatin1(QUrl::toPercentEncoding(path)));
}

} // namespace

QList<LocatedProblem> locateProblems(const Project& project, const QList<Problem>& problems) {
    struct Locator {
        LineIndex lines;
        std::optional<python::Docstring> docstring;
    };
    std::map<QString, Locator> locators;
    QList<LocatedProblem> located;
    for (const Problem& problem : problems) {
        const Address address = Address::parse(problem.document);
        if (!locators.contains(problem.document)) {
            const auto text = project.files.text(address.path);
            const python::Symbol symbol =
                address.symbol ? project.library().at(address.path, *address.symbol) : python::Symbol();
            locators.emplace(
                problem.document,
                Locator{LineIndex(text ? *text : QString()),
                        symbol ? python::Docstring::open(*symbol.module, *symbol.definition) : std::nullopt});
        }
        const Locator& locator = locators.at(problem.document);
        const Index offset =
            locator.docstring ? locator.docstring->fileOffset(problem.range.begin) : problem.range.begin;
        located.append({problem, address.path, locator.lines.lineOf(offset) + 1});
    }
    std::ranges::stable_sort(located, {},
                             [](const LocatedProblem& each) { return std::tie(each.path, each.line); });
    return located;
}

Analysis Analysis::of(const Project& project, const QString& address, const QString& text,
                      Language language) {
    Analysis analysis;
    const Tree tree = readInProject(project, address, text);
    const Colouring colouring = formatOf(address) == Format::Python
                                    ? Colouring{{}, {{MappedText(text), "python"}}}
                                    : colouringOf(tree, text);
    analysis.colours = colouring.spans;
    for (const auto& [code, codeLanguage] : colouring.code) {
        for (const CodeSpan& span : highlightCode(code.text(), codeLanguage))
            analysis.codeColours.append({code.sourceRange(span.range), span.style});
    }
    if (language == Language::Chinese) {
        python::Library library = project.library();
        analysis.entries = project.linked(entriesOf(tree), library);
    }
    const Resolved resolved = resolve(project, tree);
    const LinkPolicy links{[](const QString& document, const QString& anchor) {
                               return previewUrl("page", document) + u'#' + urlEncoded(anchor);
                           },
                           // The stamp makes the browser fetch an image again once it has changed.
                           [&project](const QString& path) {
                               return previewUrl("file", path) +
                                      "&stamp=" + QString::number(project.files.stamp(path).changed);
                           }};
    analysis.blocks = renderBlocks(project, resolved.tree, language, links);
    analysis.problems = locateProblems(project, resolved.tree.problems);
    return analysis;
}

} // namespace diglot
