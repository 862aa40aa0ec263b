#include "checks/check.h"
#include "checks/linked_nodes.h"
#include "checks/links/dead_links.h"
#include "markup/anchors.h"
#include "markup/read.h"
#include "project/sites/site_navigation.h"
#include "project/unseen_files.h"
#include "text/limits.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

bool lacksAnchor(const Check& check, const QString& path, const QString& anchor) {
    const PageFacts facts = check.project.pages.facts.value(path);
    const auto plain = [](QString name) {
        return name.removeIf([](QChar each) { return !each.isLetter(); }).toLower();
    };
    // With no anchors at all, MyST still finds a heading by the identifier that docutils gives it.
    const int anchored = check.project.sites.of(path).markup.headingAnchors.value_or(0);
    const int depth = anchored > 0 && !isNotebook(path) ? anchored : maxNesting;
    // Each generator spells anchors in its own way, and HTML in the page may define more.
    const auto isMeant = [&](const Landmark& landmark) {
        return plain(landmark.title) == plain(anchor) && landmark.depth < depth;
    };
    if (formatOf(path) != Format::Markdown || facts.landmarks.isEmpty() || plain(anchor).size() < 3 ||
        std::ranges::any_of(facts.landmarks, isMeant))
        return false;
    const auto text = documentText(check.project, path);
    return text && !text->contains(u'"' + anchor + u'"') && !text->contains(u'\'' + anchor + u'\'') &&
           !text->contains(u'(' + anchor + ")=") && !text->contains(u'=' + anchor);
}

// In MyST a link may name an object, of this package or of another. A file's extension is short and in lower
// case.
bool looksLikeObject(Check& check, const QString& target) {
    static const QRegularExpression dotted(R"(\A[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+\z)");
    static const QRegularExpression file(R"(\A\w+(?:\.tar)?\.[a-z0-9]{1,5}\z)");
    return dotted.match(target).hasMatch() && (!file.match(target).hasMatch() || check.library.find(target));
}

bool looksLikeFile(const QString& target) {
    constexpr Index longestExtension = 4;
    const QString extension = extensionOf(target.section(u'#', 0, 0));
    return target.startsWith(u'.') || extension == u"ipynb" ||
           (!extension.isEmpty() && extension.size() <= longestExtension);
}

void checkBrokenLink(Check& check) {
    for (const Reading* reading : check.documents) {
        if (isOnMarkdownSite(check.project, reading->id.path)) {
            reportDeadLinks(check, *reading);
            continue;
        }
        visitLinked(check, *reading, [&](const Node& node, const DocumentId& document) {
            if (node.kind != Kind::Reference || !node.has("refuri") || !node.has("refdoc"))
                return;
            const QString path = node.get("refdoc").isEmpty() ? reading->id.path : node.get("refdoc");
            // A built page may come from another source, and a docstring is shown at more than one depth.
            if (extensionOf(path) == u"html" || path.startsWith(u"../") ||
                formatOf(reading->id) == Format::Docstring)
                return;
            const bool isMissing = !check.project.files.isFile(path) && !check.project.files.isFolder(path);
            // `[text](url)` speaks of links, and is none.
            const bool isPlaceholder =
                node.get("refuri").compare(u"url", Qt::CaseInsensitive) == 0 && node.plainText() == u"text";
            if (isMissing && (isPlaceholder || mayExistInBuild(check.project, path)))
                return;
            if (const QString target = node.get("refuri");
                isMissing && formatOf(reading->id) == Format::Markdown && looksLikeObject(check, target)) {
                if (!check.library.find(target) && isAbsentFromCode(check.library, target))
                    check.report(document, node.place.range,
                                 Tr::tr("%1 is not in the Python sources.").arg(target));
                return;
            }
            // In MyST anything else may be a label, a page or an object of another project.
            if (const QString target = node.get("refuri");
                isMissing && check.project.siteOf(reading->id).markup.hasUnseenLabels &&
                formatOf(reading->id) == Format::Markdown && !looksLikeFile(target))
                return;
            if (isMissing)
                check.report(
                    document, node.place.range,
                    Tr::tr("There is no file “%1”.").arg(excerpt(node.get("refuri").section(u'#', 0, 0))));
            else if (node.get("refuri").endsWith(u'#' + node.get("refid")) &&
                     !node.get("refuri").contains(u".html") && lacksAnchor(check, path, node.get("refid")))
                check
                    .report(document, node.place.range,
                            Tr::tr("%1 has no heading or anchor “%2”.")
                                .arg(fileNameOf(path), excerpt(node.get("refid"))))
                    .severity = Severity::Info;
        });
    }
}

} // namespace

Rule brokenLink() {
    return {
        "broken-link",
        Severity::Warning,
        checkBrokenLink,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A link leads to a file that is not in the project. A link to a heading that a Markdown page lacks is noted. On a Markdown site, pages and anchors are found by the rules of its generator, and both are warnings."),
        {"//- page.md\nSee [the guide](gide.md).\n//- guide.md\n# Guide\n", "gide", "guide"}};
}

} // namespace diglot::rules
