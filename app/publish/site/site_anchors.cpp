#include "publish/site/site_anchors.h"

namespace diglot {

QSet<QString> SiteAnchors::in(const QString& html) {
    static const QStringMatcher start(u" id=\"");
    QSet<QString> anchors;
    for (Index at = start.indexIn(html); at >= 0; at = start.indexIn(html, at)) {
        at += start.patternView().size();
        anchors.insert(html.mid(at, html.indexOf(u'"', at) - at));
    }
    return anchors;
}

bool SiteAnchors::has(const LinkedPlace& place) const {
    return ofPage[place.page][place.language].contains(place.anchor.toHtmlEscaped());
}

QString SiteAnchors::spellingOf(const LinkedPlace& place) const {
    if (has(place))
        return place.anchor;
    const QString lower = place.anchor.toLower();
    return has({place.page, place.language, lower}) ? lower : QString();
}

} // namespace diglot
