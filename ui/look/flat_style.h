#pragma once

class QStyle;

namespace diglot {

/// Fusion, which is the one style that follows a palette everywhere, without its gradients and bevels.
QStyle* newFlatStyle();

} // namespace diglot
