#include "checks/check.h"
#include "checks/linked_nodes.h"
#include "markup/placeholders.h"
#include "markup/read.h"
#include "project/sites/toctrees.h"
#include "project/unseen_files.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// Labels such as "api_pkg_clip" may be made when the site is built. Then none of their family is found.
bool belongsToUnknownFamily(Check& check, const QString& label, bool isFound) {
    static const QRegularExpression family(R"(\A[a-z]+[_-][a-z]+)");
    const QString habit = "labels-" + family.match(label.toLower()).captured();
    check.otherwiseUsual(habit, isFound ? "found" : "elsewhere");
    return check.project.settings.habits.settled(habit) == u"elsewhere";
}

// Sphinx is silent about objects, and most that are missing are in other packages. A name within a package
// that Diglot can read is another matter.
bool namesNoObject(Check& check, const Node& node) {
    const QString target = node.get("reftarget");
    const python::Symbol owner = check.library.find(target.section(u'.', 0, -2));
    if (target.startsWith(u'.') && target.count(u'.') > 1) {
        const bool hasOtherPath = check.project.index.references.find(
            Referent::Object, target.section(u'.', -1), {}, Language::Chinese, true);
        return hasOtherPath && check.page.files.chinese && !check.page.entries.isEmpty();
    }
    return owner && owner.definition->kind == python::Definition::Module && !check.library.find(target) &&
           !owner.module->text.contains(target.section(u'.', -1)) && owner.module->starImports.isEmpty();
}

// Where the English API pages are made when the site is built, only their Chinese twins show the labels.
bool hasChineseTwin(const Check& check, const QString& label) {
    return std::ranges::any_of(QStringList{"cn_", "zh_"}, [&](const QString& mark) {
        return !check.project.index.references
                    .documentsWith(Referent::Label, normalizedName(mark + label), Language::Chinese)
                    .isEmpty();
    });
}

bool isSlipForLabel(const Project& project, const QString& name) {
    constexpr Index shortest = 5;
    return name.size() >= shortest &&
           std::ranges::any_of(project.pages.facts, [&name](const PageFacts& facts) {
               return std::ranges::any_of(facts.referents, [&name](const Referent& referent) {
                   if (referent.type != Referent::Label || std::abs(referent.name.size() - name.size()) > 2)
                       return false;
                   const Edit edit = difference(name, referent.name);
                   return edit.range.size() <= 2 && edit.text.size() <= 2;
               });
           });
}

bool mayNameTitle(const Check& check, const DocumentId& document, const QString& label) {
    return check.project.sites.of(document.path).mayLabelTitles() &&
           check.setup.titles.contains(label.toCaseFolded());
}

// Brackets may be only brackets, and a name outside the project's packages may be in an inventory.
void checkAutoref(Check& check, const Node& node, const DocumentId& document,
                  const MarkupSettings& settings) {
    static const QStringList pageWriters{"gen-files", "api-autonav", "mkdocs-autoapi",
                                         "macros",    "monorepo",    "multirepo"};
    const QString name = node.get("unresolved");
    const bool mayBeGenerated = std::ranges::any_of(pageWriters, [&settings](const QString& plugin) {
        return settings.extensions.contains("plugin:" + plugin);
    });
    const python::Symbol symbol = name.contains(u'.') ? check.library.find(name) : python::Symbol();
    if (symbol ? symbol.definition->hasKeyword() && !mayBeGenerated : isAbsentFromCode(check.library, name))
        check.report(document, node.place.range,
                     Tr::tr("Nothing is documented under the name “%1”, so this is not a link.").arg(name));
}

void checkBrokenReference(Check& check) {
    for (const Reading* reading : check.documents) {
        bool hasRole = false;
        visit(reading->tree.root,
              [&hasRole](const Node& node) { hasRole |= node.kind == Kind::CrossReference; });
        if (!hasRole)
            continue;
        const MarkupSettings& settings = check.project.siteOf(reading->id).markup;
        QHash<DocumentId, QString> texts{{reading->id, reading->text}};
        visitLinked(check, *reading, [&](const Node& node, const DocumentId& document) {
            if (node.has("unresolved"))
                checkAutoref(check, node, document, settings);
            if (node.kind != Kind::CrossReference)
                return;
            if (const auto text =
                    texts.contains(document) ? Failure() : documentText(check.project, document))
                texts.insert(document, *text);
            const QString type = node.get("reftype");
            const QString target = type.isEmpty() ? QString() : node.get("reftarget");
            const bool isFound = node.has("refdoc") || node.has("refuri") || node.has("download");
            const QStringView written =
                target.isEmpty()
                    ? QStringView()
                    : QStringView(texts[document]).mid(node.place.range.begin, node.place.range.size());
            if (!written.contains(u'`') || written.mid(1).startsWith(u"external") ||
                !placeholderIn(target).isEmpty())
                return;
            if (type == u"ref") {
                const bool mayBeElsewhere =
                    belongsToUnknownFamily(check, target, isFound) ||
                    (reading->language == Language::English && hasChineseTwin(check, target)) ||
                    (!isFound && settings.hasUnseenLabels &&
                     !isSlipForLabel(check.project, normalizedName(target)));
                if (!isFound && !mayBeElsewhere &&
                    !QStringList{"genindex", "modindex", "search"}.contains(target) &&
                    !mayNameTitle(check, reading->id, target))
                    check.report(document, node.place.range,
                                 Tr::tr("No page has the label “%1”.").arg(target));
            } else if (!isFound && (type == u"doc" || type == u"download") && !target.contains(u':') &&
                       !mayExistInBuild(check.project,
                                        pathOfPageNamed(check.project, target, reading->id.path))) {
                check.report(document, node.place.range, Tr::tr("There is no file “%1”.").arg(target));
            } else if (!isFound && node.get("refdomain") == u"py" && namesNoObject(check, node)) {
                check.report(
                    document, node.place.range,
                    Tr::tr("Nothing is documented under the name “%1”, so this is not a link.").arg(target));
            }
        });
    }
}

} // namespace

Rule brokenReference() {
    return {
        "broken-reference",
        Severity::Warning,
        checkBrokenReference,
        QT_TRANSLATE_NOOP(
            "Tr", "A role names a label, a page, a file or an object of the project that does not exist."),
        {"//- page.rst\n.. _start:\n\nStart\n=====\n\nSee :ref:`strat`.\n", "strat", "start"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
