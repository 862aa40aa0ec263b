#include "checks/check.h"

namespace diglot::rules {

Rule meaning() {
    return {
        "meaning",
        Severity::Info,
        nullptr,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The writer's own service finds that two counterparts differ in fact. It is asked only when you say so, and may be wrong."),
        {"//- guide_cn.md\n缓存默认开启。\n//- guide_en.md\nThe cache is off by default.\n", "off", "on"}};
}

} // namespace diglot::rules
