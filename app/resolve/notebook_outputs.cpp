#include "resolve/steps.h"

namespace diglot::resolving {

void showOutputs(Job& /*job*/) {}

} // namespace diglot::resolving
