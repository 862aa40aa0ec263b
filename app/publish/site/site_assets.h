#pragma once

#include "publish/site/site_plan.h"

namespace diglot {

/// Writes the site's own styles and scripts, and the navigation that they load.
void writeSiteAssets(ExportJob& job, const SitePlan& site);

} // namespace diglot
