#include "resolve/project_links.h"

#include "resolve/steps.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

// The page that Sphinx knows by a name without extension.
QString pageNamed(const Project& project, const QString& name) {
    for (const char* extension : {"", ".rst", ".md", ".ipynb"}) {
        if (project.facts.contains(name + extension))
            return name + extension;
    }
    return {};
}

} // namespace

Destination Destination::of(const Project& project, const QString& url, const QString& document) {
    // A browser ignores tabs and line ends within a scheme.
    static const QRegularExpression external(R"(\A\s*([a-zA-Z][a-zA-Z0-9+.\t\n-]*:|//))");
    if (external.match(url).hasMatch())
        return {true};
    const QString written = QUrl::fromPercentEncoding(url.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
    Destination destination{false, {}, QUrl::fromPercentEncoding(url.section(u'#', 1).toUtf8())};
    if (written.isEmpty())
        return destination;
    destination.path = targetPath(written, document, project.docsRootOf(document));
    // On GitHub a leading slash means the repository, where in Sphinx it means the docs folder.
    if (written.startsWith(u'/') && !project.files.isFile(destination.path) &&
        project.files.isFile(targetPath(written, document, {})))
        destination.path = targetPath(written, document, {});
    const QString page = pageNamed(
        project, extensionOf(written) == u"html" ? withoutExtension(destination.path) : destination.path);
    if (!page.isEmpty())
        destination.path = page;
    return destination;
}

namespace resolving {
namespace {

QString titleOfPage(const Job& job, const QString& path) {
    const QString title = job.project.facts.value(path).title;
    return title.isEmpty() ? withoutExtension(fileNameOf(path)) : title;
}

QString pathWrittenIn(const Job& job, const Node& node, const QString& target) {
    return targetPath(target, job.documentOf(node), job.project.docsRootOf(job.documentOf(node)));
}

// Python looks a name up in its class, in its module, and as written; a leading dot matches any ending.
const ReferenceIndex::Target* findObject(const Job& job, const Node& node) {
    const QString written = node.get("reftarget");
    const QString name = written.mid(written.startsWith(u'.') ? 1 : 0);
    const QString from = job.documentOf(node);
    for (const QString& candidate :
         {node.get("class") + u'.' + name, node.get("module") + u'.' + name, name}) {
        if (const auto* target = job.project.index.find(Referent::Object, candidate, from, job.language()))
            return target;
    }
    return written.startsWith(u'.')
               ? job.project.index.find(Referent::Object, name, from, job.language(), true)
               : nullptr;
}

void linkCrossReference(Job& job, Node& node) {
    const QString type = node.get("reftype");
    const QString target = node.get("reftarget");
    const auto linkTo = [&node](const QString& document, const QString& anchor, const QString& title) {
        node.set("refdoc", document).set("refid", anchor);
        if (!node.has("refexplicit") && !title.isEmpty())
            node.text = title;
    };
    if (type == u"download") {
        if (const QString path = pathWrittenIn(job, node, target); job.project.files.isFile(path)) {
            node.set("download", path);
            job.result.assets.append(path);
        }
        return;
    }
    if (const QString page = type == u"doc" || type == u"any"
                                 ? pageNamed(job.project, pathWrittenIn(job, node, target))
                                 : QString();
        !page.isEmpty())
        return linkTo(page, {}, titleOfPage(job, page));
    const ReferenceIndex::Target* found = nullptr;
    if (node.get("refdomain") == u"std" && type != u"doc")
        found = job.project.index.find(type == u"term" ? Referent::Term : Referent::Label,
                                       normalizedName(target), job.documentOf(node), job.language());
    if (!found && (node.get("refdomain") == u"py" || type == u"any"))
        found = findObject(job, node);
    if (found)
        linkTo(found->document, found->referent.anchor, found->referent.title);
}

QStringList pagesMatching(const Job& job, const QString& pattern) {
    const QRegularExpression glob(QRegularExpression::wildcardToRegularExpression(pattern));
    QStringList paths = job.project.facts.keys();
    paths.removeIf([&](const QString& path) {
        return path == job.result.tree.documents.first() || !glob.match(withoutExtension(path)).hasMatch();
    });
    return paths;
}

void expandToctree(const Job& job, Node& toctree) {
    Node list(Kind::BulletList, toctree.place);
    const auto addLink = [&list](const Node& listed, const QString& usualTitle) -> Node& {
        return list.add({Kind::ListItem, listed.place})
            .add(Kind::Paragraph)
            .add(Kind::Reference, listed.text.isEmpty() ? usualTitle : listed.text);
    };
    for (const Node& listed : std::exchange(toctree.children, {})) {
        const QString target = listed.get("target");
        const QString path = target == u"self" ? job.documentOf(listed) : pathWrittenIn(job, listed, target);
        const bool isPattern = toctree.has("glob") && (target.contains(u'*') || target.contains(u'?'));
        if (target.contains(u"://")) {
            addLink(listed, target).set("refuri", target);
            continue;
        }
        for (const QString& page :
             isPattern ? pagesMatching(job, path) : QStringList{pageNamed(job.project, path)}) {
            Node& link = addLink(listed, page.isEmpty() ? target : titleOfPage(job, page));
            if (!page.isEmpty())
                link.set("refdoc", page).set("refid", {});
        }
    }
    if (toctree.has("reversed"))
        std::ranges::reverse(list.children);
    if (toctree.has("caption"))
        toctree.add(Kind::Caption, toctree.get("caption"));
    toctree.add(std::move(list));
}

void locateImage(Job& job, Node& image) {
    Destination destination = Destination::of(job.project, image.get("uri"), job.documentOf(image));
    if (destination.isExternal)
        return;
    for (const char* extension : {".svg", ".png", ".gif", ".jpg", ".jpeg"}) {
        if (destination.path.endsWith(u".*") &&
            job.project.files.isFile(destination.path.chopped(2) + extension))
            destination.path = destination.path.chopped(2) + extension;
    }
    // An image in a docstring is named from the page that shows it.
    if (const Page* page = job.project.pageOf(job.documentOf(image));
        page && !job.project.files.isFile(destination.path)) {
        for (const QString& file : {page->files.chinese, page->files.english}) {
            if (const QString path = Destination::of(job.project, image.get("uri"), file).path;
                job.project.files.isFile(path))
                destination.path = path;
        }
    }
    if (job.project.files.isFile(destination.path)) {
        image.set("path", destination.path);
        job.result.assets.append(destination.path);
    } else {
        job.tree().report("image", Severity::Warning, image.place,
                          Tr::tr("The image “%1” is not in the project.").arg(image.get("uri")));
    }
}

} // namespace

void linkAcrossProject(Job& job) {
    visit(job.tree().root, [&job](Node& node) {
        if (node.kind == Kind::CrossReference) {
            linkCrossReference(job, node);
        } else if (node.kind == Kind::Toctree) {
            expandToctree(job, node);
        } else if (node.kind == Kind::Image) {
            locateImage(job, node);
        } else if (node.kind == Kind::Reference && node.has("refuri")) {
            if (const auto destination =
                    Destination::of(job.project, node.get("refuri"), job.documentOf(node));
                !destination.isExternal)
                node.set("refdoc", destination.path).set("refid", destination.anchor);
        }
    });
}

} // namespace resolving
} // namespace diglot
