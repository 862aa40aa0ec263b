#pragma once

#include "drafting/draft_plan.h"

namespace diglot {

/// What the service gave for one page.
struct PageDrafts {
    Page page;
    QList<Draft> drafts;
    /// The blocks whose second reply failed the guard too, each with the reason.
    QList<Failure> refused;
    /// Those for which the service gave no reply.
    QList<Failure> unanswered;
};

/// Sends the plan's requests, and waits. `deliver` gets each page once, when its last reply is in. If the
/// run is cancelled or fails, it gets what there is of the unfinished pages.
Result<> requestDrafts(const Service& service, const DraftPlan& plan,
                       const std::function<void(const PageDrafts&)>& deliver, const Progress& progress = {});

} // namespace diglot
