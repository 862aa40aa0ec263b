// Numbers equations and, where conf.py asks for it, figures, tables and listings.

#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

QString captionNumber(Landmark::Type type, int number, Language language) {
    const std::array<PerLanguage<const char*>, 4> forms{
        {{"图 %1", "Fig. %1"}, {"表 %1", "Table %1"}, {"列表 %1", "Listing %1"}, {"(%1)", "(%1)"}}};
    return QString(forms[type - Landmark::Figure][language]).arg(number);
}

// The number of the `position`th numbered landmark of a page: from the toctrees, else within the page.
int numberAt(const ProjectIndex& index, const QString& document, const QList<Landmark>& numbered,
             Index position) {
    const QList<int> counted = index.captionNumbers.value(document);
    if (counted.size() == numbered.size())
        return counted[position];
    return int(std::count_if(numbered.begin(), numbered.begin() + position + 1,
                             [&](const Landmark& each) { return each.type == numbered[position].type; }));
}

QList<Landmark> numberedAmong(QList<Landmark> landmarks) {
    landmarks.removeIf([](const Landmark& each) { return !each.isNumbered(); });
    return landmarks;
}

bool refersToNumber(const Node& node) {
    return node.kind == Kind::CrossReference &&
           (node.get("reftype") == u"numref" || node.get("reftype") == u"eq");
}

void fillReference(const Job& job, const QList<Landmark>& own, Node& node) {
    const QString document = node.get("refdoc");
    const QList<Landmark> numbered = document == job.result.tree.documents.first().spelling()
                                         ? own
                                         : numberedAmong(job.project.landmarksInBuild(document));
    const auto target =
        std::ranges::find_if(numbered, [label = normalizedName(node.get("reftarget"))](const Landmark& each) {
            return each.labels.contains(label);
        });
    if (target == numbered.end() ||
        (target->type != Landmark::Equation && !job.project.siteOf(document).markup.numbersFigures))
        return;
    const int number = numberAt(job.project.index, document, numbered, target - numbered.begin());
    if (node.has("refexplicit"))
        node.text.replace("%s", QString::number(number))
            .replace("{number}", QString::number(number))
            .replace("{name}", node.get("title"));
    else
        node.text = captionNumber(target->type, number, job.language());
}

} // namespace

void numberCaptions(Job& job) {
    bool hasWork = false;
    visit(std::as_const(job.tree().root),
          [&hasWork](const Node& node) { hasWork = hasWork || refersToNumber(node) || numberedType(node); });
    if (!hasWork)
        return;
    const QString document = job.tree().documents.first().spelling();
    const QList<Landmark> own = numberedAmong(landmarksOf(job.tree().root, job.site()));
    Index position = 0;
    visit(job.tree().root, [&](Node& node) {
        if (refersToNumber(node))
            fillReference(job, own, node);
        const auto type = numberedType(node);
        if (!type || position == own.size())
            return;
        const QString number =
            captionNumber(*type, numberAt(job.project.index, document, own, position++), job.language());
        if (*type == Landmark::Equation) {
            node.set("number", number);
        } else if (job.project.siteOf(document).markup.numbersFigures) {
            const auto isCaption = [](const Node& child) {
                return child.kind == Kind::Caption || child.kind == Kind::Title;
            };
            std::ranges::find_if(node.children, isCaption)->text.prepend(number + u' ');
        }
    });
}

} // namespace diglot::resolving
