#include "assist/rewrapping.h"

#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

Range paragraphAt(const TextSite& site) {
    const Tree tree = readDocument(site.address, site.text, {});
    Range found;
    bool isInTable = false;
    visit(tree.root, [&](const Node& node) {
        if (node.place.document == 0 && node.place.range.touches(site.selection.begin)) {
            found = node.kind == Kind::Paragraph ? node.place.range : found;
            isInTable = isInTable || node.kind == Kind::Table;
        }
    });
    return isInTable ? Range() : found;
}

// What goes before each further line: the indentation, and in Markdown the marks of a quotation.
QString marginOf(const TextSite& site, Range paragraph) {
    static const QRegularExpression margin(R"(\A[ \t>]*)");
    static const QRegularExpression marker(R"([^ \t>])");
    const Range first = lineAt(site.text, paragraph.begin);
    if (first.end < paragraph.end)
        return margin.matchView(lineAt(site.text, first.end + 1).of(site.text)).captured();
    QString lead = Range{first.begin, paragraph.begin}.of(site.text).toString();
    return lead.contains(u':') ? leadingSpace(lead) + u"    "_s : lead.replace(marker, " ");
}

QString joinedLines(const QStringList& lines, const QString& margin) {
    QString joined;
    for (const QString& line : lines) {
        const QString words =
            line.mid(!joined.isEmpty() && line.startsWith(margin) ? margin.size() : 0).trimmed();
        const bool isTight = isWide(characterBefore(joined, joined.size())) && isWide(characterAt(words, 0));
        joined += joined.isEmpty() || isTight ? words : u' ' + words;
    }
    return joined;
}

// Each piece keeps the spaces before it. None begins with what would start a list, a title or a quotation.
QStringList unbreakablePieces(const QString& text) {
    static const QRegularExpression token(R"(``.+?``|`[^`]+`|\$[^$]+\$|\[[^\]]*\]\([^)]*\)|<[^<>]+>|\X)");
    static const QRegularExpression startsBlock(
        R"(\A *(?:[-*+=~:.#_|>]+(?: |\z)|[>#<]|\w{1,9}[.)](?: |\z)|`{3}))");
    QStringList pieces{QString()};
    for (const auto& match : token.globalMatch(text)) {
        const QString& last = pieces.last();
        const bool followsPause = !last.isEmpty() && QStringView(u"，。；：！？、").contains(last.back()) &&
                                  isHan(characterAt(text, match.capturedStart()));
        if ((followsPause || (match.capturedView() == u" " && !last.trimmed().isEmpty())) &&
            !startsBlock.matchView(QStringView(text).mid(match.capturedStart(), 40)).hasMatch())
            pieces.append(QString());
        pieces.last() += match.capturedView();
    }
    return pieces;
}

} // namespace

MaybeRewrite rewrappedParagraph(const TextSite& site, Index width) {
    const Range paragraph = site.isMarkup() ? paragraphAt(site) : Range();
    const QString text = paragraph.of(site.text).toString();
    // A forced line break is the writer's own layout.
    if (paragraph.isEmpty() || text.contains(u"\\\n") || (site.isMarkdown() && text.contains(u"  \n")))
        return {};
    const QString margin = marginOf(site, paragraph);
    Index column =
        displayWidth(Range{lineAt(site.text, paragraph.begin).begin, paragraph.begin}.of(site.text));
    QString wrapped;
    for (const QString& piece : unbreakablePieces(joinedLines(text.split(u'\n'), margin))) {
        const bool fits = wrapped.isEmpty() || column + displayWidth(piece) <= width;
        const QString added = fits ? piece : margin + piece.trimmed();
        wrapped += fits ? added : u'\n' + added;
        column = (fits ? column : 0) + displayWidth(added);
    }
    return Rewrite::typing(paragraph, wrapped);
}

} // namespace diglot
