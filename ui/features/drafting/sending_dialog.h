#pragma once

#include "drafting/draft_plan.h"

class QWidget;

namespace diglot {

// Each says what would be sent, where and how much. Nothing is sent unless the writer agrees.

struct DraftConsent {
    /// Without the requests of a direction that the writer has left out.
    DraftPlan plan;
    /// Whether further single blocks may go without a question.
    bool isStanding = false;
};
std::optional<DraftConsent> askToDraft(QWidget* parent, const Service& service, const DraftPlan& plan,
                                       bool isOneBlock);
bool askToCompare(QWidget* parent, const Service& service, const Estimate& estimate);

} // namespace diglot
