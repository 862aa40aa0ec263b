#include "checks/check.h"

namespace diglot::rules {

Rule externalLink() {
    return {
        "external-link",
        Severity::Warning,
        nullptr,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A link to the web does not answer, or answers with an error. Links are checked only when you ask for it."),
        {"//- page.md\nSee <https://example.org/gone>.\n", "gone", "here"}};
}

} // namespace diglot::rules
