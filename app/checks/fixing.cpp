#include "checks/fixing.h"

#include "resolve/resolve.h"
#include "text/address.h"

#include <QtConcurrentMap>

namespace diglot {
namespace {

/// What a fix of wording must leave alone.
struct Shape {
    Shape(const Project& project, const QString& address, const QString& text) {
        static constexpr Kind verbatimKinds[] = {Kind::Literal,       Kind::LiteralBlock, Kind::DoctestBlock,
                                                 Kind::Math,          Kind::MathBlock,    Kind::Raw,
                                                 Kind::TitleReference};
        const Tree tree = readInProject(project, address, text);
        mistakes = std::ranges::count_if(tree.problems,
                                         [](const Problem& each) { return each.rule != u"inline-markup"; });
        visit(tree.root, [this](const Node& node) {
            if (node.kind == Kind::Text || node.kind == Kind::SystemMessage)
                return;
            elements += QChar(int(node.kind));
            const bool isVerbatim = std::ranges::find(verbatimKinds, node.kind) != std::end(verbatimKinds);
            verbatim += (isVerbatim ? node.text + node.plainText() : QString()) + node.get("refuri") +
                        node.get("reftarget") + node.get("refname");
        });
    }

    QString elements;
    QString verbatim;
    Index mistakes = 0;
};

class DocumentFixer {
public:
    DocumentFixer(const Project& project, QString address, QString text)
        : project_(project), address_(std::move(address)), text_(std::move(text)),
          shape_(project, address_, text_) {}

    // Nearly always all are harmless together. Otherwise the harmful ones are found by halving.
    QList<Edit> harmless(const QList<Edit>& edits, bool mayRestructure) {
        constexpr int mostTrials = 200;
        if (edits.isEmpty() || ++trials_ > mostTrials)
            return {};
        const Shape after(project_, address_, withEdits(text_, accepted_ + edits));
        if (after.verbatim == shape_.verbatim && after.mistakes <= shape_.mistakes &&
            (mayRestructure || after.elements == shape_.elements))
            return accepted_ += edits;
        if (edits.size() > 1) {
            harmless(edits.first(edits.size() / 2), mayRestructure);
            harmless(edits.sliced(edits.size() / 2), mayRestructure);
        }
        return accepted_;
    }

private:
    const Project& project_;
    const QString address_, text_;
    const Shape shape_;
    QList<Edit> accepted_;
    int trials_ = 0;
};

// Repairs of markup come in a round of their own, since they change what is prose.
Changes harmlessChanges(const Project& project, const QList<LocatedProblem>& problems) {
    QMap<QString, std::array<QList<Edit>, 2>> candidates;
    for (const LocatedProblem& located : problems) {
        const Problem& problem = located.problem;
        if (const auto fix = std::ranges::find(problem.fixes, true, &Fix::isSafe); fix != problem.fixes.end())
            candidates[problem.document][ruleNamed(problem.rule)->flags & Rule::RepairsMarkup ? 1 : 0] +=
                fix->changes.value(problem.document);
    }
    const QStringList addresses = candidates.keys();
    const QList<QList<Edit>> chosen = QtConcurrent::blockingMapped(addresses, [&](const QString& address) {
        const auto text = documentText(project, address);
        if (!text)
            return QList<Edit>();
        const auto [wordings, repairs] = candidates.value(address);
        const QList<Edit> repaired =
            repairs.isEmpty() ? repairs
                              : DocumentFixer(project, address, *text).harmless(inOrder(repairs), true);
        return repaired.isEmpty() ? DocumentFixer(project, address, *text).harmless(inOrder(wordings), false)
                                  : repaired;
    });
    Changes changes;
    for (Index at = 0; at < addresses.size(); ++at) {
        if (!chosen[at].isEmpty())
            changes.insert(addresses[at], chosen[at]);
    }
    return changes;
}

} // namespace

Result<FileChanges> fixAll(Checker checker, const QList<Page>& pages,
                           const std::function<void(QList<LocatedProblem>&)>& keepWanted,
                           const Progress& progress) {
    constexpr int mostRounds = 12;
    // Staleness has no fix, and is the slowest to find.
    checker.project.history = nullptr;
    ProjectFiles& files = checker.project.files;
    QMap<QString, FileChange> total;
    QList<Page> pending = pages;
    for (int round = 0; round < mostRounds && !pending.isEmpty(); ++round) {
        QList<LocatedProblem> problems = checker.check(pending, progress);
        if (keepWanted)
            keepWanted(problems);
        const auto changes = fileChangesOf(files, harmlessChanges(checker.project, problems));
        if (!changes)
            return changes;
        QHash<QString, QString> texts = files.unsaved();
        QSet<QString> changed;
        for (const FileChange& change : *changes) {
            texts.insert(change.path, *change.after);
            changed.insert(change.path);
            total.insert(change.path, {change.path, total.value(change.path, change).before, change.after});
        }
        files.setUnsaved(texts);
        pending.removeIf([&changed](const Page& page) {
            return !changed.contains(page.files.chinese) &&
                   !changed.contains(Address::parse(page.files.english).path) &&
                   std::ranges::none_of(page.entries, [&changed](const Entry& entry) {
                       return changed.contains(Address::parse(entry.docstring).path);
                   });
        });
    }
    return total.values();
}

} // namespace diglot
