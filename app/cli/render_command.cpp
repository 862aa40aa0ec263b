#include "checks/located_problem.h"
#include "cli/command.h"
#include "markup/anchors.h"
#include "publish/site_html.h"
#include "render/html.h"
#include "render/xml.h"
#include "resolve/resolve.h"
#include "text/address.h"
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
    bool found = Address::parse(tree.documents.first()).symbol.has_value();
    visit(tree.root, [&found](const Node& node) {
        found = found || (node.kind >= Kind::CrossReference && node.kind <= Kind::CopiedExample) ||
                node.kind == Kind::Image || node.kind == Kind::SystemMessage;
    });
    return found;
}

bool liesUnderSphinxSettings(const Project& project, const QString& path) {
    const QString folder = folderOf(path);
    return project.files.isFile(joinPath(folder, "conf.py")) ||
           (!folder.isEmpty() && liesUnderSphinxSettings(project, folder));
}

Exit run(const QCommandLineParser& given) {
    const auto to = choice(given, "to", {"html", "xml"});
    const auto dialect = to ? choice(given, "dialect", {"sphinx", "docutils"}) : to;
    const QString path = given.positionalArguments().first();
    const auto subject = dialect ? openSubject(given, path) : dialect.failure();
    if (!subject)
        return fail(subject.failure());
    const QString& address = subject->document;
    if (address.isEmpty())
        return fail({path, Tr::tr("This is a folder. Name a page or a docstring.")});
    if (isPageFile(address) && !isEditablePageFile(address))
        return fail({path, Tr::tr("Diglot cannot read this kind of page.")});
    Project project = subject->project;
    const auto text = documentText(project, address);
    if (!text)
        return fail(text.failure());
    if (project.configFailure)
        say(project.configFailure->message());
    const bool sphinx = *dialect == u"sphinx";
    Tree tree = readInProject(project, address, *text, sphinx);
    if (sphinx && (looksBeyondItself(tree) || liesUnderSphinxSettings(project, address))) {
        project = project.scanned();
        tree = readInProject(project, address, *text, sphinx);
    }
    if (*to == u"xml") {
        sayProblems(project, tree);
        print(renderXml(tree));
        return Exit::Success;
    }
    tree = resolve(project, tree).tree;
    sayProblems(project, tree);
    // Links are those that would hold if every page were rendered beside its source.
    const QString file = Address::parse(address).path;
    const LinkPolicy links{
        [&file](const QString& document, const QString& anchor) {
            return siteUrl(file, isPageFile(document) ? withoutExtension(document) + ".html" : document) +
                   (anchor.isEmpty() ? QString() : u'#' + urlEncoded(anchor));
        },
        [&file](const QString& asset) { return siteUrl(file, asset); }};
    const Language language =
        project.pageFor(address).files.chinese == address ? Language::Chinese : Language::English;
    const QString title = titleOf(tree.root);
    print(standaloneHtml(title.isEmpty() ? fileNameOf(address) : title, language,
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
