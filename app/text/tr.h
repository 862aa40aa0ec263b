#pragma once

#include <QCoreApplication>

namespace diglot {

/// The one translation context of the whole product.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Diglot)
};

} // namespace diglot
