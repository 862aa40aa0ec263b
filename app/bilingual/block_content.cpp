#include "bilingual/block_content.h"

#include "markup/notebook/notebook_reader.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString withoutSpace(QString text) {
    return text.removeIf([](QChar each) { return each.isSpace(); });
}

QString withoutLanguage(QString target) {
    static const QRegularExpression mark(
        R"((?:\A|(?<=[/_.=-]))(?:zh[-_](?:cn|hans)|en[-_]us|zh|cn|ch|en)(?:[/_.]|\z)|\Ahttps?://(?:www\.)?|\.(?:html|md|rst)\b|#.*)",
        QRegularExpression::CaseInsensitiveOption);
    return target.remove(mark).removeIf([](QChar each) { return !each.isLetterOrNumber(); }).toLower();
}

void addNumbers(const QString& text, QStringList& numbers) {
    static const QRegularExpression number(
        R"((?<![A-Za-z_\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*(?:[eE]-?\d+)?)");
    if (std::ranges::none_of(text, [](QChar each) { return each.isDigit(); }))
        return;
    for (const auto& match : number.globalMatch(text)) {
        bool isPlain = false;
        const double value = match.captured().remove(u',').toDouble(&isPlain);
        numbers.append(isPlain ? QString::number(value, 'g', 14) : match.captured());
    }
}

void gather(const Node& node, Ingredients& found) {
    if (node.kind == Kind::Math || node.kind == Kind::MathBlock)
        return found.formulas.append(withoutSpace(node.plainText()));
    if (const QString formula = notebook::formulaOfCell(node); !formula.isEmpty())
        return found.formulas.append(withoutSpace(formula));
    if (node.kind == Kind::Literal || node.kind == Kind::TitleReference || node.kind == Kind::LiteralBlock ||
        node.kind == Kind::DoctestBlock)
        return found.code.append(node.plainText());
    for (const char* attribute : {"refuri", "reftarget", "uri"}) {
        if (const QString target = node.kind == Kind::Target || !node.has(attribute)
                                       ? QString()
                                       : withoutLanguage(node.get(attribute));
            !target.isEmpty())
            found.links.append(target);
    }
    if (node.kind == Kind::Reference && node.get("refuri").startsWith(u"http"))
        found.webLinks.append(withoutLanguage(node.get("refuri")));
    if (node.kind == Kind::Reference && node.plainText().contains(u"://"))
        return;
    if (node.kind != Kind::Raw && node.kind != Kind::SystemMessage)
        addNumbers(node.text, found.numbers);
    for (const Node& child : node.children)
        gather(child, found);
}

} // namespace

Ingredients Ingredients::of(const Block& block) {
    Ingredients found;
    gather(block.node, found);
    return found;
}

QString wordingOf(const Block& block) {
    if (block.typeName.isEmpty() && block.type <= Block::Parameter && !block.node.has("uri"))
        return block.node.plainText().simplified();
    QStringList parts;
    if (!block.typeName.isEmpty())
        parts << (block.type == Block::Parameter && block.name != block.typeName
                      ? block.name + " (" + block.typeName + "):"
                      : block.typeName + u':');
    if (block.type != Block::Row && block.type != Block::Listing)
        parts << (block.type == Block::Html ? block.node.text : block.node.plainText());
    for (const Node& child :
         block.type == Block::Row || block.type == Block::Listing ? block.node.children : Nodes())
        parts << child.plainText() << child.get("target");
    return (parts << block.node.get("uri")).join(u' ').simplified();
}

QString wordingOfRun(const Blocks& blocks, Range run) {
    QStringList wordings;
    for (Index number = run.begin; number < run.end; ++number)
        wordings.append(wordingOf(blocks[number]));
    return wordings.join(u' ');
}

QString contentKey(const Block& block) {
    return contentKey(block, wordingOf(block));
}

QString contentKey(const Block& block, const QString& itsWording) {
    QString key = itsWording;
    QChar* const wording = key.data();
    Index kept = 0;
    bool followsDigit = false;
    for (Index at = 0; at < key.size(); ++at) {
        const QChar each = wording[at];
        const auto isPunctuation = [&] {
            const bool isInNumber = followsDigit && at + 1 < key.size() && wording[at + 1].isDigit();
            return block.isProse() && !isInNumber &&
                   QStringView(u",.;:!?()`*，。；：！？（）、").contains(each);
        };
        const bool isChinese = each.unicode() >= 0x3400 && each.unicode() <= 0x9FFF;
        if (isChinese || each.isLetterOrNumber() || (each != u' ' && !isPunctuation()))
            wording[kept++] = each;
        followsDigit = !isChinese && each.isDigit();
    }
    key.truncate(kept);
    visit(block.node, [&key](const Node& node) {
        if (node.kind == Kind::Reference || node.kind == Kind::CrossReference)
            key += withoutSpace(node.get("refuri") + node.get("reftarget"));
    });
    return key;
}

Index countHan(QStringView text) {
    return std::ranges::count_if(
        text, [](QChar each) { return each.unicode() >= 0x3400 && isHan(each.unicode()); });
}

} // namespace diglot
