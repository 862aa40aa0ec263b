#include "render/type_names.h"

namespace diglot {

QList<Range> typeNamesIn(QStringView type) {
    const auto isInName = [type](Index at) {
        return at < type.size() && type[at].unicode() < 128 &&
               (type[at].isLetterOrNumber() || type[at] == u'_');
    };
    QList<Range> names;
    for (Index at = 0; at < type.size(); ++at) {
        const Index begin = at;
        while (isInName(at) || (at > begin && isInName(at + 1) && type[at] == u'.'))
            ++at;
        if (at > begin && !type[begin].isDigit())
            names.append({begin, at});
    }
    return names;
}

} // namespace diglot
