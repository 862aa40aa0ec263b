#include "project/sites/sphinx/inventory.h"

#include "markup/anchors.h"
#include "storage/disk.h"

#include <QRegularExpression>

#include <zlib.h>

namespace diglot {
namespace {

std::optional<QByteArray> inflated(QByteArrayView compressed) {
    for (uLongf room = 1 << 20; room <= 4 * maxTextBytes; room *= 4) {
        QByteArray bytes(Index(room), Qt::Uninitialized);
        uLongf size = room;
        const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                      reinterpret_cast<const Bytef*>(compressed.data()), compressed.size());
        if (status == Z_OK)
            return bytes.left(Index(size));
    }
    return {};
}

} // namespace

Result<> Inventory::addTo(ReferenceIndex& index, const ProjectFiles& files) const {
    static const QRegularExpression entry(R"(^(.+?) (\w+):(\S+) -?\d+ (\S*) (.*)$)",
                                          QRegularExpression::MultilineOption);
    const auto bytes = files.bytes(path, maxTextBytes);
    if (!bytes)
        return bytes.failure();
    Index start = 0;
    for (int line = 0; line < 4; ++line)
        start = bytes->indexOf('\n', start) + 1;
    const auto body = bytes->startsWith("# Sphinx inventory version 2")
                          ? inflated(QByteArrayView(*bytes).sliced(start))
                          : std::nullopt;
    if (!body)
        return Failure{
            path, Tr::tr("This is not a Sphinx inventory of version 2, or it unpacks to more than %1 MB.")
                      .arg(4 * maxTextBytes >> 20)};
    const QString base = baseUrl + (baseUrl.endsWith(u'/') ? "" : "/");
    for (const auto& match : entry.globalMatch(QString::fromUtf8(*body))) {
        const QString name = match.captured(1);
        const QString domain = match.captured(2);
        const QString role = match.captured(3);
        const QString url = base + (match.captured(4).endsWith(u'$') ? match.captured(4).chopped(1) + name
                                                                     : match.captured(4));
        Referent referent{Referent::Object,
                          objectKey(domain, role, name),
                          {},
                          match.captured(5) == u"-" ? QString() : match.captured(5)};
        if (domain == u"std" && (role == u"label" || role == u"doc" || role == u"term"))
            referent = {role == u"term" ? Referent::Term : Referent::Label,
                        normalizedName(name),
                        {},
                        role == u"term" ? QString() : referent.title};
        index.add(url, Language::English, referent);
    }
    return {};
}

} // namespace diglot
