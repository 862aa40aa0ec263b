#include "checks/parameter_sources.h"

namespace diglot::rules {
namespace {

void checkParameterDuplicate(Check& check) {
    for (const auto& [entry, source] : check.parameters().written) {
        QSet<QString> seen;
        for (const SeenParameter& parameter : source.parameters) {
            if (seen.contains(parameter.name))
                check.report(source.document, parameter.range,
                             Tr::tr("“%1” stands twice in %2.").arg(parameter.name, source.title()),
                             entry->entry.name);
            seen.insert(parameter.name);
        }
    }
}

} // namespace

Rule parameterDuplicate() {
    return {"parameter-duplicate",
            Severity::Warning,
            checkParameterDuplicate,
            QT_TRANSLATE_NOOP("Tr", "A signature or a list has one parameter twice."),
            {"//- clip_cn.rst\n.. py:function:: pkg.clip(x, name=None, name=None)\n", "name=None, name=None",
             "name=None"}};
}

} // namespace diglot::rules
