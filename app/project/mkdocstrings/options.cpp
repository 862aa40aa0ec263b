#include "project/mkdocstrings/options.h"

#include "storage/data.h"
#include "text/line_index.h"

namespace diglot::mkdocstrings {
namespace {

// Older releases divide the options between the first two.
const QStringList groups{"selection", "rendering", "options"};

QVariantMap pluginOf(const MarkupSettings& settings) {
    return settings.extensions.value("plugin:mkdocstrings").toMap();
}

QVariantMap defaults() {
    QVariantMap values{{"heading_level", "2"},
                       {"docstring_style", "google"},
                       {"members_order", "alphabetical"},
                       {"filters", QVariantList{"!^_[^_]"}}};
    for (const char* name : {"group_by_category", "show_bases", "show_labels", "show_root_full_path",
                             "show_root_toc_entry", "show_signature"})
        values.insert(name, "true");
    return values;
}

} // namespace

bool hasAutorefs(const MarkupSettings& settings) {
    return settings.extensions.contains("plugin:mkdocstrings") ||
           settings.extensions.contains("plugin:autorefs");
}

QVariantMap handlerOf(const MarkupSettings& settings) {
    return pluginOf(settings).value("handlers").toMap().value("python").toMap();
}

Options::Options(const MarkupSettings& settings, const Node& directive) : values_(defaults()) {
    const QString yaml = directive.get("yaml");
    const auto read = yaml.isEmpty() ? Result<Data>(Data()) : Data::ofYaml(yaml, {});
    const Data own = read ? *read : Data();
    handler_ = own["handler"].textOr(pluginOf(settings).value("default_handler", "python").toString());
    take(handlerOf(settings));
    take(own.toVariant().toMap());
    const LineIndex lines(yaml);
    for (const QString& group : groups) {
        for (const Data& member : own[group]["members"].items)
            memberLines_.insert(member.text, lines.lineOf(member.range.begin));
    }
}

void Options::take(const QVariantMap& settings) {
    for (const QString& group : groups)
        values_.insert(settings.value(group).toMap());
}

std::optional<bool> Options::truth(const QString& name) const {
    const Data value{Data::Scalar, text(name)};
    return value.truthOr(true) == value.truthOr(false) ? std::optional(value.truthOr(true)) : std::nullopt;
}

std::optional<QStringList> Options::list(const QString& name) const {
    const QVariant value = values_.value(name);
    return value.typeId() == QMetaType::QVariantList ? std::optional(value.toStringList()) : std::nullopt;
}

bool Options::hasExtension(const QString& name) const {
    return std::ranges::any_of(values_.value("extensions").toList(), [&name](const QVariant& each) {
        return each.toString() == name || each.toMap().contains(name);
    });
}

std::optional<Index> Options::lineOfMember(const QString& name) const {
    return memberLines_.contains(name) ? std::optional(memberLines_[name]) : std::nullopt;
}

} // namespace diglot::mkdocstrings
