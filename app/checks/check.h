#pragma once

#include "bilingual/glossary.h"
#include "bilingual/staleness.h"
#include "checks/rule.h"
#include "resolve/documents.h"
#include "text/tr.h"

namespace diglot {

struct ParameterSources;
class ProseMap;

/// What the rules need to know of a whole project, beyond its habits.
struct CheckSetup {
    static CheckSetup of(const Project& project);

    Glossary glossary;
    /// The pages that a toctree, an autosummary list or an include leads to.
    QSet<QString> reachedPages;
    /// The folders in which most pages are.
    QSet<QString> reachedFolders;
    /// The names of the files that pages include, without their folders.
    QSet<QString> includedNames;
    /// The pages that are only included in others, and so are linked and checked as a part of those.
    QSet<QString> fragments;
    /// Every heading, case-folded.
    QSet<QString> titles;
    /// What could not be read or understood.
    QList<Failure> failures;
};

/// A stretch of the source that is prose, or may be: no code, formula, address, label or role.
struct Prose {
    const Reading* reading;
    const Block* block;
    Range range;
    /// False in a reST heading and a drawn table, where a change of width would break the markup.
    bool isFixable;

    QStringView text() const { return range.of(reading->text); }
};

/// One page under the rules. What several rules need is worked out once, when the first asks.
class Check {
public:
    Check(const Project& project, const CheckSetup& setup, python::Library& library, const PageReading& page)
        : project(project), setup(setup), library(library), page(page), documents(page.documents()) {}

    void run(const Rule& rule);

    /// The problem may be given fixes, or a lower severity, until the next is reported.
    Problem& report(const DocumentId& document, Range range, const QString& message,
                    const QString& symbol = {});
    /// Counts that the page does something this way. Gives the project's way if that is another, else empty.
    QString otherwiseUsual(const QString& habit, const QString& way);

    const QList<AlignedPart>& parts();
    /// The parts of a page that has been translated: only these can be compared.
    QList<const AlignedPart*> translatedParts();
    const Staleness& staleness();
    const Tree& resolved(const Reading& reading);
    const ProseMap& proseMap(const Reading& reading);
    const QList<Prose>& prose();
    const ParameterSources& parameters();

    const Project& project;
    const CheckSetup& setup;
    python::Library& library;
    const PageReading& page;
    const QList<const Reading*> documents;
    std::optional<Baseline> baseline;

    QList<Problem> problems;
    Habits votes;

private:
    const Rule* rule_ = nullptr;
    std::optional<QList<AlignedPart>> parts_;
    std::optional<Staleness> staleness_;
    QHash<DocumentId, std::shared_ptr<const ProseMap>> proseMaps_;
    std::optional<QList<Prose>> prose_;
    std::shared_ptr<const ParameterSources> parameters_;
    std::map<DocumentId, Tree> resolved_;
};

/// A library that has found the pages' packages, so that its copies need not each look for them.
python::Library libraryFor(const Project& project, const QList<Page>& pages);
/// Adds a fix that makes one edit in the problem's own document. `isSafe` says that it keeps the meaning of
/// prose. Whether the text is prose is not for a rule to say.
void offerEdit(Problem& problem, const QString& title, const Edit& edit, bool isSafe);
/// The same, titled by the text that it writes in the problem's place.
void offerReplacement(Problem& problem, const QString& text, bool isSafe);
/// The first line of a range, so that a long block is not underlined from end to end.
Range firstLineOf(const QString& text, Range range);
/// Whether a name that cannot be found is surely gone: its package is there, and does nothing that would
/// make names at run time.
bool isAbsentFromCode(python::Library& library, const QString& name);
/// "Chinese" or "English", in the language of the interface.
QString languageName(Language language);
/// The start of a text, on one line, for a message.
QString excerpt(const QString& text);

} // namespace diglot
