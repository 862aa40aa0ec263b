// The checker looks for conflicts before it runs any rule. Here they get their explanation.
#include "checks/check.h"

namespace diglot::rules {

Rule mergeConflict() {
    return {
        "merge-conflict",
        Severity::Error,
        nullptr,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A merge left its markers in a page, in a file that it includes or in the Python file of its docstrings. Until they are gone, the page is not checked further, fixed, approved or exported."),
        {"//- page.md\n<<<<<<< HEAD\nWait a minute.\n=======\nWait an hour.\n>>>>>>> main\n",
         "<<<<<<< HEAD\nWait a minute.\n=======\nWait an hour.\n>>>>>>> main", "Wait an hour."}};
}

} // namespace diglot::rules
