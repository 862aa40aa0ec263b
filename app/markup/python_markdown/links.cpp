// Links, images, references to footnotes, and tags.
#include "markup/python_markdown/inline_text.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

// For each bracket that opens, the one that closes it.
QHash<Index, Index> pairsOf(const InlineText& text, Range range, QChar opener, QChar closer) {
    QHash<Index, Index> pairs;
    QList<Index> open;
    for (Index at = range.begin; at < range.end; ++at) {
        if (text.shown.at(at) == opener)
            open.append(at);
        else if (text.shown.at(at) == closer && !open.isEmpty())
            pairs.insert(open.takeLast(), at);
    }
    return pairs;
}

// What stands in round brackets, less its title. It may have spaces.
QString addressIn(const QString& written) {
    const QString whole = written.trimmed();
    if (const Index close = whole.indexOf(u'>'); whole.startsWith(u'<') && close > 0)
        return whole.sliced(1, close - 1).trimmed();
    const bool hasTitle = whole.endsWith(u'"') || whole.endsWith(u'\'');
    return hasTitle && whole.count(whole.back()) > 1 ? whole.left(whole.indexOf(whole.back())).trimmed()
                                                     : whole;
}

class BracketReader {
public:
    BracketReader(InlineText& text, Range range)
        : text_(text), range_(range), square_(pairsOf(text, range, u'[', u']')),
          round_(pairsOf(text, range, u'(', u')')) {}

    void run() {
        for (const auto reader : {&BracketReader::readFootnote, &BracketReader::readNamed,
                                  &BracketReader::readAddressed, &BracketReader::readShort}) {
            for (const Index open : Positions(text_, u"[", range_)) {
                const Index close = square_.value(open, -1);
                if (close >= 0 && text_.shown[open] == u'[' && text_.shown[close] == u']')
                    (this->*reader)({open + 1, close});
            }
        }
    }

private:
    QString nameIn(Range range) const {
        return range.size() > maxNameSize ? QString()
                                          : range.of(text_.text).toString().simplified().toLower();
    }

    void addLink(Range label, Index end, const QString& address) {
        if (text_.at(label.begin - 2, range_) == u'!')
            text_.take({label.begin - 2, end}, Kind::Image)
                .set("uri", address)
                .set("alt", text_.unescaped(label));
        else
            text_.takeAround({label.begin - 1, end}, Kind::Reference, label).set("refuri", address);
    }

    void readFootnote(Range label) {
        if (text_.shown[label.begin] != u'^' || label.size() > maxNameSize)
            return;
        const QString name = normalizedName(label.of(text_.text).sliced(1).toString());
        if (text_.reading.footnoteNames.contains(name))
            text_.take({label.begin - 1, label.end + 1}, Kind::FootnoteReference)
                .set("auto")
                .set("refname", name);
    }

    // `[text][name]`. With mkdocstrings, a name that the page does not define is that of an object or a
    // heading.
    void readNamed(Range label) {
        const Index open = label.end + (text_.at(label.end + 1, range_).isSpace() ? 2 : 1);
        const Index close = text_.at(open, range_) == u'[' ? square_.value(open, -1) : -1;
        if (close < 0 || text_.shown[close] != u']')
            return;
        const Range name = close == open + 1 ? label : Range{open + 1, close};
        if (const auto address = text_.reading.addresses.constFind(nameIn(name));
            address != text_.reading.addresses.cend())
            return addLink(label, close + 1, *address);
        if (!(text_.extensions.docstrings || text_.extensions.has("plugin:autorefs")) ||
            name.size() > maxNameSize)
            return;
        static const QRegularExpression identifier(R"(\A`?([\p{L}_][\w.-]*+)`?\z)",
                                                   QRegularExpression::UseUnicodePropertiesOption);
        // `[A heading][]` names it by its words.
        static const QRegularExpression heading(R"(\A([\p{L}][\w -]*+)\z)",
                                                QRegularExpression::UseUnicodePropertiesOption);
        auto match = identifier.matchView(name.of(text_.text));
        if (!match.hasMatch() && name == label)
            match = heading.matchView(name.of(text_.text));
        const Range whole{label.begin - 1, close + 1};
        if (match.hasMatch() && open == label.end + 1 && text_.at(close + 1, range_) != u'(')
            text_.takeAround(whole, Kind::CrossReference, label)
                .set("reftarget", match.captured(1))
                .set("autoref")
                .set("source", whole.of(text_.text).toString());
    }

    void readAddressed(Range label) {
        const Index close = text_.at(label.end + 1, range_) == u'(' ? round_.value(label.end + 1, -1) : -1;
        if (close >= 0 && text_.shown[close] == u')')
            addLink(label, close + 1, addressIn(text_.unescaped({label.end + 2, close})));
    }

    void readShort(Range label) {
        if (const auto address = text_.reading.addresses.constFind(nameIn(label));
            address != text_.reading.addresses.cend())
            addLink(label, label.end + 1, *address);
    }

    InlineText& text_;
    const Range range_;
    const QHash<Index, Index> square_, round_;
};

void takeAddress(InlineText& text, Range whole, Range written, const QString& scheme) {
    const QString address = text.unescaped(written);
    text.take(whole, Kind::Reference)
        .set("refuri", scheme + address)
        .add({Kind::Text, text.placeOf(written), address});
}

} // namespace

void takeBrackets(InlineText& text, Range range) {
    if (text.find(u"[", range.begin, range) >= 0)
        BracketReader(text, range).run();
}

void takeTags(InlineText& text, Range range) {
    static const QRegularExpression web(R"(\A(?:ht|f)tps?://)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mail(R"(\A(?:mailto:)?([^ !@]++@[^ @]++)\z)");
    static const QRegularExpression tag(R"(\A/?[a-zA-Z][^@ ]*+(?: |\z))");
    const Positions openers(text, u"<", range), closers(text, u">", range), commentEnds(text, u"-->", range);
    for (const Index open : openers) {
        const bool isComment = text.has(u"<!--", open, range);
        const Index close = isComment ? commentEnds.next(open + 4) : closers.next(open);
        const Index next = openers.next(open + 1);
        if (text.shown[open] != u'<' || close < 0 || (!isComment && next >= 0 && next < close))
            continue;
        const Range whole{open, close + (isComment ? 3 : 1)};
        const Range inner{open + 1, whole.end - 1};
        const QString written = inner.of(text.shown).toString();
        if (web.match(written).hasMatch())
            takeAddress(text, whole, inner, {});
        else if (const auto match = mail.match(written); match.hasMatch())
            takeAddress(text, whole, {inner.begin + match.capturedStart(1), inner.end}, "mailto:");
        else if (isComment || tag.match(written).hasMatch())
            text.take(whole, Kind::Raw, text.unescaped(whole)).set("format", "html");
    }
}

void takeBareAddresses(InlineText& text, Range range) {
    static const QRegularExpression address(
        R"-((?<![\p{L}\p{N}])(?:(?:ht|f)tps?://|(?<www>www\.))[\p{L}\p{N}][-\w.?,!'(){}\[\]/+&@%$#=:"|~;]*+|(?<mail>(?<![-/+@.a-z\d_])[-+a-z\d_][-+.a-z\d_]*+@[-a-z\d_]++(?:\.[-a-z\d_]++)++))-",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (!text.extensions.has("pymdownx.magiclink") || text.isInLink)
        return;
    for (const auto& match : address.globalMatch(range.of(text.shown).toString())) {
        Range found{range.begin + match.capturedStart(), range.begin + match.capturedEnd()};
        while (!text.shown[found.end - 1].isLetterOrNumber() &&
               !QStringView(u"-/#@$+=").contains(text.shown[found.end - 1]))
            --found.end;
        if (!match.hasCaptured("mail") || text.shown[found.end - 1].isLetter())
            takeAddress(text, found, found,
                        match.hasCaptured("www")    ? "http://"
                        : match.hasCaptured("mail") ? "mailto:"
                                                    : "");
    }
}

} // namespace diglot::python_markdown
