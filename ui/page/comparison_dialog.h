#pragma once

#include <QString>

class QWidget;

namespace diglot {

enum class ChosenVersion : quint8 { Neither, Disk, Own };

/// Shows the file on disk beside the writer's text, with equal lines level, and asks which to keep.
ChosenVersion chooseVersion(QWidget* parent, const QString& path, const QString& disk, const QString& own);

} // namespace diglot
