#pragma once
#include <QSet>

#include <QStringList>

namespace diglot {

// What a browser would find in some HTML. HTML that `isTooIntricate` has nothing.

QStringList imageSourcesIn(const QString& html);
QString titleOfHtml(const QString& html);
/// What the fragment of a link to this page can name.
QSet<QString> anchorsIn(const QString& html);

} // namespace diglot
