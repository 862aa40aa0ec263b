#include "workspace/trusted_runs.h"

#include "project/settings/permissions.h"
#include "project/sites/sphinx/sphinx_site.h"
#include "project/workspace_edit.h"
#include "python/docstring.h"
#include "render/html.h"
#include "review/review_log.h"
#include "storage/process.h"
#include "text/document_id.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace diglot {
namespace {

Result<ProcessOutcome> runPython(const Project& project, ProcessCall call, const Progress& progress) {
    call.program = trustedInterpreter(project.files.root());
    if (call.program.isEmpty())
        return Failure{{}, Tr::tr("This runs the project's code, so you must trust the project first.")};
    for (const auto& [name, value] : {std::pair{"PYTHONDONTWRITEBYTECODE", "1"},
                                      {"PYTHONUNBUFFERED", "1"},
                                      {"PYTHONIOENCODING", "utf-8"},
                                      {"NO_COLOR", "1"}})
        call.environment.insert(name, value);
    return runProcess(call, progress);
}

QList<LocatedProblem> warningsIn(const Project& project, const QString& log) {
    static const QRegularExpression warning(
        R"(^(?:(/[^\n]*?)(?::docstring of ([\w.]+))?(?::(\d*))?: )?(WARNING|ERROR|CRITICAL|SEVERE): (.*))",
        QRegularExpression::MultilineOption);
    QList<LocatedProblem> problems;
    python::Library library = project.library();
    for (const auto& match : warning.globalMatch(log)) {
        LocatedProblem& located = problems.emplace_back(
            LocatedProblem{{"sphinx",
                            match.captured(4) == u"WARNING" ? Severity::Warning : Severity::Error,
                            {},
                            {},
                            match.captured(5),
                            match.captured(2)}});
        located.path = match.hasCaptured(1) ? project.files.relative(match.captured(1)) : QString();
        located.line = match.captured(3).toLongLong();
        // Sphinx counts the lines of a docstring from its own first.
        if (const python::Symbol symbol = library.find(match.captured(2)))
            located.line +=
                QStringView(symbol.module->text).first(symbol.definition->docstring.begin).count(u'\n');
    }
    return problems;
}

} // namespace

Result<SphinxBuild> SphinxBuild::run(const Project& project, const QString& path,
                                     const std::function<void(const QString&)>& log,
                                     const Progress& progress) {
    const auto* site = dynamic_cast<const SphinxSite*>(&project.sites.of(path));
    for (const auto& other : project.sites.configured)
        site = site ? site : dynamic_cast<const SphinxSite*>(other.get());
    if (!site)
        return Failure{{}, Tr::tr("The project has no conf.py for Sphinx.")};
    const QString& folder = site->folder;
    const QString source = project.files.absolute(folder);
    const QString output = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                           "/diglot/sphinx/" + hashOf(source.toUtf8()).left(12);
    // Read afresh, since Sphinx warns only of the pages that it reads.
    ProcessCall call{{}, {"-m", "sphinx", "-b", "html", "-E", "--no-color", source, output}, source};
    call.seconds = 4 * 3600;
    call.listener = log;
    const auto outcome = runPython(project, call, progress);
    if (!outcome)
        return outcome.failure();
    SphinxBuild build{outcome->status == 0, warningsIn(project, outcome->output)};
    for (const QString& name : {site->rootName(), relativePath(folder, withoutExtension(path))}) {
        if (const QString file = joinPath(output, name + ".html");
            build.hasSucceeded && isWithin(output, file) && QFileInfo::exists(file))
            build.result = file;
    }
    return build;
}

Result<ExampleRun> ExampleRun::of(const Project& project, const DocumentId& docstring, int seconds,
                                  const Progress& progress) {
    python::Library library = project.library();
    const python::Symbol symbol =
        docstring.part ? library.at(docstring.path, *docstring.part) : python::Symbol();
    const QString text = symbol ? python::docstringText(*symbol.module, *symbol.definition) : QString();
    if (!text.contains(u">>>"))
        return Failure{{}, Tr::tr("Put the cursor in a docstring that has a “>>>” example.")};
    const QString importRoot =
        folderOf(project.files.absolute(library.packageOf(docstring.path).value_or(docstring.path)));
    const QJsonObject request{{"text", text},
                              {"module", library.definedName(python::symbolOf(symbol.module))},
                              {"path", importRoot}};
    ProcessCall call{{},
                     {"-c", resourceText("scripts/run_example.py")},
                     project.files.root(),
                     QJsonDocument(request).toJson()};
    call.seconds = seconds;
    const auto outcome = runPython(project, call, progress);
    if (!outcome)
        return outcome.failure();
    const QJsonObject answer =
        QJsonDocument::fromJson(outcome->output.section("\ndiglot-answer:", -1).section(u'\n', 0, 0).toUtf8())
            .object();
    if (answer.isEmpty())
        return Failure{docstring.path, outcome->output.trimmed().right(2000)};
    const QString actual = answer["text"].toString();
    ExampleRun run{answer["statements"].toInteger()};
    if (actual != text)
        run = {run.statements,
               {{docstring, editsBetween(text, actual)}},
               unifiedDiff({docstring.spelling(), text + u'\n', actual + u'\n'})};
    return run;
}

} // namespace diglot
