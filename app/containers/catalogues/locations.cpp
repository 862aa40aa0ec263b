#include "containers/catalogues/locations.h"

#include "text/line_index.h"
#include "text/paths.h"

namespace diglot {

bool mayLocate(const QString& file, const QString& path) {
    QString tail = QString(file).replace(u'\\', u'/');
    if (const Index up = tail.lastIndexOf(u"../"); up >= 0)
        tail.remove(0, up + 3);
    return (u'/' + path).endsWith(u'/' + tail) || tail.endsWith(u'/' + path);
}

std::optional<QString> locationPrefixIn(const Catalogue& catalogue, const OriginalPage& page) {
    if (!page.notesLocations)
        return {};
    const Index at = catalogue.text.indexOf(u'/' + page.location + u':');
    const QStringView lead =
        at < 0 ? QStringView() : Range{lineAt(catalogue.text, at).begin, at + 1}.of(catalogue.text);
    return lead.startsWith(u"#: ") ? lead.sliced(lead.lastIndexOf(u' ') + 1).toString() : page.locationPrefix;
}

} // namespace diglot
