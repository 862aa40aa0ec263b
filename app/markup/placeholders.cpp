#include "markup/placeholders.h"

#include <QRegularExpression>

namespace diglot {

QString placeholderIn(const QString& text) {
    static const QRegularExpression placeholder(
        R"(\{\{ *[\w.]{1,80} *\}\}|\$?\{[A-Za-z_][\w.]{0,80}\}|\$[A-Z][A-Z_]{2,80})");
    return text.contains(u'{') || text.contains(u'$') ? placeholder.match(text).captured() : QString();
}

} // namespace diglot
