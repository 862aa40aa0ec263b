#include "markup/syntax/unfinished_markup.h"

#include "markup/flavours.h"
#include "markup/syntax/directive_heads.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

struct Start {
    UnfinishedMarkup::Type type;
    QList<Flavour> flavours;
    /// It captures the owner, and then what is typed.
    QRegularExpression pattern;
};

const QList<Start>& starts() {
    using enum UnfinishedMarkup::Type;
    using enum Flavour;
    const auto start = [](UnfinishedMarkup::Type type, const QList<Flavour>& flavours, const char* pattern) {
        return Start{type, flavours, QRegularExpression(pattern)};
    };
    static const QList<Flavour> sites{PythonMarkdown, Mdx, VitePress, Hugo};
    static const QList<Start> all{
        start(Path, {Common},
              R"((?:(?:image|figure|include)(?:::|\}) |\]\(|:download:`)([^\s`)]*?)([^\s`)/]*)\z)"),
        start(Target, {Common}, R"([:{](?:py:)?([a-z]+)[:}]`(?:[^`<]*<)?~?([^`<>]*)\z)"),
        start(Directive, {Common}, R"(\A\s*\.\. ()([a-z][\w:-]*)\z)"),
        start(FencedDirective, {Common}, R"(\A\s*(?:```+|:::+)\{()([a-z][\w:-]*)\z)"),
        start(Option, {Common}, R"(\A\s*:()([a-z-]*)\z)"),
        start(BracedRole, {Common}, R"((?<![\w`{$\\])\{()([a-z][a-z:]*)\z)"),
        start(Role, {Common}, R"((?<![\w`:/]):()([a-z][a-z:]*)\z)"),
        start(Path, sites, R"(!\[[^\]]*\]\(([^\s`):]*?)([^\s`):/]*)\z)"),
        start(Anchor, sites, R"(\]\(([^\s`):#]*)#([^\s`)]*)\z)"),
        start(Link, sites, R"(\]\(([^\s`):{]*?)([^\s`):{/]*)\z)"),
        start(BlockType, {PythonMarkdown}, R"(\A\s*(!!!|\?\?\?\+?|/{3,}) ([a-z-]*)\z)"),
        start(BlockType, {Mdx, VitePress}, R"(\A\s*(:{3,}) ?([a-z-]*)\z)"),
        start(Shortcode, {Hugo}, R"(\{\{[<%] ?()((?:\w[\w/-]*)?)\z)"),
        start(Component, {Mdx, VitePress}, R"((?<!\w)</?()([A-Z]\w*)\z)"),
        start(PythonName, {PythonMarkdown}, R"(\A\s*::: ((?:\w+\.)*)(\w*)\z)"),
        start(Autoref, {PythonMarkdown}, R"((?<![\w\]])\[[^\[\]]+\]\[()([^\s\[\]]*)\z)"),
        start(Snippet, {PythonMarkdown}, R"(-8<-+ ["']([^\s"':]*?)([^\s"':/]*)\z)"),
        start(Include, {PythonMarkdown}, R"(\{%-? *include(?:-markdown)? ["']([^\s"']*?)([^\s"'/]*)\z)"),
        start(Include, {Mdx}, R"(\Aimport \w+ from ["']((?:\.\.?|@site)/[^\s"']*?)([^\s"'/]*)\z)"),
        start(Include, {VitePress}, R"((?:\A\s*<<< |<!-- ?@include: ?)([^\s#{>]*?)([^\s#{>/]*)\z)"),
        start(Include, {Hugo}, R"(\{\{[<%] ?readfile (?:file=)?"([^\s"]*?)([^\s"/]*)\z)"),
        start(Ref, {Hugo}, R"(\{\{[<%] ?(?:rel)?ref "([^\s"#]*?)([^\s"#/]*)\z)")};
    return all;
}

// Bare colons under an open container close it, and Enter must then start a new line.
bool closesBlock(const ParsedDocument& document, Range line) {
    return std::ranges::any_of(document.pathAt(line.end), [&](const Node* node) {
        return node->kind != Kind::Document && node->place.range.begin < line.begin &&
               node->place.range.end <= line.end + 1 && document.sourceOf(*node).startsWith(u":::");
    });
}

} // namespace

std::optional<UnfinishedMarkup> UnfinishedMarkup::before(const Revision& revision, Index offset) {
    constexpr Index longest = 300;
    const Range line = lineAt(revision.text, offset);
    const QString soFar = Range{line.begin, offset}.of(revision.text).right(longest).toString();
    for (const auto& [type, flavours, pattern] : starts()) {
        const auto match = pattern.match(soFar);
        if (!match.hasMatch() || !flavours.contains(flavourOf(revision.parsed().tree)))
            continue;
        const ParsedDocument& document = revision.parsed();
        if (type == BlockType && soFar.trimmed().endsWith(u':') && closesBlock(document, line))
            return {};
        // An include stands in code, or is read as code or as a comment.
        if (type != Option)
            return type != Snippet && type != Include && isInVerbatimBlock(document, offset)
                       ? std::nullopt
                       : std::optional(UnfinishedMarkup{type, match.captured(1), match.captured(2)});
        if (const auto head = directiveAbove(document, line))
            return UnfinishedMarkup{type, head->name, match.captured(2)};
    }
    return {};
}

} // namespace diglot
