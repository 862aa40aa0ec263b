#pragma once

#include "markup/markup_settings.h"

namespace diglot::python_markdown {

/// What a site's configuration has switched on.
class Extensions {
public:
    explicit Extensions(const MarkupSettings& settings);

    bool has(const QString& name) const { return all_.contains(name); }
    QVariant option(const QString& extension, const QString& name) const;
    bool isOn(const QString& extension, const QString& name, bool byDefault) const;
    /// The value of `{{ name }}`, if the configuration's `extra` spells it out.
    std::optional<QString> variable(const QString& dottedName) const;

private:
    const QVariantMap all_;

public:
    const bool admonitions, details, tabs, blocks, superfences, definitionLists, footnotes, abbreviations,
        attributeLists, formulas, markdownInHtml, docstrings, macros, alerts;
    /// Whether numbers and bullets make lists of their own, and a list may start at any number.
    const bool saneLists;
    /// The spaces by which lists nest.
    const int listIndent;
    /// The characters that a backslash makes plain.
    const QString escapable;
};

} // namespace diglot::python_markdown
