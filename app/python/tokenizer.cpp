#include "python/tokenizer.h"

#include "python/skipping.h"

#include <QVarLengthArray>

namespace diglot::python {
namespace {

constexpr int maxFormatNesting = 32;

bool isQuote(QChar character) {
    return character == u'"' || character == u'\'';
}

// A replacement field may hold strings in the same quotes, and fields within its format.
void skipField(QStringView text, Index& at, QStringView quote, int nesting) {
    int brackets = 0;
    bool inFormat = false;
    for (++at; at < text.size();) {
        const QChar character = text[at];
        if (inFormat && text.sliced(at).startsWith(quote))
            return;
        if (character == u'{' && inFormat && nesting < maxFormatNesting) {
            skipField(text, at, quote, nesting + 1);
        } else if (!inFormat && !isNameCharacter(text[at - 1]) && stringPrefixSize(text, at) >= 0 &&
                   nesting < maxFormatNesting) {
            if (!skipString(text, at, nesting + 1))
                return;
        } else {
            ++at;
            if (character == u'}' && brackets == 0)
                return;
            inFormat = inFormat || (character == u':' && brackets == 0);
            if (!inFormat)
                brackets += QStringView(u"([{").contains(character)                   ? 1
                            : QStringView(u")]}").contains(character) && brackets > 0 ? -1
                                                                                      : 0;
        }
    }
}

// Docstrings are much of a file, and a quote can be searched for many units at a time.
bool skipLongString(QStringView text, Index& at, QStringView quote) {
    for (const Index body = at; (at = text.indexOf(quote[0], at)) >= 0; ++at) {
        Index backslashes = 0;
        while (at - backslashes > body && text[at - backslashes - 1] == u'\\')
            ++backslashes;
        if (backslashes % 2 == 0 && text.sliced(at).startsWith(quote)) {
            at += quote.size();
            return true;
        }
    }
    at = text.size();
    return false;
}

} // namespace

bool skipString(QStringView text, Index& at, int nesting) {
    const QStringView prefix = text.sliced(at, stringPrefixSize(text, at));
    const bool isFormatted = !prefix.isEmpty() && prefix.contains(u'f', Qt::CaseInsensitive);
    at += prefix.size();
    const bool isTriple = at + 2 < text.size() && text[at + 1] == text[at] && text[at + 2] == text[at];
    const QStringView quote = text.sliced(at, isTriple ? 3 : 1);
    at += quote.size();
    if (isTriple && !isFormatted)
        return skipLongString(text, at, quote);
    while (at < text.size()) {
        const QChar character = text[at];
        if (character != quote[0] && character != u'\n' && character != u'\\' && character != u'{') {
            ++at;
            continue;
        }
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        if (character == quote[0] && text.sliced(at).startsWith(quote)) {
            at += quote.size();
            return true;
        }
        if (character == u'\n' && !isTriple)
            return false;
        if (isFormatted && character == u'{' && next != u'{')
            skipField(text, at, quote, nesting);
        else if (isFormatted && character == u'{')
            at += 2;
        else
            at += character == u'\\' && !(isFormatted && next == u'{') ? 2 : 1;
    }
    at = text.size();
    return false;
}

Index stringPrefixSize(QStringView text, Index at) {
    for (Index size = 0; size <= 2 && at + size < text.size(); ++size) {
        if (isQuote(text[at + size]))
            return size;
        if (const char16_t lower = text[at + size].unicode() | 0x20;
            lower != u'r' && lower != u'b' && lower != u'u' && lower != u'f')
            break;
    }
    return -1;
}

bool opensStatement(QStringView text, Index lineBegin) {
    Index at = lineBegin;
    while (at < text.size() && (text[at] == u' ' || text[at] == u'\t'))
        ++at;
    const QStringView rest = text.sliced(at);
    if (!rest.startsWith(u'd') && !rest.startsWith(u'c') && !rest.startsWith(u'a') && !rest.startsWith(u'f'))
        return false;
    return rest.startsWith(u"def ") || rest.startsWith(u"class ") || rest.startsWith(u"async def ") ||
           (rest.startsWith(u"from ") && rest.left(rest.indexOf(u'\n')).contains(u" import "));
}

bool Tokenizer::statementFollows() const {
    return opensStatement(text_, at_);
}

inline Token Tokenizer::nextToken(int depth) {
    const Index begin = at_;
    Token::Type type = Token::Operator;
    Index wordEnd = begin;
    while (wordEnd < text_.size() && isNameCharacter(text_[wordEnd]))
        ++wordEnd;
    if (wordEnd < text_.size() && isQuote(text_[wordEnd]) && stringPrefixSize(text_, begin) >= 0) {
        type = skipString(text_, at_) ? Token::String : Token::BrokenString;
    } else if (wordEnd > begin) {
        type = text_[begin].isDigit() ? Token::Number : Token::Name;
        at_ = wordEnd;
    } else {
        const QChar first = text_[at_++];
        const QChar second = at_ < text_.size() ? text_[at_] : QChar();
        const bool isPair = (second == u'=' && QStringView(u"=!<>+-*/%&|^@:").contains(first)) ||
                            (first == u'-' && second == u'>') || (first == u'*' && second == u'*');
        at_ += isPair ? 1 : 0;
    }
    return {type, text_.sliced(begin, at_ - begin), begin, depth};
}

bool Tokenizer::nextLine(QList<Token>& tokens) {
    // Most of the time would go to the checks that a QList makes for each token.
    constexpr Index usualMost = 256;
    QVarLengthArray<Token, usualMost> line;
    tokens.clear();
    int depth = 0;
    while (at_ < text_.size()) {
        const QChar character = text_[at_];
        if (character == u' ') {
            at_ = std::find_if(text_.begin() + at_, text_.end(), [](QChar each) { return each != u' '; }) -
                  text_.begin();
        } else if (character == u'\n') {
            ++at_;
            if (!line.isEmpty() && (depth == 0 || statementFollows()))
                break;
        } else if (character == u'#') {
            const Index end = text_.indexOf(u'\n', at_);
            at_ = end < 0 ? text_.size() : end;
        } else if (character == u'\\' || character.isSpace()) {
            at_ += text_.sliced(at_).startsWith(u"\\\n") ? 2 : 1;
        } else {
            if (depth > 0 && (character == u')' || character == u']' || character == u'}'))
                --depth;
            if (line.size() == usualMost) {
                std::ranges::copy(line, std::back_inserter(tokens));
                line.clear();
            }
            line.append(nextToken(depth));
            if (character == u'(' || character == u'[' || character == u'{')
                ++depth;
        }
    }
    if (tokens.isEmpty())
        tokens.assign(line.cbegin(), line.cend());
    else
        std::ranges::copy(line, std::back_inserter(tokens));
    return !tokens.isEmpty();
}

} // namespace diglot::python
