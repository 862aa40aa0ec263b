#include "checks/check.h"
#include "markup/conditions.h"
#include "text/limits.h"

namespace diglot::rules {
namespace {

bool meetInABuild(const Sites& sites, const DocumentId& id, const Conditions& own, const Conditions& other) {
    return sites.chosenTags.isEmpty() ? shareABuild(own, other) : sites.isInBuild(id.path, own + other);
}

bool hasLabelBeside(const Project& project, const QString& path, const QString& name, const Conditions& own) {
    // A label with no condition is in every build.
    if (own.isEmpty() && project.sites.chosenTags.isEmpty())
        return true;
    return std::ranges::any_of(project.pages.facts.value(path).referents, [&](const Referent& each) {
        return each.isExplicit && each.name == name &&
               meetInABuild(project.sites, path, own, each.conditions);
    });
}

void checkDuplicateLabel(Check& check) {
    for (const Language language : bothLanguages) {
        const Reading& file = check.page.files[language];
        QHash<QString, QList<Conditions>> seen;
        visitWithConditions(file.tree.root, [&](const Node& node, const Conditions& conditions) {
            // A target within a paragraph belongs to its page alone.
            const bool isLabel = node.kind == Kind::Target && node.place.document == 0 &&
                                 !node.has("refuri") && !node.has("refname") && node.text.isEmpty() &&
                                 node.children.isEmpty();
            for (const QString& name : isLabel ? node.names() : QStringList()) {
                // The two languages are built apart, and so are separate docs folders.
                QStringList others =
                    check.project.index.references.documentsWith(Referent::Label, name, language);
                others.removeIf([&](const QString& path) {
                    return path == file.id.path ||
                           &check.project.sites.of(path) != &check.project.siteOf(file.id) ||
                           !hasLabelBeside(check.project, path, name, conditions);
                });
                QList<Conditions>& earlier = seen[name];
                if (std::ranges::any_of(std::as_const(earlier), [&](const Conditions& each) {
                        return meetInABuild(check.project.sites, file.id, conditions, each);
                    }))
                    check.report(file.id, node.place.range,
                                 Tr::tr("The label “%1” stands twice on this page.").arg(name));
                else if (!others.isEmpty())
                    check.report(file.id, node.place.range,
                                 Tr::tr("The label “%1” is also in %2, so links to it may lead there.")
                                     .arg(name, others.first()));
                // The bound keeps a label that has countless branches from being compared with them all.
                if (earlier.size() < maxNesting && !earlier.contains(conditions))
                    earlier.append(conditions);
            }
        });
    }
}

} // namespace

Rule duplicateLabel() {
    return {"duplicate-label",
            Severity::Warning,
            checkDuplicateLabel,
            QT_TRANSLATE_NOOP(
                "Tr",
                "Two places in one language have the same label, so a link to it leads to only one of them."),
            {"//- one.rst\n.. _overview:\n\nOne\n===\n//- two.rst\n.. _overview:\n\nTwo\n===\n",
             "overview:\n\nTwo", "two:\n\nTwo"}};
}

} // namespace diglot::rules
