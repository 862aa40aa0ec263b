#pragma once

#include <QRegularExpression>

#include <optional>

namespace diglot::vitepress {

/// One entry of `rewrites`, whose sides may have parameters such as `:name`, `:rest*` and `(.*)`.
class RewriteRule {
public:
    RewriteRule(QString from, QString to);

    /// Nothing if the rule is not for this path.
    std::optional<QString> applied(const QString& path) const;
    RewriteRule reversed() const { return {to_, from_}; }

private:
    QString from_, to_;
    QRegularExpression pattern_;
    /// Those of the pattern's groups. One without a name has a number.
    QStringList names_;
};

} // namespace diglot::vitepress
