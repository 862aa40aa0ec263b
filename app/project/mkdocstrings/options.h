#pragma once

#include "markup/markup_settings.h"
#include "markup/node.h"

namespace diglot::mkdocstrings {

/// Whether `[text][name]` may name an object or a heading on any page of the site.
bool hasAutorefs(const MarkupSettings& settings);
/// The settings of the Python handler in `mkdocs.yml`.
QVariantMap handlerOf(const MarkupSettings& settings);

/// The options under `::: name`, over those in `mkdocs.yml` and mkdocstrings' defaults.
class Options {
public:
    explicit Options(const MarkupSettings& settings, const Node& directive = {});

    /// Diglot reads no other handler's sources.
    bool isPython() const { return handler_ == u"python"; }
    /// Nothing if it is a list, or no value.
    std::optional<bool> truth(const QString& name) const;
    bool isOn(const QString& name) const { return truth(name).value_or(false); }
    QString text(const QString& name) const { return values_.value(name).toString(); }
    /// Nothing if it is no list.
    std::optional<QStringList> list(const QString& name) const;
    /// Whether the Griffe extension of this name is loaded.
    bool hasExtension(const QString& name) const;
    /// The line on which `members` lists a name, from 0 for the first of the options.
    std::optional<Index> lineOfMember(const QString& name) const;

private:
    void take(const QVariantMap& settings);

    QString handler_;
    QVariantMap values_;
    QHash<QString, Index> memberLines_;
};

} // namespace diglot::mkdocstrings
