#pragma once

#include "review/review_log.h"

namespace diglot {

Result<ReviewEvent> readEventFile(const ProjectFiles& files, const QString& path);
QString eventFileText(const ReviewEvent& event);

} // namespace diglot
