#include "project/sites/web_addresses.h"

#include "text/paths.h"

namespace diglot {

QString addressOf(const QStringList& parts) {
    QStringList names;
    for (const QString& name : parts.join(u'/').split(u'/', Qt::SkipEmptyParts)) {
        if (name != u".." && name != u".")
            names.append(name);
        else if (name == u".." && !names.isEmpty())
            names.removeLast();
    }
    return names.join(u'/');
}

QString addressFrom(const QString& folder, const QString& written) {
    return addressOf({written.startsWith(u'/') ? QString() : folder, written});
}

std::optional<QString> addressBelow(const QString& prefix, const QString& address) {
    return isWithin(prefix, address) ? std::optional(relativePath(prefix, address)) : std::nullopt;
}

QString spelledLike(const QString& written, const QString& folder, const QString& address) {
    QString path = written.startsWith(u'/') ? u'/' + address : relativePath(folder, address);
    if (path.isEmpty() || (written.startsWith(u"./") && !path.startsWith(u"..")))
        path.prepend(u"./");
    return (written.endsWith(u'/') || path.endsWith(u"..")) && !path.endsWith(u'/') ? path + u'/' : path;
}

} // namespace diglot
