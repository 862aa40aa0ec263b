#include "project/sites/vitepress/rewrite_rule.h"

#include "project/sites/web_addresses.h"

namespace diglot::vitepress {
namespace {

enum Part : quint8 { Slash = 1, Name, Shape, Repetition };

const QRegularExpression
    parameter(R"((/?)(?=:\w|\()(?::(\w+))?(?:\(((?:[^()\\]|\\.|\([^()]*\))++)\))?+([*+?]?))");

QList<QRegularExpressionMatch> parametersIn(const QString& side) {
    QList<QRegularExpressionMatch> found;
    for (const auto& match : parameter.globalMatch(side)) {
        if (match.hasCaptured(Name) || match.hasCaptured(Shape))
            found.append(match);
    }
    return found;
}

} // namespace

RewriteRule::RewriteRule(QString from, QString to) : from_(std::move(from)), to_(std::move(to)) {
    if (from_.startsWith(u'^')) {
        pattern_.setPattern(from_);
        return;
    }
    QString expression;
    Index copied = 0;
    int unnamed = 0;
    for (const auto& match : parametersIn(from_)) {
        const QString repetition = match.captured(Repetition);
        const QString shape = match.hasCaptured(Shape)                   ? match.captured(Shape)
                              : repetition == u"*" || repetition == u"+" ? u".+"_s
                                                                         : u"[^/]+?"_s;
        expression += QRegularExpression::escape(from_.mid(copied, match.capturedStart() - copied)) +
                      "(?:" + match.captured(Slash) + u'(' + shape + "))" +
                      (repetition == u"*" || repetition == u"?" ? "?" : "");
        names_.append(match.hasCaptured(Name) ? match.captured(Name) : QString::number(unnamed++));
        copied = match.capturedEnd();
    }
    pattern_.setPattern(
        QRegularExpression::anchoredPattern(expression + QRegularExpression::escape(from_.mid(copied))));
}

std::optional<QString> RewriteRule::applied(const QString& path) const {
    const auto found = pattern_.isValid() ? pattern_.match(path) : QRegularExpressionMatch();
    if (!found.hasMatch())
        return {};
    QString result;
    Index copied = 0;
    int unnamed = 0;
    for (const auto& match : parametersIn(to_)) {
        const QString name = match.hasCaptured(Name) ? match.captured(Name) : QString::number(unnamed++);
        const int group = 1 + (names_.isEmpty() ? name.toInt() : int(names_.indexOf(name)));
        result += to_.mid(copied, match.capturedStart() - copied) + match.captured(Slash) +
                  (group > 0 ? found.captured(group) : QString());
        copied = match.capturedEnd();
    }
    return addressOf({result + to_.mid(copied)});
}

} // namespace diglot::vitepress
