#include "checks/prose/lookalikes.h"

#include <QRegularExpression>

#include <bitset>

namespace diglot {
namespace {

// Besides white space and a straight quote, these end a run of words.
constexpr QStringView runEnds = u"\u3000\uFFFC，。、；：！？（）【】《》「」『』“”‘’";

// In the patterns, "汉" is any Chinese character, and "␣" is whatever ends a run of words.
QRegularExpression lookalikePattern(QString pattern) {
    pattern.replace(u"汉"_s, uR"(\x{3007}\x{3400}-\x{9FFF})"_s).replace(u"␣"_s, u"\\s\""_s + runEnds);
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

struct Lookalike {
    const char* pattern;
    /// If there are any, every match has one of these characters. Most pages are spared most searches so.
    QStringView signs;
};

// Each repetition is bounded or stops at the next opening mark, so that the search takes linear time.
constexpr Lookalike verbatimPatterns[] = {
    // Code and roles that the reader did not take as such, entities, and escapes.
    {R"((?::[\w:]{1,40}:)?`++[^`]{0,400}+`++_{0,2})", u"`"},
    {R"(&#?\w{1,32};|\\[^\n ]|\*\*?(?:kw)?args\b)", u"&\\*"},
    // Formulas.
    {R"(\$\$(?:[^$]{0,4000}+\$\$|(?:.++\n?)*+)|\$[^$\n]{1,400}+\$)", u"$"},
    {R"(\\\((?:[^\\\n]++|\\[^()\n])*+\\\)|\\\[(?:[^\\]++|\\[^\[\]])*+\\\])", u"\\"},
    // Addresses. Other tools go on past a Chinese character, though docutils does not.
    {R"((?:(?<![a-zA-Z])[a-zA-Z]{1,20}://|www\.|mailto:)[^␣]*+)", u":w"},
    // Template tags, shortcodes, placeholders, attribute lists, wikilinks, and tags that are not HTML's.
    {R"(\{\{(?:[^{}\n]++|\{(?!\{)|\}(?!\})|\n(?!\n))*+\}\}|\{%(?:[^%{]++|\{(?!%)|%(?!\}))*+%\})", u"{"},
    {R"(\{(?:[^{}\n]++|\n(?!\n)|\{[^{}\n]*+\})*+\})", u"{"},
    {R"(%(?<!\d%)[\w汉]{1,40}+%|\$[汉][\w汉]*+)", u"%$"},
    {R"(\[\[[^\[\]\n]{1,400}+\]\]|<[%?][^<>]{0,1000}+>|<[^\s<>=\d-][^<>\n，。]{0,200}+(?<! )>)", u"[<"},
    // Links, notes and substitutions that lead nowhere, or that touch Chinese and so are not read.
    {R"(\]\([^()\n]{1,400}+\)|\[[^\[\]\n]{0,200}+\]\[[^\[\]\n]{0,200}+\]|\[[^\[\]\s]{1,80}+\]_|\[[\^@][^\[\]\n]{1,80}+\])",
     u"]"},
    // Lines that are for another tool: includes, imports, directives, labels, boxes, tabs and abbreviations.
    {R"(^[ \t>]{0,80}+(?:;?-+8<-+|<<< |!include|#include|@include|@import|@\[\w+\]|import .{0,200} from ['"]|\.\. ?(?:[\w:-]+::|_)|\([^()\n]+\)=|:::|!!! |\?\?\?\+? |=== "|/// |\*?\[[^\]\n^]{1,200}\]:[ \t]).*+\n?)"},
    {R"(\A\+\+\+\n(?:(?!\+\+\+).*+\n)*+\+\+\+$)", u"+"},
    // A mark that is being shown, and the stop of a number that begins a line.
    {R"([(（\[【「『“‘"'][ ]?[,;:?!.，；：？！。、\t\x{3000}\x{200B}-\x{200F}Ａ-ｚ０-９]{1,3}[ ]?[)）\]】」』”’"'])"},
    {R"(^[ \t>*#-]{0,80}+[一二三四五六七八九十]{1,3}\K\.)", u"一二三四五六七八九十"},
};

constexpr Lookalike doubtfulPatterns[] = {
    // A quotation may be a message, a value or a title, to be found as it is written.
    {R"("[^"\n]{1,200}+"|(?<![a-zA-Z])'[^'\n]{1,200}+'|“[^“”]{1,200}+”|‘[^‘’\n]{1,200}+’|「[^「」]{1,200}+」|『[^『』]{1,200}+』|《[^《》]{1,200}+》)",
     u"\"'“‘「『《"},
    // Shapes, calls, substitutions, options with their values, mentions and tags.
    {R"(\[[^\[\]\n]{1,200}+\]|(?<=[a-zA-Z_])\([^()\n]{1,200}+\)|\|[^|␣]{1,80}+\|)", u"[(|"},
    {R"((?<![\w-])--?[a-zA-Z][\w-]{0,80}+[ =][^␣]++|(?<!\w)[@#][^␣#]++)", u"-@#"},
    // A command or a statement that was not marked as code, and a row of values.
    {R"(^[ \t]{0,80}+(?:\$ |>>> |// |(?:import|def|pip3?|python3?|git|cd|export|sudo|echo|curl|docker) ).*+)"},
    {R"(^[ \t]{0,80}+(?:[^␣,]{1,5}+,){2,}+[^␣,]{1,5}+$)", u","},
    // The number of a caption, by which the text refers to it, and what may be more of an address.
    {R"(^[ \t>*]{0,80}+附?[图表]\d[\d.-]*+|://[^␣]*+[（：、《][^\s，。；]*+)", u"图表/"},
    // An example of what not to write.
    {R"(^[ \t>*-]{0,80}+(?:❌|(?:错误|错误示例|错误写法|反例|不推荐|Wrong|Bad|Incorrect)\**[:：]).*+)",
     u"❌错反荐WBI"},
    // A mark that stands apart, that divides fields as in "主机:端口", or that something is divided by.
    {R"((?<=[ ])[，；：？！。](?=[ .,])|(?<=\d)[，：。](?=\d)|(?<=[汉])\.(?=[汉])|(?<=[汉]):(?=[汉]{1,6}+(?:[␣:]|$)))"},
    {R"((?<=[以用按由])[,;:?!.](?=[ ]?(?:隔|分|连接|拼接|结尾|结束|开头|作为|表示|号)))", u",;:?!."},
};

// A sentence that names a mark may be about any mark in it.
constexpr Lookalike markNames[] = {
    {R"([逗句分冒问叹顿引点]号|句点|小数点|标点|[全半]角|空格|分隔符|制表符|零宽)", u"号点角格符宽"},
    {R"(\b(?:[Cc]ommas?|(?:[Ss]emi)?[Cc]olons?|[Ff]ull stops?|(?:question|exclamation) marks?|[Pp]unctuation|(?:[Ff]ull|[Hh]alf|[Zz]ero)[- ]?width|delimiters?|separators?)\b)"}};

/// Searches one text, which has no surrogates, for many patterns.
class Search {
public:
    explicit Search(const QString& text) : text_(text) {
        for (const QChar each : text)
            has_[each.unicode()] = true;
    }

    template <const auto& lookalikes>
    void forEachMatch(const std::function<void(Range)>& take) const {
        static const auto patterns = [] {
            QList<QRegularExpression> all;
            for (const Lookalike& each : lookalikes)
                all.append(lookalikePattern(each.pattern));
            return all;
        }();
        for (Index number = 0; number < patterns.size(); ++number) {
            const QStringView signs = lookalikes[number].signs;
            if (!signs.isEmpty() &&
                std::ranges::none_of(signs, [this](QChar sign) { return has_[sign.unicode()]; }))
                continue;
            for (const auto& match :
                 patterns[number].globalMatch(text_, 0, QRegularExpression::NormalMatch,
                                              QRegularExpression::DontCheckSubjectStringMatchOption))
                take({match.capturedStart(), match.capturedEnd()});
        }
    }

private:
    const QString& text_;
    std::bitset<1 << 16> has_;
};

// Chinese has no spaces to show where a path begins, so the whole run of words around one is judged.
std::optional<Stretch> pathIn(const QString& text, Range run) {
    static const QRegularExpression rooted = lookalikePattern(
        R"(\A[(\['*]*+(?:(?:~|\.\.?)?/[\w.汉]|\.[汉]|[A-Za-z]:[\\/]|%\w+%|\$\w)|\w@[\w汉-]++\.\w|[汉]@\w++\.\w|[\w汉%:]\\[\w汉])");
    static const QRegularExpression extension =
        lookalikePattern(R"([\w汉)\]*-]\.(?:[a-z][a-z\d]{0,9}+|7z|[A-Z][A-Z\d]{0,3}+(?![a-z])))");
    // "TCP/IP", "1/2" and "MB/s" are no paths.
    static const QRegularExpression alternatives = lookalikePattern(
        R"((?<![\w.+/-])(?:[A-Z\d][\w.+-]*+/)++(?:[A-Z\d][\w+-]*+|[a-z]{1,3}+(?![\w.]))(?!/))");
    static const QRegularExpression code = lookalikePattern(R"([汉][=_]|[=_][汉]|\^|::|->|=>|\w\*\*\d)");
    const QStringView words = run.of(text);
    if (rooted.matchView(words).hasMatch())
        return Stretch{run, Ground::Verbatim};
    const bool hasSlash = words.contains(u'/') && words.toString().remove(alternatives).contains(u'/');
    Index nameEnd = 0;
    for (const auto& match : extension.globalMatchView(words))
        nameEnd = match.capturedEnd();
    const bool standsApart = run.begin > 0 && text[run.begin - 1] == u' ';
    if (nameEnd == words.size() && standsApart)
        return Stretch{run, Ground::Verbatim};
    if (hasSlash || code.matchView(words).hasMatch())
        return Stretch{run, Ground::Doubtful};
    return nameEnd > 0 ? std::optional(Stretch{{run.begin, run.begin + nameEnd}, Ground::Doubtful})
                       : std::nullopt;
}

bool isSignOfPath(char16_t code) {
    return code == u'.' || code == u'/' || code == u'\\' || code == u'@' || code == u'=' || code == u'_' ||
           code == u'^' || code == u':' || code == u'>' || code == u'*';
}

void addPaths(const QString& text, QList<Stretch>& found) {
    // No rule of wording has anything to say within plain ASCII, so a run needs both a sign and something
    // else.
    bool hasSign = false;
    bool isAscii = true;
    for (Index begin = 0, at = 0; at <= text.size(); ++at) {
        const char16_t code = at < text.size() ? text[at].unicode() : u'\n';
        const bool isChinese = code >= 0x3400 && code <= 0x9FFF;
        if (isChinese ||
            (code < 128 ? code > u' ' && code != u'"' : code != hiddenCharacter && !runEnds.contains(code))) {
            isAscii = isAscii && code < 128;
            hasSign = hasSign || isSignOfPath(code);
            continue;
        }
        if (const auto path = hasSign && !isAscii ? pathIn(text, {begin, at}) : std::nullopt)
            found.append(*path);
        begin = at + 1;
        hasSign = false;
        isAscii = true;
    }
}

void addSentencesOnMarks(const QString& text, const Search& search, QList<Stretch>& found) {
    Range paragraph;
    search.forEachMatch<markNames>([&](Range name) {
        if (paragraph.contains(name))
            return;
        const Index end = text.indexOf(u"\n\n", name.begin);
        paragraph = {std::max<Index>(text.lastIndexOf(u"\n\n", name.begin), 0), end < 0 ? text.size() : end};
        found.append({paragraph, Ground::Doubtful});
    });
}

} // namespace

QList<Stretch> lookalikesIn(const QString& text) {
    const Search search(text);
    QList<Stretch> found;
    search.forEachMatch<verbatimPatterns>([&found](Range range) { found.append({range, Ground::Verbatim}); });
    search.forEachMatch<doubtfulPatterns>([&found](Range range) { found.append({range, Ground::Doubtful}); });
    addPaths(text, found);
    addSentencesOnMarks(text, search, found);
    return found;
}

} // namespace diglot
