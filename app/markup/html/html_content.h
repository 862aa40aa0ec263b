#pragma once
#include <QSet>

#include <QStringList>

namespace diglot {

// What a browser would find in some HTML. HTML that `isTooIntricate` has nothing.

QStringList imageSourcesIn(const QString& html);
QStringList linkTargetsIn(const QString& html);
QString titleOfHtml(const QString& html);
/// What `&name;` or `&#number;` stands for. An unknown one stands for itself.
QString characterOfEntity(const QString& entity);
/// What the fragment of a link to this page can name.
QSet<QString> anchorsIn(const QString& html);

} // namespace diglot
