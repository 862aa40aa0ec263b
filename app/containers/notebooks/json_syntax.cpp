#include "containers/notebooks/json_syntax.h"

#include "text/limits.h"
#include "text/tr.h"

namespace diglot::notebook {
namespace {

class SyntaxChecker {
public:
    explicit SyntaxChecker(QStringView text) : text_(text) {}

    std::optional<JsonFault> run() {
        if (readValue(0) && (skipSpace(), at_ < text_.size()))
            fail(Tr::tr("More text follows the end of the notebook."));
        return fault_;
    }

private:
    char16_t next() const { return at_ < text_.size() ? text_[at_].unicode() : u'\0'; }

    bool take(char16_t wanted) {
        const bool isNext = next() == wanted;
        at_ += isNext ? 1 : 0;
        return isNext;
    }

    void skipSpace() {
        while (take(u' ') || take(u'\n') || take(u'\t') || take(u'\r')) {
        }
    }

    bool fail(const QString& cause) {
        const QStringView rest = text_.sliced(at_);
        fault_ = {at_, rest.isEmpty()                ? Tr::tr("The file ends before the notebook does.")
                       : rest.startsWith(u"<<<<<<<") ? Tr::tr("A merge conflict begins here.")
                                                     : cause};
        return false;
    }

    bool readValue(int depth) {
        skipSpace();
        if (next() == u'"')
            return readString();
        if (next() != u'{' && next() != u'[')
            return readWord() || readNumber() || fail(Tr::tr("A JSON value is expected here."));
        if (depth == maxJsonNesting)
            return fail(Tr::tr("The JSON is nested more than %1 levels deep.").arg(maxJsonNesting));
        const char16_t closing = next() == u'{' ? u'}' : u']';
        ++at_;
        skipSpace();
        if (take(closing))
            return true;
        do {
            if ((closing == u'}' && !readName()) || !readValue(depth + 1))
                return false;
            skipSpace();
        } while (take(u','));
        return take(closing) || fail(Tr::tr("A comma or “%1” is expected here.").arg(QChar(closing)));
    }

    bool readName() {
        skipSpace();
        if (next() != u'"')
            return fail(Tr::tr("A name in double quotes is expected here."));
        if (!readString())
            return false;
        skipSpace();
        return take(u':') || fail(Tr::tr("A colon is expected here."));
    }

    bool readString() {
        const auto endsRun = [](QChar each) { return each < u' ' || each == u'"' || each == u'\\'; };
        for (++at_;;) {
            at_ = std::find_if(text_.begin() + at_, text_.end(), endsRun) - text_.begin();
            if (take(u'"'))
                return true;
            if (!take(u'\\'))
                return fail(next() == u'\n'
                                ? Tr::tr("A string is not closed on its line.")
                                : Tr::tr("A string holds a control character without an escape."));
            if (!readEscape())
                return fail(Tr::tr("A string holds an escape that JSON does not have."));
        }
    }

    bool readEscape() {
        if (!take(u'u'))
            return takeOneOf(u"n\"\\/bfrt");
        constexpr QStringView hex = u"0123456789abcdefABCDEF";
        return takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex);
    }

    bool takeOneOf(QStringView characters) { return characters.contains(QChar(next())) && take(next()); }

    bool readWord() {
        for (const QStringView word : {u"true", u"false", u"null", u"NaN", u"Infinity", u"-Infinity"}) {
            if (next() == word.front() && text_.sliced(at_).startsWith(word)) {
                at_ += word.size();
                return true;
            }
        }
        return false;
    }

    bool readDigits() {
        const Index first = at_;
        while (next() >= u'0' && next() <= u'9')
            ++at_;
        return at_ > first;
    }

    bool readNumber() {
        take(u'-');
        if (!(take(u'0') || readDigits()) || (take(u'.') && !readDigits()))
            return false;
        if (!takeOneOf(u"eE"))
            return true;
        takeOneOf(u"+-");
        return readDigits();
    }

    const QStringView text_;
    Index at_ = 0;
    std::optional<JsonFault> fault_;
};

} // namespace

std::optional<JsonFault> faultInJson(QStringView text) {
    return SyntaxChecker(text).run();
}

} // namespace diglot::notebook
