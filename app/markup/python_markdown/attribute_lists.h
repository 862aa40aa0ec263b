#pragma once

#include "markup/node.h"

#include <QHash>

namespace diglot::python_markdown {

/// What stands between the braces of `{ #id .class key="value" }`.
struct AttributeList {
    static AttributeList of(QStringView written);
    /// Only what cannot harm a page.
    void applyTo(Node& node) const;

    QStringList classes;
    QHash<QString, QString> values;
};

} // namespace diglot::python_markdown
