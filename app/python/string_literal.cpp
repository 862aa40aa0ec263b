#include "python/string_literal.h"

#include "python/tokenizer.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace diglot::python {
namespace {

std::optional<char32_t> readDigits(QStringView body, Index& at, Index least, Index most, int base) {
    const QStringView allowed = base == 8 ? QStringView(u"01234567") : QStringView(u"0123456789abcdefABCDEF");
    const Index begin = at;
    while (at < body.size() && at - begin < most && allowed.contains(body[at]))
        ++at;
    const char32_t code = Range{begin, at}.of(body).toUInt(nullptr, base);
    return at - begin >= least && code <= QChar::LastValidCodePoint ? std::optional(code) : std::nullopt;
}

char32_t characterNamed(const QByteArray& name) {
    for (const UCharNameChoice choice : {U_UNICODE_CHAR_NAME, U_CHAR_NAME_ALIAS}) {
        UErrorCode error = U_ZERO_ERROR;
        if (const UChar32 code = u_charFromName(choice, name.constData(), &error); U_SUCCESS(error))
            return char32_t(code);
    }
    return QChar::ReplacementCharacter;
}

std::optional<char32_t> readNamed(QStringView body, Index& at) {
    const Index close = body.sliced(at).startsWith(u'{') ? body.indexOf(u'}', at) : -1;
    if (close < 0)
        return {};
    const QByteArray name = Range{std::exchange(at, close + 1) + 1, close}.of(body).toLatin1();
    // ICU searches all of Unicode for each name.
    thread_local QHash<QByteArray, char32_t> known;
    return known.contains(name) ? known[name] : *known.insert(name, characterNamed(name));
}

// `at` is just after the backslash.
std::optional<char32_t> readEscape(QStringView body, Index& at) {
    const QChar letter = body[at];
    if (letter >= u'0' && letter <= u'7')
        return readDigits(body, at, 1, 3, 8);
    if (const Index simple = QStringView(u"\\'\"abfnrtv").indexOf(letter); simple >= 0) {
        ++at;
        return U"\\'\"\a\b\f\n\r\t\v"[simple];
    }
    if (const Index digits = letter == u'x' ? 2 : letter == u'u' ? 4 : letter == u'U' ? 8 : 0)
        return readDigits(body, ++at, digits, digits, 16);
    return letter == u'N' ? readNamed(body, ++at) : U'\\';
}

// Appends the units of one literal. What spells no unit is counted to the next one, from `spelledTo`.
bool readPiece(const Token& token, StringLiteral& literal, Index& spelledTo) {
    const Index prefixSize = stringPrefixSize(token.text, 0);
    const QStringView rest = token.text.sliced(prefixSize);
    const Quoting quoting{token.text.first(prefixSize).toString(),
                          rest.first(rest.size() >= 6 && rest[1] == rest[0] ? 3 : 1).toString()};
    const Index start = token.begin + prefixSize + quoting.quotes.size();
    const QStringView body = rest.sliced(quoting.quotes.size()).chopped(quoting.quotes.size());
    if (token.begin == 0) {
        literal.quoting = quoting;
        spelledTo = start;
    }
    const bool hasEscapes = !quoting.isRaw();
    for (Index at = 0; at < body.size();) {
        std::optional<char32_t> character = body[at++].unicode();
        if (character == U'\0' || character == U'\r')
            return false;
        if (character == U'\\' && hasEscapes && body[at] == u'\n') {
            ++at;
            continue;
        }
        if (character == U'\\' && hasEscapes)
            character = readEscape(body, at);
        if (!character)
            return false;
        for (const char16_t unit : QChar::fromUcs4(*character))
            literal.units.append(Unit{unit, {std::exchange(spelledTo, start + at), start + at}});
    }
    return true;
}

QString escaped(QChar value) {
    if (value == u'\\')
        return "\\\\";
    if (value.unicode() < 32 && value != u'\n' && value != u'\t')
        return u"\\x%1"_s.arg(int(value.unicode()), 2, 16, QChar(u'0'));
    return value;
}

SpelledLiteral spell(const QList<Unit>& units, const Quoting& quoting, QStringView original) {
    SpelledLiteral literal{quoting.prefix + quoting.quotes};
    const QStringView quote = QStringView(quoting.quotes).first(1);
    const bool hasEscapes = !quoting.isRaw();
    Index quotesInRow = 0;
    for (Index at = 0; at < units.size(); ++at) {
        const Unit& unit = units[at];
        const bool isLast = at + 1 == units.size();
        // An escape may mean something else once another character follows it.
        const bool isOpenEnded = unit.spelling.begin >= 0 && unit.value == u'\\' &&
                                 (isLast || units[at + 1].spelling.begin != unit.spelling.end);
        const bool isKept = !original.isEmpty() && unit.spelling.begin >= 0 && !isOpenEnded;
        QString spelling = isKept       ? unit.spelling.of(original).toString()
                           : hasEscapes ? escaped(unit.value)
                                        : QString(unit.value);
        quotesInRow = spelling == quote ? quotesInRow + 1 : 0;
        if (hasEscapes && quotesInRow > 0 && (isLast || quotesInRow == quoting.quotes.size())) {
            spelling.prepend(u'\\');
            quotesInRow = 0;
        }
        literal.offsets.append(literal.source.size());
        literal.source += spelling;
    }
    literal.offsets.append(literal.source.size());
    literal.source += quoting.quotes;
    return literal;
}

} // namespace

std::optional<StringLiteral> StringLiteral::read(QStringView source) {
    // Parentheses let the pieces stand on several lines.
    const QString bracketed = u'(' + source.toString() + u')';
    QList<Token> tokens;
    Tokenizer(bracketed).nextLine(tokens);
    if (tokens.size() < 3 || tokens.last().type != Token::Operator ||
        tokens.last().begin != source.size() + 1)
        return {};
    StringLiteral literal;
    Index spelledTo = 0;
    for (Token token : tokens.sliced(1, tokens.size() - 2)) {
        --token.begin;
        if (token.type != Token::String || !readPiece(token, literal, spelledTo))
            return {};
    }
    return literal;
}

std::optional<QString> stringValue(QStringView source) {
    // Most literals are one piece with no escape, and are their own value.
    const Index prefixSize = std::max<Index>(stringPrefixSize(source, 0), 0);
    const QStringView rest = source.sliced(prefixSize);
    const QStringView quotes =
        rest.left(rest.size() >= 6 && rest[1] == rest[0] && rest[2] == rest[0] ? 3 : 1);
    const bool hasEscapes =
        !source.first(prefixSize).contains(u'r', Qt::CaseInsensitive) && rest.contains(u'\\');
    if (!hasEscapes && !rest.isEmpty() && rest.indexOf(quotes, quotes.size()) == rest.size() - quotes.size())
        return rest.sliced(quotes.size()).chopped(quotes.size()).toString();
    const auto literal = StringLiteral::read(source);
    if (!literal)
        return {};
    QString value;
    std::ranges::transform(literal->units, std::back_inserter(value), &Unit::value);
    return value;
}

SpelledLiteral spellLiteral(const QList<Unit>& units, const Quoting& quoting, QStringView original) {
    const QString triple(3, quoting.quotes[0]);
    for (const QString& quotes : {quoting.quotes, triple, QString(3, triple[0] == u'"' ? u'\'' : u'"')}) {
        const SpelledLiteral literal = spell(units, {quoting.prefix, quotes}, original);
        const auto reread = StringLiteral::read(literal.source);
        if (reread && std::ranges::equal(reread->units, units, {}, &Unit::value, &Unit::value))
            return literal;
    }
    // With escapes, and none of the old spellings, any text can be written.
    return spell(units, {{}, triple}, {});
}

} // namespace diglot::python
