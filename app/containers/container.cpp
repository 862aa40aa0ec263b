#include "containers/container.h"

#include <ranges>

namespace diglot {

// The part is respelled as a whole, since one of its edits may change how another is written.
Result<Edit> ContainedText::replaceAll(const QList<Edit>& edits, const QString& fileText) {
    const Range place = rangeInFile();
    QString source = place.of(fileText).toString();
    for (const Edit& edit : edits | std::views::reverse) {
        if (const auto admitted = admits(edit); !admitted)
            return admitted.failure();
        replace(edit).shifted(-place.begin).applyTo(source);
    }
    return Edit{place, source};
}

} // namespace diglot
