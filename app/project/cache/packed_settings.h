#pragma once

#include "markup/markup_settings.h"
#include "project/settings/dialect.h"
#include "storage/cache/packing.h"

namespace diglot {

DIGLOT_PACKS(MarkupSettings::LinkRole, url, caption)
DIGLOT_PACKS(MarkupSettings, flavour, extensions, prolog, epilog, defaultRole, highlightLanguage, version,
             release, numbersFigures, mystExtensions, linkRoles, autodocOptions, docstringSections, mentioned,
             tags, showsTodos, knowsMyst, isJupyter, headingAnchors, mystSubstitutions, titleLabelDepth,
             prefixesTitleLabels, language, figurePattern, keepsDoctestFlags, placeholderPrefix, placeholders,
             hasUnseenLabels, hasUnseenSubstitutions, hasUnseenMarkup)
DIGLOT_PACKS(Dialect, name, signs, methodsAreHeadings, snippets, sections, rolesByTitle, habits)

} // namespace diglot
