#include "features/trusted_runs/trusted_commands.h"

#include "features/api/api_commands.h"
#include "features/trusted_runs/sphinx_dialog.h"
#include "page/progress_dialog.h"
#include "page/prompts.h"
#include "panels/diff_view.h"
#include "panels/problems_panel.h"
#include "project/settings/permissions.h"
#include "workbench/form_dialog.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QStandardPaths>

namespace diglot {
namespace {

bool isReadyToRun(Workbench& window) {
    const QString root = window.workspace()->project().files.root();
    if (trustedInterpreter(root).isEmpty())
        askForTrust(window);
    return !trustedInterpreter(root).isEmpty() &&
           confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                              Tr::tr("Python reads the saved files. Save your changes first?"));
}

} // namespace

void askForTrust(Workbench& window) {
    constexpr int withdrawn = 2;
    const QString root = window.workspace()->project().files.root();
    const QString trusted = trustedInterpreter(root);
    FormDialog dialog(
        window.widget(), Tr::tr("Trust"),
        Tr::tr(
            "Building with Sphinx, running an example and git's hooks all run this project's code, with all your rights. Trust it only if you know where it comes from.") +
            "\n\n" + root + "\n\n" + Tr::tr("The Python to use:"));
    auto* interpreter =
        dialog.add(new QLineEdit(trusted.isEmpty() ? QStandardPaths::findExecutable("python3") : trusted));
    interpreter->setAccessibleName(Tr::tr("The Python to use:"));
    interpreter->selectAll();
    QObject::connect(interpreter, &QLineEdit::textChanged, &dialog, &FormDialog::validate);
    if (!trusted.isEmpty())
        dialog.addChoice(Tr::tr("Withdraw Trust"), withdrawn);
    const auto program = [interpreter] {
        return QStandardPaths::findExecutable(interpreter->text().trimmed());
    };
    if (dialog.run([&program] { return QFileInfo(program()).isFile(); }))
        trustProject(root, program());
    else if (dialog.result() == withdrawn)
        trustProject(root, {});
}

void buildWithSphinx(Workbench& window) {
    if (!isProjectRead(window) || !isReadyToRun(window))
        return;
    const OpenPage* page = window.tabs().current();
    SphinxDialog dialog(window.workspace()->project(),
                        page ? page->page().files[page->focus].isEmpty() ? page->page().key()
                                                                         : page->page().files[page->focus]
                             : QString(),
                        window.widget());
    QObject::connect(&dialog, &SphinxDialog::built, window.widget(),
                     [&window](const QList<LocatedProblem>& problems) {
                         window.panel<ProblemsPanel>().showOutcome(Tr::tr("Sphinx's warnings"), problems);
                     });
    dialog.exec();
}

void runExample(Workbench& window) {
    const DocumentId docstring = docstringAtCursor(window);
    if (docstring.isEmpty())
        return window.say(Tr::tr("Put the cursor in a docstring that has a “>>>” example."));
    if (!isReadyToRun(window))
        return;
    Result<ExampleRun> run;
    const auto work = [&, project = window.workspace()->project()](const Progress& progress) {
        run = ExampleRun::of(project, docstring, ExampleRun::timeLimit, progress);
    };
    if (!runWithProgress(window.widget(), Tr::tr("Running the example…"), work))
        return;
    if (!run)
        showFailure(window.widget(), Tr::tr("Could not run the example."), run.failure());
    else if (run->diff.isEmpty())
        window.say(
            Tr::tr("The example gives the output that it shows. Statements run: %1.").arg(run->statements));
    else if (confirmDiff(window.widget(), Tr::tr("The example gives other output than it shows."), run->diff,
                         Tr::tr("Update the Output")))
        applyChanges(window, run->update);
}

} // namespace diglot
