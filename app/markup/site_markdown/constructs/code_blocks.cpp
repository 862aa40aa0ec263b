#include "markup/site_markdown/constructs/code_blocks.h"

#include "markup/site_markdown/constructs/boxes.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

/// The lines of a block of code, and which of them are marked.
class MarkedLines {
public:
    // Docusaurus's comments have a line to themselves.
    void addWithMagicComments(QStringView line) {
        static const QRegularExpression comment(
            R"(\A\s*+(?://|#|--|;+|%|'|REM|<!--|\{?\s*+/\*+|\(\*)\s*+highlight-(next-line|start|end)\s*+(?:-->|\*+/\s*+\}?|\*\))?\s*+\z)");
        const QString word = line.contains(u"highlight-") ? comment.matchView(line).captured(1) : QString();
        if (word.isEmpty())
            return add(line);
        emphasizedUntil_ =
            word == u"start" ? std::numeric_limits<Index>::max() : lines_.size() + (word == u"end" ? 0 : 1);
    }

    // VitePress's end a line, or stand alone above it.
    void addWithNotation(QStringView line) {
        static const QRegularExpression notation(
            R"((?:(?://|#|--|;|%|<!--|\{?/\*) ?)?\[!code ([^\]]{1,100}?)(?::(\d{1,6}))?\](?: ?(?:-->|\*/\}?))?)");
        if (!line.contains(u"[!code "))
            return add(line);
        for (const auto& match : notation.globalMatchView(line)) {
            const QStringView word = match.capturedView(1);
            Index& until = word == u"++"                       ? insertedUntil_
                           : word == u"--" || word == u"error" ? deletedUntil_
                                                               : emphasizedUntil_;
            if (!word.startsWith(u"word:"))
                until = lines_.size() + std::max(match.capturedView(2).toInt(), 1);
        }
        const QString code = line.toString().remove(notation);
        if (const Range words = withoutSpace(code, {0, code.size()}); !words.isEmpty())
            add(QStringView(code).first(words.end));
    }

    void add(QStringView line) {
        for (const auto& [until, marked] : {std::pair{emphasizedUntil_, &emphasized_},
                                            {insertedUntil_, &inserted_},
                                            {deletedUntil_, &deleted_}}) {
            if (lines_.size() < until)
                marked->append(QString::number(lines_.size()));
        }
        lines_.append(line.toString());
    }

    void emphasize(const QString& spans) {
        static const QRegularExpression span(R"((\d{1,9})(?:\s*+-\s*+(\d{1,9}))?)");
        int count = 0;
        for (const auto& match : span.globalMatch(spans)) {
            const Index last =
                std::min<Index>(match.capturedView(match.lastCapturedIndex()).toInt(), lines_.size());
            for (Index line = std::max(match.capturedView(1).toInt(), 1); line <= last; ++line)
                emphasized_.append(QString::number(line - 1));
            if (++count == maxNesting)
                break;
        }
        emphasized_.removeDuplicates();
    }

    void applyTo(Node& code) const {
        code.text = lines_.join(u'\n');
        for (const auto& [name, marked] :
             {std::pair{"emphasized", &emphasized_}, {"inserted", &inserted_}, {"deleted", &deleted_}}) {
            if (!marked->isEmpty())
                code.set(name, marked->join(u' '));
        }
    }

private:
    QStringList lines_, emphasized_, inserted_, deleted_;
    Index emphasizedUntil_ = 0;
    Index insertedUntil_ = 0;
    Index deletedUntil_ = 0;
};

} // namespace

CodeOptions CodeOptions::of(const Reading& reading, Range info) {
    static const QRegularExpression language(R"(\A\s*+\.?([\w#+.-]*+))");
    static const QRegularExpression named(R"-(\b(?:title|filename)=(?|"([^"]*+)"|'([^']*+)'))-");
    static const QRegularExpression bracketed(R"(\[(.*)\])");
    const QStringView written = info.of(reading.text).left(maxNameSize);
    CodeOptions options{language.matchView(written).captured(1)};
    if (options.language.endsWith(u"-vue"))
        options.language.chop(4);
    const auto title = (reading.flavour == Flavour::VitePress ? bracketed : named).matchView(written);
    QString rest = written.toString();
    if (title.hasMatch()) {
        options.title = {
            {}, title.captured(1), {info.begin + title.capturedStart(1), info.begin + title.capturedEnd(1)}};
        rest.remove(title.capturedStart(), title.capturedLength());
    }
    options.read(rest);
    return options;
}

void CodeOptions::read(QStringView written) {
    static const QRegularExpression spans(
        R"-((?|\{([\d\s,-]++)[\s}]|hl_lines\s*+=\s*+(\[[^\]]*+\]|"[^"]*+"|[\d\s-]++)))-");
    static const QRegularExpression numbers(
        R"-((?::line-numbers|showLineNumbers)(?:=(\d{1,8}))?|linenos\s*+=\s*+"?+(?!false))-");
    static const QRegularExpression start(R"-(linenostart\s*+=\s*+"?(\d{1,8}))-");
    emphasized = spans.matchView(written).captured(1);
    if (const auto match = numbers.matchView(written); match.hasMatch()) {
        const QString first = match.hasCaptured(1) ? match.captured(1) : start.matchView(written).captured(1);
        firstLine = first.isEmpty() ? 1 : first.toInt();
    }
}

Node codeBlock(const Reading& reading, Range range, const QString& code, const CodeOptions& options,
               bool isInGroup) {
    MarkedLines lines;
    for (const QStringView line : QStringView(code).tokenize(u'\n')) {
        if (reading.flavour == Flavour::VitePress)
            lines.addWithNotation(line);
        else if (reading.flavour == Flavour::Mdx && options.emphasized.isEmpty())
            lines.addWithMagicComments(line);
        else
            lines.add(line);
    }
    lines.emphasize(options.emphasized);
    const QString language = options.language.isEmpty() ? u"text"_s : options.language;
    Node block(language == u"math" || language == u"katex" ? Kind::MathBlock : Kind::LiteralBlock,
               reading.place(range));
    lines.applyTo(block.set("language", language));
    if (options.firstLine)
        block.set("first-line", QString::number(*options.firstLine));
    if (!isInGroup && !options.title)
        return block;
    Node wrapper(isInGroup ? Kind::Tab : Kind::Container, block.place);
    const Argument title = options.title ? options.title : Argument{{}, language, {range.begin, range.begin}};
    wrapper.addClass(isInGroup ? "" : "literal-block-wrapper")
        .add(quotedWords(reading, isInGroup ? Kind::Title : Kind::Caption, title));
    wrapper.add(std::move(block));
    return wrapper;
}

QString dedentedCode(QStringView code) {
    QList<QStringView> lines = code.split(u'\n');
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().trimmed().isEmpty())
        lines.removeFirst();
    Index shared = code.size();
    for (const QStringView line : std::as_const(lines)) {
        if (const Range words = withoutSpace(line, {0, line.size()}); !words.isEmpty())
            shared = std::min(shared, words.begin);
    }
    QString text;
    for (const QStringView line : std::as_const(lines))
        text.append(line.mid(shared)).append(u'\n');
    text.chop(1);
    return text;
}

} // namespace diglot::site_markdown
