#pragma once

#include <QString>

// The anchor that each generator makes of a heading's words, before it numbers those that repeat.
namespace diglot {

QString docusaurusSlug(const QString& title);
QString vitePressSlug(const QString& title);
/// `style` is "github", "github-ascii" or "blackfriday". An empty one is the first.
QString hugoSlug(const QString& title, const QString& style);

} // namespace diglot
