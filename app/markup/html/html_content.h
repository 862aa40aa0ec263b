#pragma once

#include <QStringList>

namespace diglot {

// What a browser would find in some HTML. HTML that `isTooIntricate` has nothing.

QStringList imageSourcesIn(const QString& html);
QString titleOfHtml(const QString& html);

} // namespace diglot
