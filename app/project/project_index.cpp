#include "project/project_index.h"

#include "text/tr.h"

namespace diglot {

QString ProjectIndex::unknownMarkupNotice() const {
    constexpr Index mostNames = 12;
    QStringList names = unknownNames.values();
    names.sort();
    const QString list = names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
    return names.isEmpty()
               ? QString()
               : Tr::tr("Diglot does not know these roles and directives, and shows only their content: %1")
                     .arg(list);
}

} // namespace diglot
