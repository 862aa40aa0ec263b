#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkLabelPattern(Check& check) {
    const Reading& file = check.page.files.chinese;
    if (file.entries.isEmpty())
        return;
    const QString name = file.entries.first().name;
    const QString spelled = QString(name).replace(u'.', u'_');
    const Node& first = file.tree.root.children.first();
    const QString label =
        first.kind == Kind::Target && first.place.document == 0 ? first.get("names") : QString();
    // The project's labels are counted by pattern: that of `cn_api_pkg_clip` on the page of `pkg.clip` is
    // `cn_api_{name}`. A label without the object's name counts as itself, and so never becomes the usual
    // one.
    const QString way = label.isEmpty() ? u"none"_s
                        : label.endsWith(spelled, Qt::CaseInsensitive)
                            ? label.chopped(spelled.size()) + "{name}"
                            : label;
    const QString usual = check.otherwiseUsual("label", way);
    if (!usual.endsWith(u"{name}"))
        return;
    const QString wanted = QString(usual).replace("{name}", spelled);
    Problem& problem = check.report(
        file.id, label.isEmpty() ? firstLineOf(file.text, {0, file.text.size()}) : first.place.range,
        Tr::tr("By this project's pattern the page's label would be “%1”.").arg(wanted), name);
    offerEdit(problem, Tr::tr("Change to “%1”").arg(wanted),
              label.isEmpty() ? Edit{{0, 0}, ".. _" + wanted + ":\n\n"}
                              : Edit{problem.range, ".. _" + wanted + u':'},
              false);
}

} // namespace

Rule labelPattern() {
    return {
        "label-pattern",
        Severity::Info,
        checkLabelPattern,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An API page's label is not formed from its object's name as the project's other labels are, so links that follow the pattern miss it."),
        {"//- diglot.toml\n[habits]\nlabel = \"cn_api_{name}\"\n//- clip_cn.rst\n.. _clip:\n\n.. py:function:: pkg.clip()\n",
         "_clip:", "_cn_api_pkg_clip:"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
