// Turns each toctree into the nested list of titles that Sphinx publishes.

#include "project/sites/toctrees.h"
#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

class ListBuilder {
public:
    ListBuilder(Job& job, const Node& toctree)
        : job_(job), showsHeadings_(!toctree.has("titlesonly")),
          maxDepth_(toctree.get("maxdepth").toInt() > 0 ? toctree.get("maxdepth").toInt() : maxNesting) {}

    /// False if the line names no page.
    bool addListed(Node& list, const QString& document, const Landmark& listed, int depth) {
        if (listed.name.contains(u"://")) {
            addLink(list, listed.title.isEmpty() ? listed.name : listed.title).set("refuri", listed.name);
            return true;
        }
        const QStringList pages =
            listed.name == u"self" ? QStringList{document} : listedPages(job_.project, document, listed);
        for (const QString& page : pages) {
            const QList<Landmark> landmarks = job_.project.landmarksInBuild(page);
            const bool isOpen = page == document || open_.contains(page);
            const Index first = list.children.size();
            open_.append(document);
            if (!isOpen)
                addLandmarks(list, page, landmarks, {0, landmarks.size()}, depth);
            open_.removeLast();
            if (list.children.size() == first)
                addLink(list, job_.titleIn(page, titleOfPage(job_.project.pages, page)))
                    .set("refdoc", page)
                    .set("refid", {});
            if (!listed.title.isEmpty() && !listed.isPattern)
                list.children[first].children.first().children.first().text =
                    job_.titleIn(document, listed.title);
        }
        return !pages.isEmpty();
    }

private:
    Node& addLink(Node& list, const QString& title) {
        ++items_;
        return list.add(Kind::ListItem).add(Kind::Paragraph).add(Kind::Reference, title);
    }

    void addLandmarks(Node& list, const QString& page, const QList<Landmark>& landmarks, Range part,
                      int depth) {
        // Pages that each list all the others would multiply at every level.
        for (Index at = part.begin; at < part.end && depth <= maxDepth_ && items_ < maxToctreeItems; ++at) {
            const Landmark& landmark = landmarks[at];
            if (landmark.type == Landmark::Listed && !landmark.isHidden)
                addListed(list, page, landmark, depth);
            if (landmark.type != Landmark::Heading || (landmark.depth > 0 && !showsHeadings_))
                continue;
            Range below{at + 1, at + 1};
            while (below.end < part.end && landmarks[below.end].depth > landmark.depth)
                ++below.end;
            addLink(list, job_.titleIn(page, landmark.title))
                .set("refdoc", page)
                .set("refid", landmark.depth == 0 ? QString() : landmark.name);
            Node inner(Kind::BulletList, list.place);
            addLandmarks(inner, page, landmarks, below, depth + 1);
            if (!inner.children.isEmpty())
                list.children.last().add(std::move(inner));
            at = below.end - 1;
        }
    }

    Job& job_;
    const bool showsHeadings_;
    const int maxDepth_;
    QStringList open_;
    int items_ = 0;
};

void expand(Job& job, Node& toctree) {
    ListBuilder builder(job, toctree);
    Node list(Kind::BulletList, toctree.place);
    for (const Node& line : std::exchange(toctree.children, {})) {
        if (!job.hasRoom())
            return;
        const QString target = line.get("target");
        Node items(Kind::BulletList, line.place);
        const bool isBuiltIn = target == u"genindex" || target == u"modindex" || target == u"search";
        if (!builder.addListed(items, job.pageOf(line), listedLandmark(toctree, line), 1) && !isBuiltIn &&
            job.project.isScanned) {
            job.tree().report("reference", Severity::Warning, line.place,
                              Tr::tr("There is no page “%1”, so this line is left out.").arg(target));
            if (!line.text.isEmpty())
                items.add(Kind::ListItem).add(Kind::Paragraph, line.text);
        }
        if (line.has("condition")) {
            for (Node& item : items.children)
                item.set("condition", line.get("condition"));
        }
        job.added += weightOf(items);
        list.children += items.children;
    }
    if (list.children.isEmpty())
        return;
    if (toctree.has("reversed"))
        std::ranges::reverse(list.children);
    if (toctree.has("caption"))
        toctree.add(Kind::Caption, toctree.get("caption"));
    toctree.add(std::move(list));
}

} // namespace

void expandToctrees(Job& job) {
    visit(job.tree().root, [&job](Node& node) {
        if (node.kind == Kind::Toctree)
            expand(job, node);
    });
}

} // namespace diglot::resolving
