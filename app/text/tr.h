#pragma once

#include <QCoreApplication>

namespace diglot {

/// The one translation context of the whole product. It has the name that lupdate gives `Tr::tr` anywhere.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace diglot
