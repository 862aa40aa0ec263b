#pragma once

#include "markup/markup_settings.h"

#include <QVariantMap>

// What Diglot knows of Sphinx's ecosystem. The data is in `resources/sphinx`.
namespace diglot {

/// The settings that an installed module gives to a `conf.py` which imports from it.
std::optional<QVariantMap> presetOf(const QString& module);
/// Takes in the markup that a preset among the `values` of a `conf.py` adds.
void applyPreset(const QVariantMap& values, MarkupSettings& settings);
bool isKnownExtension(const QString& name);

} // namespace diglot
