#include "checks/located_problem.h"
#include "cli/command.h"
#include "markup/anchors.h"
#include "project/sites/site_top.h"
#include "publish/site_html.h"
#include "render/html.h"
#include "render/xml.h"
#include "resolve/resolve.h"
#include "text/document_id.h"
#include "text/paths.h"

namespace diglot::cli {
namespace {

void sayProblems(const Project& project, const Tree& tree) {
    for (const LocatedProblem& located : locateProblems(project, tree.problems))
        say(Failure{located.path, located.problem.message + " [" + located.problem.rule + u']', located.line}
                .message());
}

// Whether the page draws on other pages or on Python sources. If not, the project need not be scanned.
bool looksBeyondItself(const Tree& tree) {
    bool found = tree.documents.first().part.has_value();
    visit(tree.root, [&found](const Node& node) {
        found = found || (node.kind >= Kind::CrossReference && node.kind <= Kind::CopiedExample) ||
                node.kind == Kind::Image || node.kind == Kind::SystemMessage;
    });
    return found;
}

bool liesUnderConfiguration(const ProjectFiles& files, const QString& path) {
    const QString folder = folderOf(path);
    const QDir entries(files.absolute(folder));
    return isTopOfSite(entries) ||
           std::ranges::any_of(entries.entryList(QDir::Files), Sites::isConfiguration) ||
           (!folder.isEmpty() && liesUnderConfiguration(files, folder));
}

Exit run(const QCommandLineParser& given) {
    const auto to = choice(given, "to", {"html", "xml"});
    const auto dialect = to ? choice(given, "dialect", {"sphinx", "docutils"}) : to;
    const QString path = given.positionalArguments().first();
    const auto subject = dialect ? openSubject(given, path) : dialect.failure();
    if (!subject)
        return fail(subject.failure());
    DocumentId id = subject->document;
    if (id.isEmpty())
        return fail({path, Tr::tr("This is a folder. Name a page or a docstring.")});
    if (isPageFile(id.path) && !isEditablePageFile(id.path))
        return fail({path, Tr::tr("Diglot cannot read this kind of page.")});
    Project project = subject->project;
    // Only a scan finds the page that a part of a catalogue translates.
    if (id.part && !isPython(formatOf(id))) {
        project = scannedInStage(project);
        id = project.completed(id);
    }
    const auto text = documentText(project, id);
    if (!text)
        return fail(text.failure());
    if (project.settings.failure)
        say(project.settings.failure->message());
    const bool sphinx = *dialect == u"sphinx";
    Tree tree = readInProject(project, id, *text, sphinx);
    if (sphinx && !project.isScanned &&
        (looksBeyondItself(tree) || liesUnderConfiguration(project.files, id.path))) {
        project = scannedInStage(project);
        tree = readInProject(project, id, *text, sphinx);
    }
    if (*to == u"xml") {
        sayProblems(project, tree);
        print(renderXml(tree));
        return Exit::Success;
    }
    tree = resolve(project, tree).tree;
    sayProblems(project, tree);
    // Links are those that would hold if every page were rendered beside its source.
    const QString file = id.home();
    const LinkPolicy links{
        [&file](const QString& document, const QString& anchor) {
            return siteUrl(file, isPageFile(document) ? withoutExtension(document) + ".html" : document) +
                   (anchor.isEmpty() ? QString() : u'#' + urlEncoded(anchor));
        },
        [&file](const QString& asset) { return siteUrl(file, asset); }};
    const Page page = project.pageFor(id);
    const Language language = page.own(Language::Chinese) == id || page.published(Language::Chinese) == id
                                  ? Language::Chinese
                                  : Language::English;
    const QString title = titleOf(tree.root);
    print(standaloneHtml(title.isEmpty() ? fileNameOf(id.spelling()) : title, language,
                         renderBody(project, tree, language, links))
              .toUtf8());
    return Exit::Success;
}

} // namespace

Command renderCommand() {
    return {"render",
            Tr::tr("Print a page, or the docstring FILE.py::NAME."),
            {"DOCUMENT"},
            {{"to", Tr::tr("html (the default), or xml for the tree as it was read."), "FORMAT"},
             {"dialect", Tr::tr("sphinx (the default), or docutils for only what docutils knows."), "NAME"},
             tagOption()},
            run};
}

} // namespace diglot::cli
