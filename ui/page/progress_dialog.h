#pragma once

#include "text/progress.h"

#include <QString>

class QWidget;

namespace diglot {

/// Runs `work` off the UI thread and returns when it has. If that takes a while, a dialog shows its progress.
/// False if the writer cancelled it.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace diglot
