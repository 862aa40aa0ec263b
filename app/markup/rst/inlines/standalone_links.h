#pragma once

#include "text/range.h"

#include <QList>

namespace diglot::rst {

struct StandaloneLink {
    Range range;
    bool isEmail;
};

/// The URIs and email addresses in text whose escapes are marked.
QList<StandaloneLink> findStandaloneLinks(QStringView marked);
/// Makes a bare email address a `mailto:` URI, and leaves anything else alone.
QString withMailScheme(const QString& uri);

} // namespace diglot::rst
