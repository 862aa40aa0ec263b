#pragma once

#include "publish/rendered_page.h"
#include "publish/site/page_frame.h"

namespace diglot {

/// One language of the page with this number in the job.
PageContent contentOf(const ExportJob& job, const SitePlan& site, Index number, Language language,
                      const RenderedPage& rendered);

} // namespace diglot
