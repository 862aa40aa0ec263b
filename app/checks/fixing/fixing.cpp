#include "checks/fixing/fixing.h"

#include "assist/verified_changes.h"
#include "checks/fixing/tree_shape.h"
#include "python/parallel.h"
#include "resolve/resolve.h"
#include "text/document_id.h"
#include "text/paths.h"

namespace diglot {
namespace {

/// A safe fix, which is made whole or not at all.
struct SafeFix {
    DocumentId document;
    QList<Edit> edits;
    bool isRepair;
    /// For a repair its file, line and rule, which stay the same from round to round.
    QString place;
};
using SafeFixes = QList<SafeFix>;
using Problems = QList<LocatedProblem>;

bool repairsMarkup(const Problem& problem) {
    const Rule* rule = ruleNamed(problem.rule);
    return rule && rule->flags & Rule::RepairsMarkup;
}

Changes changesOf(const SafeFixes& fixes) {
    Changes changes;
    for (const SafeFix& fix : fixes)
        changes[fix.document] += fix.edits;
    return changes;
}

// Nearly always all pass together. Otherwise those that fail are found by halving.
SafeFixes thoseThatPass(const SafeFixes& fixes, const std::function<bool(const SafeFixes&)>& pass) {
    constexpr int mostTrials = 200;
    SafeFixes passed;
    QList<SafeFixes> waiting{fixes};
    for (int trial = 0; trial < mostTrials && !fixes.isEmpty() && !waiting.isEmpty(); ++trial) {
        const SafeFixes tried = waiting.takeLast();
        if (pass(passed + tried))
            passed += tried;
        else if (tried.size() > 1)
            waiting << tried.sliced(tried.size() / 2) << tried.first(tried.size() / 2);
    }
    return passed;
}

// Of fixes that meet, the later waits for the next round.
SafeFixes thoseApart(SafeFixes fixes) {
    std::ranges::stable_sort(fixes, {}, [](const SafeFix& fix) { return fix.edits.first().range.begin; });
    SafeFixes apart;
    std::map<Index, Index> taken;
    const auto isFree = [&taken](const Edit& edit) {
        const auto after = taken.upper_bound(edit.range.end);
        return after == taken.begin() || std::prev(after)->second < edit.range.begin;
    };
    for (const SafeFix& fix : std::as_const(fixes)) {
        if (!std::ranges::all_of(fix.edits, isFree))
            continue;
        apart.append(fix);
        for (const Edit& edit : fix.edits)
            taken.emplace(edit.range.begin, edit.range.end);
    }
    return apart;
}

// A safe fix leaves every line on its number, so a problem is known again by its rule and its line.
bool hasNewProblem(const Problems& before, const Problems& after) {
    std::map<std::tuple<QString, Index, QString, Severity>, int> known;
    const auto countOf = [&known](const LocatedProblem& each) -> int& {
        return known[{each.path, each.line, each.problem.rule, each.problem.severity}];
    };
    for (const LocatedProblem& each : before)
        ++countOf(each);
    return std::ranges::any_of(after, [&](const LocatedProblem& each) { return --countOf(each) < 0; });
}

/// A page that is fixed, or that includes one which is, with its problems as they are now.
struct Watched {
    Page page;
    bool isToBeFixed;
    /// The files whose fixes may show on it.
    QSet<QString> paths;
    Problems problems;
};

QList<Watched> pagesToWatch(const Project& project, const QList<Page>& pages) {
    QMultiHash<QString, QString> byName;
    QSet<QString> keys;
    for (const Page& page : pages) {
        keys.insert(page.key());
        for (const Language language : bothLanguages)
            byName.insert(fileNameOf(page.files[language]), page.files[language]);
    }
    const auto includedBy = [&](const Page& page) {
        QSet<QString> paths;
        for (const Language language : bothLanguages) {
            for (const QString& included : project.pages.facts.value(page.files[language]).includes.keys()) {
                const QStringList alike = byName.values(fileNameOf(included));
                paths += alike.contains(included) ? QSet{included} : QSet(alike.begin(), alike.end());
            }
        }
        return paths;
    };
    QList<Watched> watched;
    for (const Page& page : pages) {
        QSet<QString> paths = includedBy(page) << page.files.chinese << page.files.english;
        for (const Entry& entry : page.entries)
            paths.insert(entry.docstring.path);
        watched.append({page, true, paths});
    }
    for (const Page& page : project.pages.all) {
        if (const auto paths = keys.contains(page.key()) ? QSet<QString>() : includedBy(page);
            !paths.isEmpty())
            watched.append({page, false, paths});
    }
    return watched;
}

/// Fixes in rounds, since one fix may clear the way for another.
class Fixer {
public:
    Fixer(Checker checker, const QList<Page>& pages, Progress progress)
        : checker_(std::move(checker)), watched_(pagesToWatch(checker_.project, pages)),
          progress_(std::move(progress)) {
        // Staleness has no fix, and is the slowest to find.
        checker_.project.history = nullptr;
        pending_.resize(watched_.size());
        std::iota(pending_.begin(), pending_.end(), 0);
        note(pending_, examine(checker_, pending_));
    }

    bool isDone() const { return pending_.isEmpty() || isCancelled_; }

    /// Gives what it has changed.
    Result<WorkspaceEdit> runRound(const std::function<void(Problems&)>& keepWanted) {
        Problems problems;
        for (const Index number : std::as_const(pending_))
            problems += watched_[number].isToBeFixed ? watched_[number].problems : Problems();
        sortByGravity(problems);
        if (keepWanted)
            keepWanted(problems);
        QMap<QString, SafeFixes> byFile = thoseKeepingShape(problems);
        const Index refusedBefore = refusedRepairs_.size();
        QList<Index> failed;
        // Each attempt takes out a fix. Pages may share a file, so what is left is tried again as a whole.
        for (bool isFirst = true;; isFirst = false) {
            const auto changes = workspaceEditOf(checker_.project, changesOf(joined(byFile, byFile.keys())));
            if (!changes || isCancelled_)
                return isCancelled_ ? WorkspaceEdit() : changes;
            Checker trial = checkerAfter(*changes);
            const QList<Index> touched = pagesShowing(*changes);
            const QList<Problems> found = examine(trial, touched);
            bool hasFailed = false;
            for (Index at = 0; at < touched.size(); ++at) {
                if (hasNewProblem(watched_[touched[at]].problems, found[at])) {
                    hasFailed = true;
                    failed.append(touched[at]);
                    takeOutHarmful(watched_[touched[at]], byFile, isFirst);
                }
            }
            if (hasFailed || isCancelled_)
                continue;
            checker_ = std::move(trial);
            note(touched, found);
            // The fixes of wording that waited for a refused repair get their turn.
            pending_ = refusedRepairs_.size() > refusedBefore ? touched + failed : touched;
            return changes;
        }
    }

private:
    static SafeFixes joined(const QMap<QString, SafeFixes>& byFile, const QStringList& paths) {
        SafeFixes fixes;
        for (const QString& path : paths)
            fixes += byFile.value(path);
        return fixes;
    }

    QList<Problems> examine(const Checker& checker, const QList<Index>& numbers) {
        QList<Page> pages;
        for (const Index number : numbers)
            pages.append(watched_.at(number).page);
        std::atomic<Index> done = 0;
        return python::mapInParallel(
            libraryFor(checker.project, pages), pages, [&](const Page& page, python::Library& library) {
                if (progress_ && !progress_(++done, pages.size()))
                    isCancelled_ = true;
                return isCancelled_
                           ? Problems()
                           : checker.examine(PageReading::of(checker.project, library, page), library)
                                 .problems;
            });
    }

    void note(const QList<Index>& numbers, const QList<Problems>& found) {
        for (Index at = 0; at < numbers.size(); ++at) {
            Watched& watched = watched_[numbers[at]];
            watched.problems = found[at];
            for (const LocatedProblem& each : found[at])
                watched.paths.insert(each.path);
        }
    }

    Checker checkerAfter(const WorkspaceEdit& changes) const {
        Checker checker = checker_;
        QHash<QString, QString> texts = checker.project.files.unsaved();
        for (const FileChange& change : changes)
            texts.insert(change.path, *change.after);
        checker.project.files.setUnsaved(texts);
        return checker;
    }

    QList<Index> pagesShowing(const WorkspaceEdit& changes) const {
        QSet<QString> changed;
        for (const FileChange& change : changes)
            changed.insert(change.path);
        QList<Index> numbers;
        for (Index number = 0; number < watched_.size(); ++number) {
            if (watched_[number].paths.intersects(changed))
                numbers.append(number);
        }
        return numbers;
    }

    // A document's repairs of markup come in a round of their own, since they change what is prose.
    QMap<QString, SafeFixes> thoseKeepingShape(const Problems& problems) const {
        QMap<DocumentId, SafeFixes> byDocument;
        for (const LocatedProblem& located : problems) {
            const Problem& problem = located.problem;
            const auto fix = std::ranges::find(problem.fixes, true, &Fix::isSafe);
            if (fix == problem.fixes.end())
                continue;
            const bool isRepair = repairsMarkup(problem);
            const QString place =
                isRepair ? Failure{located.path, problem.rule, located.line}.message() : QString();
            if (!refusedRepairs_.contains(place))
                byDocument[problem.document].append(
                    {problem.document, fix->changes.first(), isRepair, place});
        }
        const QList<SafeFixes> kept =
            QtConcurrent::blockingMapped(byDocument.values(), [this](const SafeFixes& all) {
                const auto text = documentText(checker_.project, all.first().document);
                if (!text)
                    return SafeFixes();
                const TreeShape shape(checker_.project, all.first().document, *text);
                const auto passing = [&](bool areRepairs) {
                    SafeFixes fixes = all;
                    fixes.removeIf([areRepairs](const SafeFix& fix) { return fix.isRepair != areRepairs; });
                    return thoseThatPass(thoseApart(fixes), [&](const SafeFixes& tried) {
                        return shape.survives(changesOf(tried).first(), areRepairs);
                    });
                };
                const SafeFixes repairs = passing(true);
                return repairs.isEmpty() ? passing(false) : repairs;
            });
        QMap<QString, SafeFixes> byFile;
        for (const SafeFixes& fixes : kept) {
            if (!fixes.isEmpty())
                byFile[fixes.first().document.path] += fixes;
        }
        return byFile;
    }

    bool keepShapes(const SafeFixes& fixes) const {
        const Changes changes = changesOf(fixes);
        return std::ranges::all_of(changes.keys(), [&](const DocumentId& document) {
            const auto text = documentText(checker_.project, document);
            const bool areRepairs = std::ranges::find(fixes, document, &SafeFix::document)->isRepair;
            return text &&
                   TreeShape(checker_.project, document, *text).survives(changes[document], areRepairs);
        });
    }

    void takeOutHarmful(const Watched& watched, QMap<QString, SafeFixes>& byFile, bool searches) {
        QStringList paths = watched.paths.values();
        paths.sort();
        const SafeFixes suspects = joined(byFile, paths);
        const auto addsNothing = [&](const SafeFixes& tried) {
            const auto changes = workspaceEditOf(checker_.project, changesOf(tried));
            if (!changes)
                return false;
            const Checker trial = checkerAfter(*changes);
            python::Library library = trial.project.library();
            const PageReading reading = PageReading::of(trial.project, library, watched.page);
            return !hasNewProblem(watched.problems, trial.examine(reading, library).problems) &&
                   keepShapes(tried);
        };
        for (const QString& path : std::as_const(paths))
            byFile.remove(path);
        QSet<QString> kept{QString()};
        for (const SafeFix& fix : searches ? thoseThatPass(suspects, addsNothing) : SafeFixes()) {
            byFile[fix.document.path].append(fix);
            kept.insert(fix.place);
        }
        for (const SafeFix& fix : suspects) {
            if (!kept.contains(fix.place))
                refusedRepairs_.insert(fix.place);
        }
    }

    Checker checker_;
    QList<Watched> watched_;
    /// The numbers of those that the last round changed.
    QList<Index> pending_;
    QSet<QString> refusedRepairs_;
    const Progress progress_;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace

Result<WorkspaceEdit> editOfFix(const Project& project, const Problem& problem, const Fix& fix) {
    return repairsMarkup(problem) ? workspaceEditOf(project, fix.changes)
                                  : verifiedEditOf(project, fix.changes);
}

Result<WorkspaceEdit> fixAll(Checker checker, const QList<Page>& pages,
                             const std::function<void(QList<LocatedProblem>&)>& keepWanted,
                             const Progress& progress) {
    constexpr int mostRounds = 12;
    Fixer fixer(std::move(checker), pages, progress);
    QMap<QString, FileChange> total;
    for (int round = 0; round < mostRounds && !fixer.isDone(); ++round) {
        const auto changes = fixer.runRound(keepWanted);
        if (!changes)
            return changes;
        for (const FileChange& change : *changes)
            total.insert(change.path, {change.path, total.value(change.path, change).before, change.after});
    }
    return total.values();
}

} // namespace diglot
