#include "drafting/guard/typography.h"

#include "checks/prose/prose.h"
#include "markup/flavours.h"
#include "text/paths.h"

namespace diglot {

QString Typographer::fixed(QString text, const ParsedDocument& document, Language language) const {
    constexpr int mostRounds = 3;
    const Project& project = checker_.project;
    // The words are read alone, as a plain page beside their document would be.
    const DocumentId id(
        joinPath(folderOf(document.id.home()), isInMarkdown(document) ? "draft.md" : "draft.rst"));
    const ReadOptions options{true, {}, {}, project.siteOf(document.id).markup};
    const Reader reader = [&](const QString& words) { return readDocument(id, words, options); };
    python::Library library = project.library();
    for (int round = 0; round < mostRounds; ++round) {
        PageReading page;
        page.files[language] = Reading::of(project, ParsedDocument::of(id, text, reader), language);
        Check check(project, setup_, library, page);
        for (const char* name : {"punctuation-width", "doubled-punctuation", "latin-spacing"})
            check.run(*ruleNamed(name));
        doubtFixesBeyondProse(check, check.problems);
        QList<Edit> edits;
        for (const Problem& problem : std::as_const(check.problems)) {
            const auto fix = std::ranges::find(problem.fixes, true, &Fix::isSafe);
            if (fix != problem.fixes.end() && checker_.severityOf(problem))
                edits += fix->changes.value(id);
        }
        if (edits.isEmpty())
            break;
        text = withEdits(text, inOrder(edits));
    }
    return text;
}

} // namespace diglot
