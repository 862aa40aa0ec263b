#include "text/edit.h"

#include <algorithm>

namespace diglot {

Edit difference(QStringView before, QStringView after) {
    Index head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    Index tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {{head, head + before.size() - tail}, after.chopped(tail).toString()};
}

} // namespace diglot
