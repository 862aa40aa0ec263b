#include "markup/site_markdown/constructs/boxes.h"

namespace diglot::site_markdown {
namespace {

constexpr Index longestLabel = 200;

QString argumentsOf(const Reading& reading, const Call& call) {
    if (call.arguments.isEmpty())
        return {};
    QStringView all = Range{call.nameRange.end, call.range.end - (reading.flavour == Flavour::Hugo ? 3 : 1)}
                          .of(reading.text)
                          .trimmed();
    all.chop(call.form == Call::Empty ? 1 : 0);
    const QString shown = all.toString().simplified();
    return shown.size() > longestLabel ? shown.left(longestLabel) + u'…' : shown;
}

Piece neutralPiece(Node node, const Call& call) {
    if (const Argument id = call.argument({u"id"}); id && !id.isComputed)
        node.set("anchor", id.value);
    Piece piece = Piece::opening(std::move(node));
    piece.isUnknown = true;
    return piece;
}

} // namespace

QString admonitionType(const QString& word) {
    static const QStringList types =
        u"note tip info warning danger caution important success error"_s.split(u' ');
    static const QHash<QString, QString> others{
        {"primary", "note"}, {"secondary", "note"}, {"warn", "warning"}};
    const QString lower = word.toLower();
    return types.contains(lower) ? lower : others.value(lower);
}

Node admonition(const Reading& reading, Range range, const QString& type, const Argument& title) {
    Node node(Kind::Admonition, reading.place(range));
    node.addClass(type);
    if (title)
        node.add(quotedWords(reading, Kind::Title, title));
    else
        node.set("type", type);
    return node;
}

Node panel(const Reading& reading, Kind kind, Range range, const Argument& title, bool isOpen) {
    Node node(kind, reading.place(range));
    if (title)
        node.add(quotedWords(reading, Kind::Title, title));
    return isOpen ? node.set("open") : node;
}

Node quotedWords(const Reading& reading, Kind kind, const Argument& words) {
    Node node(kind, reading.place(words.range));
    node.add(Kind::Inline, words.value);
    return node;
}

Piece neutralBox(const Reading& reading, const Call& call) {
    Node box(Kind::Unknown, reading.place(call.range));
    box.addClass("component").set("name", call.name).set("argument", argumentsOf(reading, call));
    return neutralPiece(std::move(box), call);
}

Piece neutralSpan(const Reading& reading, const Call& call) {
    const Argument words = call.argument({u"text"});
    Node span = macro(reading, call.range, (call.name + u' ' + argumentsOf(reading, call)).trimmed());
    if (!words.isComputed)
        span.text = words.value;
    return neutralPiece(std::move(span), call);
}

Node macro(const Reading& reading, Range range, const QString& label) {
    return Node(Kind::Inline, reading.place(range)).addClass("macro").set("label", label).set("slugged", "");
}

Node unseen(const Reading& reading, Range range, const QString& language) {
    Node comment(Kind::Comment, reading.place(range), reading.written(range));
    return language.isEmpty() ? comment : comment.set("language", language);
}

Node tableOfContents(const Reading& reading, Range range) {
    Node topic(Kind::Topic, reading.place(range));
    topic.addClass("contents").add(Kind::Pending).set("job", "contents").set("depth", "2").set("below-title");
    return topic;
}

} // namespace diglot::site_markdown
