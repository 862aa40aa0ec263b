#include "markup/messages/message_reader.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Most translations are words alone, and a parser takes far longer to find that out.
bool isSurelyPlain(const QString& text) {
    return !text.isEmpty() && text.front().isLetter() && !text.back().isSpace() &&
           std::ranges::all_of(text, [](QChar each) {
               return each.unicode() < 128 ? each.isLetterOrNumber() || QStringView(u" ,;?%").contains(each)
                                           : !each.isSpace();
           });
}

} // namespace

MessageReader::MessageReader(const DocumentId& page, ReadOptions options)
    : page_(page.home()), options_(std::move(options)) {
    options_.settings.prolog = options_.settings.epilog = QString();
    options_.readFile = {};
}

// A footnote is defined elsewhere on the page, and Markdown knows a reference only by its definition.
Tree MessageReader::treeOf(const QString& text) const {
    static const QRegularExpression footnote(R"(\[\^[^\]\s]{1,100}\](?!:))");
    QString notes;
    if (formatOf(page_) == Format::Markdown) {
        for (const auto& match : footnote.globalMatch(text))
            notes += "\n\n" + match.captured() + ": note";
    } else if (text.trimmed().endsWith(u"::")) {
        notes = "\n\n   code";
    }
    Tree tree = readDocument(page_, text + notes, options_);
    tree.root.children.removeIf([&text](const Node& node) { return node.place.range.begin >= text.size(); });
    return tree;
}

PublishedMessage MessageReader::read(const QString& translation, MessageForm form) const {
    static const QRegularExpression noCheck(R"((?<!\\)#\s*noqa\s*\z)");
    if (isSurelyPlain(translation))
        return {{{Kind::Text, {{0, translation.size()}}, translation}}};
    const QString text = translation.left(noCheck.match(translation).capturedStart());
    Tree tree = treeOf(text);
    const auto isRead = [&tree](Kind kind) {
        return !tree.root.children.isEmpty() && tree.root.children.first().kind == kind;
    };
    // A title that is no paragraph gets a second chance, with an underline.
    if (form == MessageForm::Title && !isRead(Kind::Paragraph)) {
        tree = treeOf(text + u'\n' + QString(2 * text.size(), u'='));
        if (isRead(Kind::Section))
            return {tree.root.children.first().children.first().children, tree.problems};
    }
    if (isRead(Kind::MathBlock) || isRead(Kind::Raw))
        return {{tree.root.children.first()}};
    if (!isRead(Kind::Paragraph))
        return {{}, {}, PublishedMessage::All};
    const Node& paragraph = tree.root.children.first();
    const bool hasMore = std::ranges::any_of(tree.root.children.sliced(1), [](const Node& node) {
        return node.kind != Kind::SystemMessage && node.kind != Kind::Comment;
    });
    tree.problems.removeIf(
        [&paragraph](const Problem& each) { return !paragraph.place.range.contains(each.range); });
    return {paragraph.children, tree.problems,
            hasMore ? PublishedMessage::AfterFirstParagraph : PublishedMessage::Nothing};
}

} // namespace diglot
