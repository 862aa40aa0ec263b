#include "markup/site_markdown/call.h"

#include <algorithm>

namespace diglot::site_markdown {

Argument Call::argument(std::initializer_list<QStringView> names) const {
    for (const QStringView key : names) {
        if (const Index position = key[0].digitValue(); position >= 0) {
            if (position < arguments.size() && arguments[position].name.isEmpty())
                return arguments[position];
            continue;
        }
        for (const Argument& given : arguments) {
            if (given && key.compare(given.name, Qt::CaseInsensitive) == 0)
                return given;
        }
    }
    return {};
}

bool Call::isOn(QStringView key) const {
    const Argument given = argument({key});
    return given && given.value != u"false";
}

bool Call::isNamed(std::initializer_list<QStringView> names) const {
    return std::ranges::find(names, QStringView(name)) != names.end();
}

} // namespace diglot::site_markdown
