#include "markup/syntax/link_addresses.h"

#include "markup/html/html_content.h"

#include <QUrl>

namespace diglot {
namespace {

// The reader puts this before the argument of Hugo's `ref`.
constexpr auto shortcodeMark = "/@ref/"_L1;

QString asSpelled(const QString& url) {
    return url.startsWith(shortcodeMark) ? url.mid(shortcodeMark.size()) : url;
}

// A link's words, or a longer address, may hold the same letters.
QList<Range> spellingsIn(const QString& text, Range part, const QString& url, QStringView openers) {
    const QStringView searched = QStringView(text).left(part.end);
    QList<Range> found;
    for (Index at = part.begin; !url.isEmpty() && (at = searched.indexOf(url, at)) >= 0; at += url.size()) {
        const Index end = at + url.size();
        const QStringView before = searched.first(at).right(8).trimmed();
        if (!before.isEmpty() && openers.contains(before.back()) &&
            (end == text.size() || text[end].isSpace() || QStringView(u")>\"'").contains(text[end])))
            found.append({at, end});
    }
    return found;
}

Range placeOf(const QString& text, const Node& node, const QString& url) {
    for (const QString& spelling : {asSpelled(url), QUrl::fromPercentEncoding(url.toUtf8())}) {
        if (const QList<Range> own = spellingsIn(text, node.place.range, spelling, u"(<\"'="); !own.isEmpty())
            return own.last();
    }
    if (!node.place.range.of(text).endsWith(u']'))
        return {};
    for (const Range range : spellingsIn(text, {0, text.size()}, asSpelled(url), u":<\"")) {
        const QStringView line =
            QStringView(text).first(range.begin).sliced(text.lastIndexOf(u'\n', range.begin) + 1);
        if (line.trimmed().startsWith(u'[') && line.contains(u"]:"))
            return range;
    }
    return {};
}

} // namespace

std::optional<Edit> LinkAddress::respelled(const QString& other) const {
    if (range.isEmpty() || url.startsWith(shortcodeMark) != other.startsWith(shortcodeMark))
        return {};
    return Edit{range, asSpelled(other)};
}

QList<LinkAddress> addressesIn(const QString& text, const Node& node) {
    if (const QString url = node.get(node.kind == Kind::Image ? "uri" : "refuri");
        isOneOf(node, {Kind::Image, Kind::Reference}) && !url.isEmpty())
        return {{url, node.kind == Kind::Image, false, &node, placeOf(text, node, url)}};
    QList<LinkAddress> addresses;
    if (node.kind != Kind::Raw)
        return addresses;
    for (const bool isImage : {false, true}) {
        // Each is looked for after the one before it.
        Range rest = node.place.range;
        for (const QString& url : isImage ? imageSourcesIn(node.text) : linkTargetsIn(node.text)) {
            Range range;
            for (const QChar opener : {u'"', u'\'', u'='}) {
                if (const Index at =
                        range.isEmpty() ? rest.of(text).indexOf(QString(opener + asSpelled(url))) : -1;
                    at >= 0)
                    range = {rest.begin + at + 1, rest.begin + at + 1 + asSpelled(url).size()};
            }
            rest.begin = std::max(rest.begin, range.end);
            addresses.append({url, isImage, true, &node, range});
        }
    }
    return addresses;
}

QList<LinkAddress> addressesUnder(const QString& text, const Node& root) {
    QList<LinkAddress> addresses;
    visit(root, [&](const Node& node) {
        if (node.place.document == 0)
            addresses += addressesIn(text, node);
    });
    return addresses;
}

} // namespace diglot
