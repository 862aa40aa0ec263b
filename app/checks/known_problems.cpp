#include "checks/known_problems.h"

#include "storage/toml_document.h"
#include "text/hash.h"

namespace diglot {
namespace {

constexpr int baselineVersion = 1;

// The message is left out, since it depends on the language of the interface.
QString markOf(const LocatedProblem& located) {
    return located.problem.rule + u' ' + hashOf(located.lineText.simplified().toUtf8()).left(10);
}

} // namespace

KnownProblems::KnownProblems(const QList<LocatedProblem>& problems) {
    for (const LocatedProblem& located : problems)
        marks_[located.path].append(markOf(located));
}

Result<KnownProblems> KnownProblems::read(const ProjectFiles& files) {
    const auto text = files.isFile(baselineFileName) ? files.text(baselineFileName) : QString();
    const auto document =
        text ? TomlDocument::parse(*text, baselineFileName, baselineVersion) : text.failure();
    if (!document)
        return document.failure();
    KnownProblems known;
    for (const auto& [path, marks] : document->values["problems"].toMap().toStdMap())
        known.marks_.insert(path, marks.toStringList());
    return known;
}

Result<> KnownProblems::write(const ProjectFiles& files,
                              const std::function<bool(const QString&)>& isChecked) const {
    auto all = read(files);
    if (!all)
        return all.failure();
    all->marks_.removeIf([&isChecked](const auto& each) { return isChecked(each.key()); });
    all->marks_.insert(marks_);
    return files.write(baselineFileName, all->fileText().toUtf8());
}

Result<WorkspaceEdit> KnownProblems::addedTo(const ProjectFiles& files) const {
    auto all = read(files);
    if (!all)
        return all.failure();
    for (const auto& [path, marks] : marks_.asKeyValueRange())
        all->marks_[path] += marks;
    const auto before = files.text(baselineFileName);
    return WorkspaceEdit{{baselineFileName, before ? std::optional(*before) : std::nullopt, all->fileText()}};
}

QString KnownProblems::fileText() const {
    QString text =
        u"# Problems that are not reported until their line changes.\nversion = %1\n\n[problems]\n"_s.arg(
            baselineVersion);
    for (const auto& [path, unsorted] : marks_.asKeyValueRange()) {
        QStringList marks = unsorted;
        marks.sort();
        text += tomlString(path) + " = [\n    \"" + marks.join("\",\n    \"") + "\",\n]\n";
    }
    return text;
}

void KnownProblems::dropWhereverMoved(QList<LocatedProblem>& problems) const {
    if (marks_.isEmpty())
        return;
    QHash<QString, int> left;
    for (const QStringList& marks : marks_) {
        for (const QString& mark : marks)
            ++left[mark];
    }
    for (const LocatedProblem& located : std::as_const(problems))
        --left[markOf(located)];
    dropFrom(problems);
    // What is left of each mark is now what the problems that stayed in their files did not use.
    for (const LocatedProblem& located : std::as_const(problems))
        ++left[markOf(located)];
    problems.removeIf([&left](const LocatedProblem& located) { return left[markOf(located)]-- > 0; });
}

void KnownProblems::dropFrom(QList<LocatedProblem>& problems) const {
    QHash<QString, QHash<QString, int>> left;
    problems.removeIf([&](const LocatedProblem& located) {
        if (!marks_.contains(located.path))
            return false;
        if (!left.contains(located.path)) {
            for (const QString& mark : marks_[located.path])
                ++left[located.path][mark];
        }
        return left[located.path][markOf(located)]-- > 0;
    });
}

} // namespace diglot
