#include "markup/python_markdown/extensions.h"

namespace diglot::python_markdown {
namespace {

QString escapableWith(const QVariantMap& extensions) {
    if (extensions.contains("pymdownx.escapeall"))
        return R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
    QString characters = R"(\`*_{}[]()>#+-.!|)";
    for (const auto& [name, more] : {std::pair{"pymdownx.arithmatex", "$"},
                                     {"pymdownx.tilde", "~ "},
                                     {"pymdownx.caret", "^ "},
                                     {"pymdownx.mark", "="},
                                     {"pymdownx.emoji", ":"},
                                     {"smarty", "\"'"}})
        characters += extensions.contains(name) ? more : "";
    return characters;
}

bool hasAny(const QVariantMap& extensions, const QStringList& prefixes) {
    return std::ranges::any_of(prefixes, [&extensions](const QString& prefix) {
        const auto next = extensions.lowerBound(prefix);
        return next != extensions.cend() && next.key().startsWith(prefix);
    });
}

int listIndentOf(const QVariantMap& extensions) {
    if (!extensions.contains("mdx_truly_sane_lists"))
        return 4;
    return std::clamp(extensions["mdx_truly_sane_lists"].toMap().value("nested_indent", 2).toInt(), 2, 4);
}

} // namespace

Extensions::Extensions(const MarkupSettings& settings)
    : all_(settings.extensions), admonitions(has("admonition")), details(has("pymdownx.details")),
      tabs(has("pymdownx.tabbed")), blocks(hasAny(all_, {"pymdownx.blocks."})),
      superfences(has("pymdownx.superfences")), definitionLists(has("def_list")), footnotes(has("footnotes")),
      abbreviations(has("abbr")), attributeLists(has("attr_list")),
      formulas(hasAny(all_, {"pymdownx.arithmatex", "mdx_math"})), markdownInHtml(has("md_in_html")),
      docstrings(has("plugin:mkdocstrings")),
      macros(hasAny(all_, {"plugin:macros", "plugin:markdownextradata"})),
      alerts(hasAny(all_, {"gfm_admonition", "markdown_gfm_admonition", "github-callouts", "plugin:callouts",
                           "plugin:gh-admonitions"}) ||
             isOn("pymdownx.quotes", "callouts", false)),
      saneLists(hasAny(all_, {"sane_lists", "mdx_truly_sane_lists"})), listIndent(listIndentOf(all_)),
      escapable(escapableWith(all_)) {}

QVariant Extensions::option(const QString& extension, const QString& name) const {
    return all_.value(extension).toMap().value(name);
}

bool Extensions::isOn(const QString& extension, const QString& name, bool byDefault) const {
    const QString value = option(extension, name).toString().toLower();
    return has(extension) &&
           (value.isEmpty() ? byDefault : value != u"false" && value != u"no" && value != u"off");
}

std::optional<QString> Extensions::variable(const QString& dottedName) const {
    QVariant value = all_.value("config:extra");
    for (const QString& name : dottedName.split(u'.'))
        value = value.toMap().value(name);
    return value.typeId() == QMetaType::QString ? std::optional(value.toString()) : std::nullopt;
}

} // namespace diglot::python_markdown
