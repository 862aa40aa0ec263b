#include "drafting/guard/numbers.h"

#include "text/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace diglot {
namespace {

QString numberKey(double value) {
    constexpr int digits = 15;
    return QString::number(value, 'g', digits);
}

/// A number in digits, and what it comes to with the word after it, as in "3 万" and "2 million".
struct WrittenNumber {
    QString written, key, scaled;
    /// With the hyphen before it, if any. After a Chinese character that may be a sign or a part of a name.
    QString hyphenated;
};

QList<WrittenNumber> writtenNumbersIn(const QString& prose) {
    static const QRegularExpression number(
        R"(((?:(?<![\w%)-])[-−])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*)(?: ?(千万|百万|万亿|千|万|亿|thousand|million|billion|trillion|[kKMB](?![A-Za-z])))?)");
    static const QHash<QString, double> scales{
        {"千", 1e3},    {"万", 1e4},       {"百万", 1e6},    {"千万", 1e7},    {"亿", 1e8},
        {"万亿", 1e12}, {"thousand", 1e3}, {"million", 1e6}, {"billion", 1e9}, {"trillion", 1e12},
        {"k", 1e3},     {"K", 1e3},        {"M", 1e6},       {"B", 1e9}};
    QList<WrittenNumber> numbers;
    for (const auto& match : number.globalMatch(prose)) {
        QString digits = match.captured(1).remove(u',').replace(u'−', u'-');
        const double value = digits.toDouble();
        // "3.10" is not "3.1" where it is a version, but "05" is "5" in a date.
        while (digits.size() > 1 && digits[0] == u'0' && digits[1].isDigit())
            digits.remove(0, 1);
        const QString unit = match.captured(2);
        const QString scaled = unit.isEmpty() ? digits : numberKey(value * scales.value(unit));
        numbers.append({match.captured(),
                        unit.isEmpty() || unit.front().isUpper() || unit == u"k" ? digits : scaled, scaled,
                        digits.startsWith(u'-') ? digits
                        : QStringView(prose).first(match.capturedStart()).endsWith(u'-')
                            ? QString(u'-' + digits)
                            : QString()});
    }
    return numbers;
}

void addEnglishNumbers(const QString& prose, QSet<QString>& keys) {
    static const QHash<QString, int> values = [] {
        const QStringList small{"zero none",
                                "one first single once a an january jan",
                                "two second both twice double dual pair binary february feb",
                                "three third triple march mar",
                                "four fourth quad april apr",
                                "five fifth may",
                                "six sixth june jun",
                                "seven seventh july jul",
                                "eight eighth august aug",
                                "nine ninth september sep sept",
                                "ten tenth october oct",
                                "eleven eleventh november nov",
                                "twelve twelfth dozen december dec",
                                "thirteen",
                                "fourteen",
                                "fifteen",
                                "sixteen",
                                "seventeen",
                                "eighteen",
                                "nineteen",
                                "twenty"};
        QHash<QString, int> all{{"thirty", 30},     {"forty", 40},         {"fifty", 50},  {"sixty", 60},
                                {"seventy", 70},    {"eighty", 80},        {"ninety", 90}, {"hundred", 100},
                                {"thousand", 1000}, {"million", 1'000'000}};
        for (Index value = 0; value < small.size(); ++value) {
            for (const QString& word : small[value].split(u' '))
                all.insert(word, int(value));
        }
        return all;
    }();
    static const QRegularExpression word("[A-Za-z]+");
    for (const auto& match : word.globalMatch(prose)) {
        if (const auto value = values.constFind(match.captured().toLower()); value != values.cend())
            keys.insert(QString::number(*value));
    }
}

void addChineseNumbers(const QString& prose, QSet<QString>& keys) {
    static const QRegularExpression numeral("[零一二三四五六七八九十百千万两双单首]{1,12}");
    for (const auto& match : numeral.globalMatch(prose)) {
        double total = 0, digit = 0;
        const QString numerals = match.captured()
                                     .replace(u'两', u'二')
                                     .replace(u'双', u'二')
                                     .replace(u'单', u'一')
                                     .replace(u'首', u'一');
        for (const QChar each : numerals) {
            if (const Index value = QStringView(u"零一二三四五六七八九").indexOf(each); value >= 0) {
                digit = double(value);
                keys.insert(numberKey(digit));
            } else if (each == u'万') {
                total = 1e4 * std::max(total + std::exchange(digit, 0), 1.0);
            } else {
                total += std::max(std::exchange(digit, 0), 1.0) * (each == u'十'   ? 10
                                                                   : each == u'百' ? 100
                                                                                   : 1000);
            }
        }
        keys.insert(numberKey(total + digit));
    }
}

// The first number of `ours` that `theirs` lacks.
QString firstUnmatched(const QString& ours, const QString& theirs) {
    QSet<QString> keys, hyphenated;
    for (const WrittenNumber& number : writtenNumbersIn(theirs)) {
        keys << number.key << number.scaled;
        hyphenated << number.hyphenated;
    }
    hyphenated.remove(QString());
    addEnglishNumbers(theirs, keys);
    addChineseNumbers(theirs, keys);
    for (const WrittenNumber& number : writtenNumbersIn(ours)) {
        if (!keys.contains(number.key) && !keys.contains(number.scaled) &&
            !hyphenated.contains(number.hyphenated))
            return number.written;
    }
    return {};
}

} // namespace

Result<> requireSameNumbers(const QString& source, const QString& reply) {
    // Only digits are made narrow: a Chinese comma between two numbers must not join them.
    const auto narrowed = [](QString text) {
        for (QChar& each : text)
            each = each.isDigit() ? QChar(u'0' + each.digitValue()) : each;
        return text;
    };
    if (const QString lost = firstUnmatched(narrowed(source), narrowed(reply)); !lost.isEmpty())
        return Failure{{}, Tr::tr("The number %1 of the source is missing or changed.").arg(lost)};
    if (const QString added = firstUnmatched(narrowed(reply), narrowed(source)); !added.isEmpty())
        return Failure{{}, Tr::tr("The reply has %1, which the source does not have.").arg(added)};
    return {};
}

} // namespace diglot
