#include "markup/site_markdown/reading.h"

namespace diglot::site_markdown {
namespace {

bool readsAsJsx(const rst::Context& context, const rst::Source& source) {
    const MarkupSettings& settings = context.options.settings;
    QString format = settings.extensions.value("format").toString();
    if (source.document == 0)
        format = context.tree.frontMatter["mdx"]["format"].textOr(format);
    const bool isPlain = format == u"md" || (format == u"detect" &&
                                             !context.tree.documents[source.document].path.endsWith(u".mdx"));
    return settings.flavour == Flavour::Mdx && !isPlain;
}

} // namespace

Reading::Reading(rst::Context& context, const rst::Source& source, Range range)
    : context(context), source(source), begin(range.begin), text(QStringView(source.text()).first(range.end)),
      flavour(context.options.settings.flavour), isJsx(readsAsJsx(context, source)),
      hasFormulas(option("math").toBool() ||
                  (flavour == Flavour::Hugo && context.tree.frontMatter["math"].truthOr(false))),
      lexer(text), shortcodes(flavour == Flavour::Hugo ? lexer.shortcodes(begin) : QMap<Index, Call>()) {}

void Reading::mark(const Call& call) const {
    const Index argumentsEnd =
        call.arguments.isEmpty() ? call.nameRange.end : call.range.end - (flavour == Flavour::Hugo ? 3 : 1);
    mark({call.range.begin, call.nameRange.end}, Mark::Keyword);
    mark({call.nameRange.end, argumentsEnd}, Mark::Option);
    mark({argumentsEnd, call.range.end}, Mark::Keyword);
}

const Call* Reading::shortcodeAt(Index at) const {
    const auto found = shortcodes.constFind(at);
    return found == shortcodes.cend() ? nullptr : &*found;
}

std::optional<QString> Reading::pageValue(const QString& name) const {
    const Data* data = &context.tree.frontMatter;
    for (const QString& key : name.left(maxNameSize).split(u'.'))
        data = &(*data)[key];
    // Each use is a copy.
    return data->type == Data::Scalar && context.takeCells(data->text.size() / 64) ? std::optional(data->text)
                                                                                   : std::nullopt;
}

Range withoutSpace(QStringView text, Range range) {
    while (!range.isEmpty() && text[range.begin].isSpace())
        ++range.begin;
    while (!range.isEmpty() && text[range.end - 1].isSpace())
        --range.end;
    return range;
}

} // namespace diglot::site_markdown
