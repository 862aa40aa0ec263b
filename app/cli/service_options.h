#pragma once

#include "drafting/service/service.h"

#include <QCommandLineParser>

namespace diglot::cli {

/// `--service`, `--model` and `--timeout`.
QList<QCommandLineOption> serviceOptions();
/// The writer's saved service, with what those options say instead. It fails if that cannot be used.
Result<Service> chosenService(const QCommandLineParser& given);

} // namespace diglot::cli
