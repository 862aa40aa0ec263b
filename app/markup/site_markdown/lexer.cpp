#include "markup/site_markdown/lexer.h"

#include <QHash>

namespace diglot::site_markdown {
namespace {

bool isAsciiLetter(QChar character) {
    return character.unicode() < 128 && character.isLetter();
}

bool continuesName(QChar character) {
    return isAsciiLetter(character) || character.isDigit() || QStringView(u"_.-").contains(character);
}

} // namespace

/// One look ahead, which is charged for what it passed.
struct Lexer::Look {
    static constexpr Index shortest = 200;

    Look(Lexer& lexer, Index from, Index limit)
        : lexer(lexer), text(lexer.text_.left(std::min(limit, from + std::max(lexer.allowance_, shortest)))),
          begin(from), at(from) {}
    ~Look() { lexer.allowance_ -= at - begin; }
    Q_DISABLE_COPY_MOVE(Look)

    bool isOver() const { return at >= text.size(); }
    QChar next() const { return isOver() ? QChar() : text[at]; }
    bool sees(QStringView expected) const { return text.mid(at).startsWith(expected); }
    QString of(Range range) const { return range.of(text).toString(); }

    bool takes(QStringView expected) {
        const bool isThere = sees(expected);
        at += isThere ? expected.size() : 0;
        return isThere;
    }

    template <typename Test>
    Range takeWhile(const Test& test) {
        const Index from = at;
        while (!isOver() && test(text[at]))
            ++at;
        return {from, at};
    }

    void skipSpace() {
        takeWhile([](QChar each) { return each.isSpace(); });
    }

    bool skipPast(QStringView closer) {
        const Index found = text.indexOf(closer, at);
        at = found < 0 ? std::max(at, text.size()) : found + closer.size();
        return found >= 0;
    }

    // Only a template spans lines. Any other quote that its line does not close is an apostrophe in JSX.
    bool skipString() {
        const Index from = at;
        const QChar quote = text[at++];
        while (!isOver() && next() != quote && (quote == u'`' || next() != u'\n'))
            at += next() == u'\\' ? 2 : 1;
        if (next() == quote) {
            ++at;
            return true;
        }
        lexer.allowance_ -= at - from;
        at = from + 1;
        return false;
    }

    // Passes a string, a comment or one character of JavaScript, and gives by how much the brackets deepen.
    int skipToken() {
        const QChar character = next();
        if (character == u'"' || character == u'\'' || character == u'`') {
            if (!skipString() && lexer.allowance_ < 0)
                text = text.left(at + shortest);
        } else if (takes(u"/*")) {
            skipPast(u"*/");
        } else if (sees(u"//") && at > begin && (text[at - 1].isSpace() || text[at - 1] == u'{')) {
            takeWhile([](QChar each) { return each != u'\n'; });
        } else {
            ++at;
            return character == u'{' ? 1 : character == u'}' ? -1 : 0;
        }
        return 0;
    }

    bool skipExpression() {
        Index depth = 0;
        while (!isOver()) {
            depth += skipToken();
            if (depth == 0)
                return true;
        }
        return false;
    }

    bool readAttributeValue(Argument& argument) {
        const Index from = at;
        const QChar opener = next();
        if (opener == u'{') {
            argument.isComputed = true;
            if (!skipExpression())
                return false;
        } else if (opener == u'"' || opener == u'\'') {
            // A shortcode in the value has quotes of its own.
            for (++at; !isOver() && next() != opener;) {
                if (sees(u"{{<") || sees(u"{{%"))
                    skipPast(u"}}");
                else
                    ++at;
            }
            if (!takes({&opener, 1}))
                return false;
        } else {
            argument.range = takeWhile([this](QChar each) {
                return !each.isSpace() && each != u'>' && each != u'<' && !sees(u"/>");
            });
            argument.value = of(argument.range);
            return true;
        }
        argument.range = {from + 1, at - 1};
        argument.value = of(argument.range);
        return true;
    }

    std::optional<Argument> readAttribute() {
        if (next() == u'{')
            return skipExpression() ? std::optional(Argument()) : std::nullopt;
        if (!isAsciiLetter(next()) && !QStringView(u"_:@#").contains(next()))
            return {};
        const Range name =
            takeWhile([](QChar each) { return continuesName(each) || QStringView(u":@#[]").contains(each); });
        Argument argument{of(name), {}, name};
        skipSpace();
        if (!takes(u"="))
            return argument;
        skipSpace();
        return readAttributeValue(argument) ? std::optional(argument) : std::nullopt;
    }

    std::optional<Argument> readParameterValue(QStringView closer) {
        const Index from = at;
        if (takes(u"`"))
            return skipPast(u"`") ? std::optional(Argument{{}, of({from + 1, at - 1}), {from + 1, at - 1}})
                                  : std::nullopt;
        if (next() == u'"')
            return skipString() ? std::optional(Argument{
                                      {}, of({from + 1, at - 1}).replace("\\\"", "\""), {from + 1, at - 1}})
                                : std::nullopt;
        const Range word = takeWhile([&](QChar each) {
            return !each.isSpace() && each != u'=' && each != u'{' && !sees(closer) &&
                   !(each == u'/' && text.mid(at + 1).startsWith(closer));
        });
        return word.isEmpty() ? std::nullopt : std::optional(Argument{{}, of(word), word});
    }

    std::optional<Argument> readParameter(QStringView closer) {
        const auto first = readParameterValue(closer);
        skipSpace();
        if (!first || !takes(u"="))
            return first;
        skipSpace();
        auto named = readParameterValue(closer);
        if (named)
            named->name = first->value;
        return named;
    }

    Lexer& lexer;
    QStringView text;
    const Index begin;
    Index at;
};

Lexer::Lexer(QStringView text) : text_(text), allowance_(32 * text.size() + 2000) {}

Index Lexer::endOf(QStringView closer, Index at, Index limit) {
    Look look(*this, at, limit);
    return look.skipPast(closer) ? look.at : -1;
}

Index Lexer::endOfExpression(Index at, Index limit) {
    Look look(*this, at, limit);
    return look.skipExpression() ? look.at : -1;
}

Index Lexer::endOfStatements(Index at, Index limit) {
    Look look(*this, at, limit);
    Index depth = 0;
    Index firstBlank = -1;
    while (!look.isOver()) {
        if (look.next() != u'\n') {
            const QChar character = look.next();
            depth += look.skipToken() + (character == u'(' || character == u'['   ? 1
                                         : character == u')' || character == u']' ? -1
                                                                                  : 0);
            continue;
        }
        const Index lineEnd = look.at++;
        look.takeWhile([](QChar each) { return each == u' ' || each == u'\t'; });
        if (!look.isOver() && look.next() != u'\n')
            continue;
        if (depth <= 0)
            return lineEnd;
        firstBlank = firstBlank < 0 ? lineEnd : firstBlank;
    }
    // A statement that is being typed does not take the rest of the page.
    return depth > 0 && firstBlank >= 0 ? firstBlank : look.text.size();
}

std::optional<Call> Lexer::tagAt(Index at, Index limit) {
    Look look(*this, at, limit);
    if (!look.takes(u"<"))
        return {};
    Call tag{look.takes(u"/") ? Call::End : Call::Start};
    if (!isAsciiLetter(look.next()))
        return {};
    tag.nameRange = look.takeWhile(continuesName);
    tag.name = look.of(tag.nameRange);
    if (!look.next().isSpace() && look.next() != u'/' && look.next() != u'>')
        return {};
    for (look.skipSpace(); !look.takes(u">"); look.skipSpace()) {
        if (look.takes(u"/>")) {
            tag.form = Call::Empty;
            break;
        }
        const auto argument = look.readAttribute();
        if (!argument || tag.form == Call::End)
            return {};
        tag.arguments.append(*argument);
    }
    tag.range = {at, look.at};
    return tag;
}

std::optional<Call> Lexer::shortcodeAt(Index at) {
    Look look(*this, at, text_.size());
    Call call;
    call.holdsMarkdown = look.takes(u"{{%");
    if (!call.holdsMarkdown && !look.takes(u"{{<"))
        return {};
    const QStringView closer = call.holdsMarkdown ? u"%}}" : u">}}";
    look.skipSpace();
    call.isEscaped = look.takes(u"/*");
    if (call.isEscaped) {
        while (look.skipPast(u"*/")) {
            look.skipSpace();
            if (look.takes(closer)) {
                call.range = {at, look.at};
                return call;
            }
        }
        return {};
    }
    call.form = look.takes(u"/") ? Call::End : Call::Start;
    look.skipSpace();
    call.nameRange = look.takeWhile([&look](QChar each) {
        return continuesName(each) || each.isLetter() ||
               (each == u'/' && look.at + 1 < look.text.size() && look.text[look.at + 1].isLetterOrNumber());
    });
    call.name = look.of(call.nameRange);
    for (look.skipSpace(); !look.takes(closer); look.skipSpace()) {
        const auto argument = look.readParameter(closer);
        if (argument && (argument->value != u"/" || !argument->name.isEmpty() ||
                         text_[argument->range.begin - 1] == u'"'))
            call.arguments.append(*argument);
        else if (argument || look.takes(u"/"))
            call.form = Call::Empty;
        else
            return {};
    }
    call.range = {at, look.at};
    return call.name.isEmpty() ? std::nullopt : std::optional(call);
}

QMap<Index, Call> Lexer::shortcodes(Index from) {
    QMap<Index, Call> calls;
    QList<Index> open;
    QHash<QString, Index> openCounts;
    for (Index at = text_.indexOf(u"{{", from); at >= 0; at = text_.indexOf(u"{{", at)) {
        auto call = shortcodeAt(at);
        at = call ? call->range.end : at + 1;
        if (!call)
            continue;
        if (call->form == Call::Start && !call->isEscaped) {
            open.append(call->range.begin);
            ++openCounts[call->name];
        }
        // Those that were begun since the one that it ends hold nothing.
        while (call->form == Call::End && call->partner.isEmpty() && openCounts.value(call->name) > 0) {
            Call& start = calls[open.takeLast()];
            --openCounts[start.name];
            if (start.name == call->name) {
                start.partner = call->range;
                call->partner = start.range;
            }
        }
        calls.insert(call->range.begin, *call);
    }
    return calls;
}

} // namespace diglot::site_markdown
