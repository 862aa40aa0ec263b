#pragma once

#include "drafting/guard/guard.h"

namespace diglot {

struct AgreedTexts {
    QString source, reply;
};

/// Gives one address to a link of the source and one of the reply that lead to the same heading of the same
/// page of the project, in whichever language. It is the reply's if that is right for the slot's language,
/// and otherwise the source's. A model takes such addresses from the matches that it is shown.
AgreedTexts withAddressesAgreed(const Project& project, const Slot& slot, const QString& reply);

} // namespace diglot
