#include "project/sites/script/script_tokens.h"

#include "text/line_index.h"
#include "text/tr.h"

namespace diglot::script {
namespace {

bool isInName(QChar character) {
    return character.isLetterOrNumber() || character == u'_' || character == u'$';
}

class Scanner {
public:
    Scanner(const QString& text, const QString& path) : text_(text), path_(path) {}

    Result<QList<Token>> run() {
        if (text_.startsWith(u"#!"))
            at_ = lineAt(text_, 0).end;
        while (at_ < text_.size() && !failure_)
            step();
        if (!open_.isEmpty())
            failOnOpenBracket();
        if (failure_)
            return *failure_;
        tokens_.append({Token::End, {}, {text_.size(), text_.size()}});
        return tokens_;
    }

private:
    QStringView rest() const { return QStringView(text_).mid(at_); }

    void fail(Index offset, const QString& cause) {
        if (!failure_)
            failure_ = Failure{path_, cause, LineIndex(text_).lineOf(offset) + 1};
    }

    void failOnOpenBracket() {
        const Token& opener = tokens_[open_.last()];
        fail(opener.range.end - 1,
             Tr::tr("This “%1” is never closed.").arg(opener.kind == Token::Sign ? opener.text : u"${"_s));
    }

    void take(Token::Kind kind, Index size) {
        tokens_.append({kind, text_.mid(at_, size), {at_, at_ + size}});
        at_ += size;
    }

    void step() {
        const QChar first = text_[at_];
        if (first.isSpace()) {
            ++at_;
        } else if (rest().startsWith(u"//")) {
            const Index end = text_.indexOf(u'\n', at_);
            at_ = end < 0 ? text_.size() : end;
        } else if (rest().startsWith(u"/*")) {
            const Index end = text_.indexOf(u"*/", at_ + 2);
            if (end < 0)
                fail(at_, Tr::tr("This “%1” is never closed.").arg("/*"));
            at_ = end + 2;
        } else if (first == u'"' || first == u'\'' || first == u'`') {
            readString(first, false);
        } else if (isInName(first)) {
            const QStringView text = rest();
            const auto end = std::ranges::find_if_not(text, [isNumber = first.isDigit()](QChar each) {
                return isInName(each) || (isNumber && each == u'.');
            });
            take(first.isDigit() ? Token::Number : Token::Name, end - text.begin());
        } else if (QStringView(u")]}").contains(first)) {
            close(first);
        } else if (first != u'/' || !readRegex()) {
            readSign();
        }
    }

    void readSign() {
        if (QStringView(u"([{").contains(text_[at_]))
            open_.append(tokens_.size());
        for (const QLatin1StringView sign :
             {"..."_L1, "==="_L1, "!=="_L1, "=="_L1, "!="_L1, "=>"_L1, "?."_L1}) {
            if (rest().startsWith(sign))
                return take(Token::Sign, sign.size());
        }
        take(Token::Sign, 1);
    }

    void close(QChar closer) {
        if (open_.isEmpty())
            return fail(at_, Tr::tr("This “%1” closes nothing.").arg(closer));
        Token& opener = tokens_[open_.last()];
        const bool isTemplate = opener.kind != Token::Sign;
        if (!(isTemplate ? closer == u'}' : opener.is(closer == u')' ? u"(" : closer == u']' ? u"[" : u"{")))
            return failOnOpenBracket();
        opener.partner = tokens_.size();
        open_.removeLast();
        if (isTemplate)
            readString(u'`', true);
        else
            take(Token::Sign, 1);
    }

    void readString(QChar quote, bool isPiece) {
        Token token{isPiece ? Token::TemplatePiece : Token::String, {}, {at_, at_}};
        for (++at_;;) {
            if (at_ >= text_.size() || (quote != u'`' && text_[at_] == u'\n'))
                return fail(token.range.begin, Tr::tr("This “%1” is never closed.").arg(quote));
            const QChar character = text_[at_++];
            if (character == quote)
                break;
            if (quote == u'`' && character == u'$' && rest().startsWith(u'{')) {
                ++at_;
                token.kind = isPiece ? Token::TemplatePiece : Token::TemplateStart;
                open_.append(tokens_.size());
                break;
            }
            if (character == u'\\' && at_ < text_.size())
                token.text += readEscape();
            else
                token.text += character;
        }
        token.range.end = at_;
        tokens_.append(token);
    }

    QString readEscape() {
        const QChar letter = text_[at_++];
        if (letter == u'u' || letter == u'x') {
            const bool isBraced = rest().startsWith(u'{');
            const Index size = isBraced ? rest().left(8).indexOf(u'}') + 1 : letter == u'u' ? 4 : 2;
            const QStringView digits =
                isBraced ? rest().mid(1, std::max<Index>(size - 2, 0)) : rest().left(size);
            bool isValid = false;
            const char32_t code = digits.toUInt(&isValid, 16);
            if (isValid && code <= QChar::LastValidCodePoint) {
                at_ += size;
                return QStringView(QChar::fromUcs4(code)).toString();
            }
        }
        const Index known = QStringView(u"ntrbfv").indexOf(letter);
        return letter == u'\n' ? QString()
               : known < 0     ? QString(letter)
                               : QString(QChar(u"\n\t\r\b\f\v"[known]));
    }

    // After a value a slash divides.
    bool mayStartRegex() const {
        if (tokens_.isEmpty())
            return true;
        const Token& last = tokens_.last();
        if (last.kind == Token::Sign)
            return !last.is(u")") && !last.is(u"]") && !last.is(u"<");
        return last.is(u"return") || last.is(u"case") || last.is(u"typeof") ||
               (!open_.isEmpty() && open_.last() == tokens_.size() - 1);
    }

    bool readRegex() {
        if (at_ < noRegexBefore_ || !mayStartRegex())
            return false;
        bool isInSet = false;
        Index end = at_ + 1;
        for (; end < text_.size() && text_[end] != u'\n'; ++end) {
            if (text_[end] == u'/' && !isInSet) {
                for (++end; end < text_.size() && isInName(text_[end]);)
                    ++end;
                take(Token::Regex, end - at_);
                return true;
            }
            isInSet = text_[end] == u'[' || (isInSet && text_[end] != u']');
            end += text_[end] == u'\\' ? 1 : 0;
        }
        // Or a line of such slashes would be read again for each.
        noRegexBefore_ = end;
        return false;
    }

    const QString& text_;
    const QString& path_;
    QList<Token> tokens_;
    QList<Index> open_;
    Index at_ = 0;
    Index noRegexBefore_ = 0;
    std::optional<Failure> failure_;
};

} // namespace

Result<QList<Token>> tokensOf(const QString& text, const QString& path) {
    return Scanner(text, path).run();
}

} // namespace diglot::script
