#pragma once

#include "text/range.h"

#include <QList>

namespace diglot::site_markdown {

struct Argument {
    explicit operator bool() const { return !range.isEmpty(); }

    /// Empty for one that only has its position.
    QString name;
    QString value;
    /// That of the value within its quotes, or of a name that stands alone.
    Range range;
    /// The value is JavaScript.
    bool isComputed = false;
};

/// A tag of HTML, JSX or Vue, or one of Hugo's shortcodes.
struct Call {
    enum Form : quint8 { Start, End, Empty };

    /// The first of these that is given. A digit names a position.
    Argument argument(std::initializer_list<QStringView> names) const;
    QString value(QStringView key) const { return argument({key}).value; }
    bool isOn(QStringView key) const;
    bool isNamed(std::initializer_list<QStringView> names) const;

    Form form = Start;
    QString name;
    Range range, nameRange;
    QList<Argument> arguments;
    /// A shortcode between percent signs.
    bool holdsMarkdown = false;
    /// A shortcode that is only shown, as `{{</* name */>}}`.
    bool isEscaped = false;
    /// The other shortcode of a pair.
    Range partner;
};

} // namespace diglot::site_markdown
