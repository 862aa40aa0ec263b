#include "drafting/guard/reply_text.h"

#include "markup/rst/inlines/boundaries.h"
#include "markup/syntax/line_breaks.h"
#include "project/unfinished_marks.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString unwrapped(QString text, const QString& source, Piece::Form form) {
    static const QRegularExpression fenced(R"((?s)\A(`{3,}|~{3,})[\w-]*[ \t]*\n(.*?)\n?[ \t]*\1\z)");
    static const QRegularExpression quoted(R"-(\A(?|"([^"]*)"|“([^“”]*)”|「([^「」]*)」)\z)-");
    static const QRegularExpression title(R"(\A#{1,6} +|\n([=~^-])\1+\z)");
    if (const auto match = fenced.match(text); match.hasMatch())
        text = match.captured(2).trimmed();
    if (const auto match = quoted.match(text); match.hasMatch() && !source.contains(quoted))
        text = match.captured(1).trimmed();
    return form == Piece::Title && !source.startsWith(u'#') ? text.remove(title).trimmed() : text;
}

// Controls, and what turns or hides text.
bool isUnfit(QChar each) {
    const QChar::Category category = each.category();
    return each != u'\n' && each != QChar(0x200D) &&
           (category == QChar::Other_Control || category == QChar::Other_Format ||
            category == QChar::Separator_Line || category == QChar::Separator_Paragraph ||
            each == QChar::ReplacementCharacter);
}

} // namespace

QString withAnnouncement(QString text, const QString& source) {
    if (!source.endsWith(u"::") || text.endsWith(u"::"))
        return text;
    const bool hasColon = text.endsWith(u':') || text.endsWith(u'：');
    while (text.endsWith(u':') || text.endsWith(u'：'))
        text.chop(1);
    return text + (hasColon ? "::" : " ::");
}

Result<QString> wordsOfReply(const QString& reply, const QString& source, const Piece& piece) {
    constexpr Index slack = 1000;
    if (reply.size() > 20 * source.size() + slack)
        return Failure{{}, Tr::tr("The reply is far longer than its source.")};
    const QString text =
        unwrapped(QString(reply).replace("\r\n", "\n").replace(u'\t', u' ').trimmed(), source, piece.form);
    if (text.isEmpty())
        return Failure{{}, Tr::tr("The reply is empty.")};
    if (!text.isValidUtf16() ||
        std::ranges::any_of(text, [&source](QChar each) { return isUnfit(each) && !source.contains(each); }))
        return Failure{{}, Tr::tr("The reply has a character that cannot be seen.")};
    if (std::ranges::any_of(unfinishedMarks(), [&text](const QString& mark) { return text.contains(mark); }))
        return Failure{{}, Tr::tr("The reply has a remark besides the translation.")};
    const QStringList lines = text.split(u'\n');
    const bool mayHaveLines = piece.form == Piece::Paragraph || piece.form == Piece::Message;
    for (const QString& line : lines.sliced(1)) {
        if (!mayHaveLines || line.trimmed().isEmpty() || (!piece.keepsLines && mayOpenBlock(line)))
            return Failure{{}, Tr::tr("The reply is more than the one block that was asked for.")};
    }
    return withAnnouncement(piece.keepsLines ? text : onOneLine(text), source);
}

QString withMarkupSpaced(const QString& text, bool isMarkdown) {
    static const QRegularExpression inRst(
        R"(``.+?``|(?::[\w:+.-]+:)?`[^`]+`_{0,2}|\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\|[\w-]+\||\[[\w#*]+\]_)");
    static const QRegularExpression inMarkdown(R"((`+).+?\1(*SKIP)(*F)|(\*\*|\*)([^*\s](?:[^*]*[^*\s])?)\2)");
    QList<Edit> spaces;
    for (const auto& match : (isMarkdown ? inMarkdown : inRst).globalMatch(text)) {
        const char32_t before = characterBefore(text, match.capturedStart());
        const char32_t after = characterAt(text, match.capturedEnd());
        // In CommonMark only punctuation just inside the stars keeps them from working beside a letter.
        const bool needsBefore =
            isMarkdown ? QChar::isLetterOrNumber(before) && !match.capturedView(3).front().isLetterOrNumber()
                       : !rst::mayPrecedeMarkup(before);
        const bool needsAfter =
            isMarkdown ? QChar::isLetterOrNumber(after) && !match.capturedView(3).back().isLetterOrNumber()
                       : !rst::mayFollowMarkup(after);
        if (needsBefore && isWide(before))
            spaces.append({{match.capturedStart(), match.capturedStart()}, " "});
        if (needsAfter && isWide(after))
            spaces.append({{match.capturedEnd(), match.capturedEnd()}, " "});
    }
    return withEdits(text, spaces);
}

} // namespace diglot
