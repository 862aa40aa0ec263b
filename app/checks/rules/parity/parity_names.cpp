#include "checks/lone_blocks.h"
#include "project/language_marks.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// Without the brackets of a call, which one language may leave out.
QStringList namesIn(const Ingredients& found) {
    static const QRegularExpression name(R"(\A(?:--?)?[A-Za-z_][\w.:/-]*\w(?=(?:\(\))?\z))");
    QStringList names;
    for (const QString& code : found.code) {
        if (const auto match = name.match(code); match.hasMatch())
            names.append(match.captured());
    }
    return names;
}

// Two names that share most of the shorter are one name in two versions. Others are more likely two things,
// of which each language chose to mention one.
bool areVersions(const QString& first, const QString& second) {
    const Edit edit = difference(first, second);
    const Index shared = first.size() - edit.range.size();
    // A name with its module or folder before it is still that name, and so is its last word alone.
    const auto qualifies = [](const QString& longer, const QString& shorter) {
        return longer.size() > shorter.size() && longer.endsWith(shorter) &&
               QStringView(shorter.contains(u'_') ? u".:/-" : u".:/-_")
                   .contains(longer[longer.size() - shorter.size() - 1]);
    };
    // A file is not a function, and the same method may be called on objects of other names.
    const bool hasDot = first.contains(u'.');
    if (hasDot != second.contains(u'.') ||
        (hasDot && extensionOf(first).size() > 4 && extensionOf(first) == extensionOf(second)))
        return false;
    // A class and an object of it.
    if (QString(first).remove(u'_').compare(QString(second).remove(u'_'), Qt::CaseInsensitive) == 0 &&
        first.contains(u'_') != second.contains(u'_'))
        return false;
    const bool isPlural = first == second + u's' || second == first + u's';
    const bool differsInLanguage = LanguageMarks::of(first).language != LanguageMarks::of(second).language;
    return shared >= 3 && 3 * shared >= 2 * std::min(first.size(), second.size()) &&
           !qualifies(first, second) && !qualifies(second, first) && !differsInLanguage &&
           (!isPlural || first.contains(u'_')) &&
           (first.compare(second, Qt::CaseInsensitive) != 0 || first.contains(u'_'));
}

std::optional<PerLanguage<QString>> closestVersions(const PerLanguage<QStringList>& names) {
    const auto distanceOf = [](const PerLanguage<QString>& pair) {
        const Edit edit = difference(pair.chinese, pair.english);
        return edit.range.size() + edit.text.size();
    };
    std::optional<PerLanguage<QString>> closest;
    for (const QString& chinese : names.chinese) {
        for (const QString& english : names.english) {
            if (areVersions(chinese, english) &&
                (!closest || distanceOf({chinese, english}) < distanceOf(*closest)))
                closest = {chinese, english};
        }
    }
    return closest;
}

bool mentions(QStringView text, const QString& name) {
    return QRegularExpression("(?<![A-Za-z0-9_])" + QRegularExpression::escape(name) + "(?![A-Za-z0-9_])")
        .matchView(text)
        .hasMatch();
}

void checkParityNames(Check& check) {
    constexpr Index mostNames = 20;
    for (auto [part, link, only] : ingredientDifferences(check, namesIn)) {
        if (!part->blocks.chinese[link.chinese.begin].isProse() || only.chinese.isEmpty() ||
            only.english.isEmpty())
            continue;
        for (const Language language : bothLanguages) {
            const Language other = otherLanguage(language);
            const QStringView theirs = part->rangeOf(other, link[other]).of(part->texts[other]);
            only[language] = only[language].mid(0, mostNames);
            only[language].removeIf([theirs](const QString& name) { return mentions(theirs, name); });
        }
        const auto closest = closestVersions(only);
        if (!closest || !areSurelyCounterparts(*part, link))
            continue;
        const auto& [chinese, english] = *closest;
        Problem& problem =
            reportLinked(check, *part, link, Language::Chinese,
                         Tr::tr("A name differs: %1 in Chinese, %2 in English.").arg(chinese, english));
        const Range range = part->rangeOf(Language::Chinese, link.chinese);
        if (const Index at = range.of(part->texts.chinese).indexOf(chinese); at >= 0)
            problem.range = {range.begin + at, range.begin + at + chinese.size()};
    }
}

} // namespace

Rule parityNames() {
    return {"parity-names",
            Severity::Warning,
            checkParityNames,
            QT_TRANSLATE_NOOP("Tr",
                              "Text that says the same in both languages writes a name in code in two ways."),
            {"//- guide_cn.md\n请调用 `open_cache`。\n//- guide_en.md\nCall `open_disk_cache`.\n",
             "open_disk_cache", "open_cache"}};
}

} // namespace diglot::rules
