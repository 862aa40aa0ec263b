#include "project/sites/mkdocs/ignored_paths.h"

#include "text/paths.h"

namespace diglot::mkdocs {

IgnoredPaths::IgnoredPaths(const QString& lines) {
    for (const QString& line : lines.split(u'\n')) {
        QString written = line.section(" #", 0, 0).trimmed();
        if (written.isEmpty() || written.startsWith(u'#'))
            continue;
        const bool isNegated = written.startsWith(u'!');
        const bool isOnlyForFolders = written.endsWith(u'/');
        written = written.mid(isNegated ? 1 : 0);
        written.chop(isOnlyForFolders ? 1 : 0);
        if (written.startsWith(u'/'))
            written.remove(0, 1);
        else if (!written.contains(u'/'))
            written.prepend("**/");
        patterns_.append({pathPattern(written), pathPattern(written + "/**"), isOnlyForFolders, isNegated});
    }
}

bool IgnoredPaths::has(const QString& path) const {
    const auto last = std::find_if(patterns_.crbegin(), patterns_.crend(), [&path](const Pattern& each) {
        return each.content.match(path).hasMatch() ||
               (!each.isOnlyForFolders && each.itself.match(path).hasMatch());
    });
    return last != patterns_.crend() && !last->isNegated;
}

} // namespace diglot::mkdocs
