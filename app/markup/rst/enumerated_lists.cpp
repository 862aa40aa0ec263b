#include "markup/rst/constructs.h"
#include "markup/rst/markers.h"

namespace diglot::rst {
namespace {

enum class Sequence : quint8 { Automatic, Arabic, LowerAlpha, UpperAlpha, LowerRoman, UpperRoman };

constexpr std::array sequenceNames{"arabic",     "arabic",     "loweralpha",
                                   "upperalpha", "lowerroman", "upperroman"};
constexpr std::pair<int, QStringView> romanDigits[] = {
    {1000, u"m"}, {900, u"cm"}, {500, u"d"}, {400, u"cd"}, {100, u"c"}, {90, u"xc"}, {50, u"l"},
    {40, u"xl"},  {10, u"x"},   {9, u"ix"},  {5, u"v"},    {4, u"iv"},  {1, u"i"}};

// How a sequence writes its `number`th item; empty where it has no such item.
QString spell(Sequence sequence, qint64 number) {
    if (sequence == Sequence::Automatic)
        return "#";
    if (sequence == Sequence::Arabic)
        return QString::number(number);
    QString text;
    if (sequence == Sequence::LowerAlpha || sequence == Sequence::UpperAlpha) {
        text = number <= 26 ? QString(QChar(int(u'a' + number - 1))) : QString();
    } else if (number < 5000) {
        for (const auto& [value, digits] : romanDigits) {
            for (; number >= value; number -= value)
                text += digits;
        }
    }
    return sequence == Sequence::UpperAlpha || sequence == Sequence::UpperRoman ? text.toUpper() : text;
}

// The number that `text` has in a sequence, or -1.
qint64 numberIn(Sequence sequence, QStringView text) {
    if (sequence == Sequence::Arabic)
        return text[0].isDigit() && text.size() < 18 ? text.toLongLong() : -1;
    qint64 number = 0;
    if (sequence == Sequence::LowerRoman || sequence == Sequence::UpperRoman) {
        QStringView rest = text;
        for (const auto& [value, digits] : romanDigits) {
            for (; rest.startsWith(digits, Qt::CaseInsensitive); rest = rest.sliced(digits.size()))
                number += value;
        }
    } else {
        number = text[0].isLetter() ? text[0].toLower().unicode() - u'a' + 1 : 1;
    }
    return spell(sequence, number) == text ? number : -1;
}

Sequence sequenceOfFirst(QStringView text) {
    if (text == u"#")
        return Sequence::Automatic;
    if (text[0].isDigit())
        return Sequence::Arabic;
    if (text.size() > 1 || text[0].toLower() == u'i')
        return text[0].isLower() ? Sequence::LowerRoman : Sequence::UpperRoman;
    return text[0].isLower() ? Sequence::LowerAlpha : Sequence::UpperAlpha;
}

// "A. Einstein was" starts a list only if the next line could go on with that list.
bool startsItem(const BlockParser& parser, const Enumerator& marker, Sequence sequence) {
    const qint64 number = numberIn(sequence, marker.value);
    const Line next = parser.line(1);
    if (number < 0 || next.isBlank() || next.indent() > 0)
        return number >= 0;
    const auto startsWith = [&](const QString& value) {
        return next.text.startsWith(marker.prefix.toString() + value + marker.suffix.toString() + u' ');
    };
    const QString following = spell(sequence, number + 1);
    return !following.isEmpty() && (startsWith(following) || startsWith("#"));
}

} // namespace

bool readEnumeratedList(BlockParser& parser) {
    const auto first = enumeratorOf(parser.line().text);
    if (!first)
        return false;
    Sequence sequence = sequenceOfFirst(first->value);
    if (!startsItem(parser, *first, sequence))
        return false;
    qint64 number = numberIn(sequence, first->value);
    Node list(Kind::EnumeratedList, parser.line().place());
    list.set("enumtype", sequenceNames[int(sequence)])
        .set("prefix", first->prefix.toString())
        .set("suffix", first->suffix.toString());
    if (number != 1)
        list.set("start", QString::number(number));
    for (auto marker = first; marker && marker->prefix == first->prefix && marker->suffix == first->suffix;
         marker = enumeratorOf(parser.line().text), ++number) {
        if (marker->value == u"#")
            sequence = Sequence::Automatic;
        else if (sequence == Sequence::Automatic || numberIn(sequence, marker->value) != number)
            break;
        if (!startsItem(parser, *marker, sequence))
            break;
        parser.context.mark(parser.line().mid(0, marker->size).place(), Mark::Punctuation);
        Node& item = list.add({Kind::ListItem, parser.line().place()});
        readBlocks(parser.context, parser.takeAligned(marker->size), item);
    }
    parser.add(std::move(list));
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
