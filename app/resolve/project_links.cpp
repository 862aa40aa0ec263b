#include "resolve/project_links.h"
#include "markup/html/html_content.h"

#include "project/sites/toctrees.h"
#include "resolve/steps.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {

Destination Destination::of(const Project& project, const QString& url, const DocumentId& document, Use use) {
    // A browser ignores tabs and line ends within a scheme.
    static const QRegularExpression external(R"(\A\s*([a-zA-Z][a-zA-Z0-9+.\t\n-]*:|//))");
    if (external.match(url).hasMatch())
        return {true};
    const QString written = QUrl::fromPercentEncoding(url.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
    Destination destination{false, {}, QUrl::fromPercentEncoding(url.section(u'#', 1).toUtf8())};
    const QString page = document.home();
    const Site& site = project.sites.of(page);
    // VitePress makes an anchor of a link's fragment, as it does of a title.
    if (use == Link && site.markup.flavour == Flavour::VitePress)
        destination.anchor = site.anchorOf(destination.anchor.section(":~:", 0, 0));
    if (written.isEmpty())
        return destination;
    destination.path = use == Link           ? site.linkedFile(project, written, page)
                       : use == AuthoredLink ? site.authoredLink(project, written, page)
                                             : site.shownFile(project, written, page, use == AuthoredImage);
    return destination;
}

namespace resolving {
namespace {

void linkRelative(Job& job, Node& link) {
    const Destination destination = Destination::of(job.project, link.get("refuri"), job.baseOf(link));
    if (destination.isExternal)
        return;
    link.set("refdoc", destination.path).set("refid", destination.anchor);
    // A site publishes its other files too, and knows no labels.
    if (job.settings().flavour != Flavour::Common) {
        const QString& path = destination.path;
        if (!path.isEmpty() && formatOf(path) == Format::Other && !isPageFile(path) &&
            job.project.files.isFile(path) &&
            !QStringList{"html", "htm", "js", "jsx", "tsx", "vue"}.contains(extensionOf(path)))
            job.result.assets.append(link.set("download", path).get("download"));
        return;
    }
    QString title = job.project.pages.facts.contains(destination.path)
                        ? titleOfPage(job.project.pages, destination.path)
                        : QString();
    // In MyST a link may also name a label or an object, and one with no text takes its target's title.
    const QString label =
        normalizedName(destination.path.isEmpty() ? destination.anchor : link.get("refuri"));
    const bool mayBeLabel = title.isEmpty() && formatOf(job.documentOf(link)) == Format::Markdown;
    const auto find = [&](Referent::Type type, const QString& name) {
        return mayBeLabel
                   ? job.project.index.references.find(type, name, job.documentOf(link).path, job.language())
                   : nullptr;
    };
    const auto* labelled = find(Referent::Label, label);
    if (const auto* target = labelled ? labelled : find(Referent::Object, link.get("refuri"))) {
        link.set("refdoc", target->document).set("refid", target->referent.anchor);
        title = target->referent.title;
    }
    if (link.text.isEmpty() && link.children.isEmpty())
        link.text = job.titleIn(link.get("refdoc"), title);
}

// The picture that was drawn for the site's language counts first, and a star stands for any extension.
QString imageFileFor(const Job& job, const QString& path) {
    const MarkupSettings& settings = job.settings();
    QStringList names{path};
    if (!settings.figurePattern.isEmpty() && !job.project.readsAsFirstRelease) {
        const QString& root = job.site().folder;
        const QString stem = withoutExtension(relativePath(root, path));
        const auto asFolder = [](const QString& folder) { return folder.isEmpty() ? folder : folder + u'/'; };
        QString name = settings.figurePattern;
        name.replace("{language}", languageBuilt(job))
            .replace("{ext}", path.mid(withoutExtension(path).size()))
            .replace("{docpath}", asFolder(folderOf(relativePath(root, job.page().path))))
            .replace("{path}", asFolder(folderOf(stem)))
            .replace("{basename}", fileNameOf(stem))
            .replace("{root}", stem);
        names.prepend(joinPath(root, "./" + name));
    }
    for (const QString& name : std::as_const(names)) {
        for (const QString& extension : name.endsWith(u".*")
                                            ? QStringList{".svg", ".png", ".gif", ".jpg", ".jpeg"}
                                            : QStringList{QString()}) {
            if (const QString file = name.chopped(extension.isEmpty() ? 0 : 2) + extension;
                job.project.files.isFile(file))
                return file;
        }
    }
    return path;
}

void locateImage(Job& job, Node& image) {
    Destination destination =
        Destination::of(job.project, image.get("uri"), job.baseOf(image), Destination::Image);
    if (destination.isExternal)
        return;
    destination.path = imageFileFor(job, destination.path);
    // An image in a docstring is named from the page that shows it.
    if (const Page* page = job.project.pages.of(job.baseOf(image));
        page && (job.baseOf(image).part || job.project.readsAsFirstRelease) &&
        !job.project.files.isFile(destination.path)) {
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
        image.set("missing", destination.path);
        job.tree().report("image", Severity::Warning, image.place,
                          Tr::tr("The image “%1” is not in the project.").arg(image.get("uri")));
    }
}

// An approval covers a page's images, so one that the first release gave is compared with those that it
// found.
QStringList imageSourcesOfFirstRelease(const QString& html) {
    static const QRegularExpression source(R"-(<img\b[^<>]*?\bsrc\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))-",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList sources;
    for (const auto& match : source.globalMatch(html))
        sources.append(match.captured(1));
    return sources;
}

void noteAuthoredImages(Job& job, const Node& raw) {
    const auto sourcesIn = job.project.readsAsFirstRelease ? imageSourcesOfFirstRelease : imageSourcesIn;
    for (const QString& source : sourcesIn(raw.text)) {
        const Destination destination =
            Destination::of(job.project, source, job.documentOf(raw), Destination::AuthoredImage);
        if (!destination.isExternal && job.project.files.isFile(destination.path))
            job.result.assets.append(destination.path);
    }
}

} // namespace

// A translation is built for the language that its catalogue's folder is named after.
QString languageBuilt(const Job& job) {
    const DocumentId& id = job.result.tree.documents.first();
    return id.original.isEmpty() ? job.settings().language
                                 : fileNameOf(id.path.left(id.path.lastIndexOf(u"/LC_MESSAGES/")));
}

QString titleOfPage(const Pages& pages, const QString& path) {
    const QString title = pages.facts.value(path).title;
    return title.isEmpty() ? withoutExtension(fileNameOf(path)) : title;
}

void linkToFiles(Job& job) {
    visit(job.tree().root, [&job](Node& node) {
        if (node.kind == Kind::Image)
            locateImage(job, node);
        else if (node.kind == Kind::Raw)
            noteAuthoredImages(job, node);
        else if (node.kind == Kind::Reference && node.has("refuri"))
            linkRelative(job, node);
    });
}

} // namespace resolving
} // namespace diglot
