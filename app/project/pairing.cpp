#include "project/pairing.h"

#include "project/language_marks.h"
#include "project/sites/sites.h"
#include "text/paths.h"

#include <QSet>

namespace diglot {
namespace {

struct Candidate {
    QString path;
    LanguageMarks marks;
    std::optional<Language> prose;
};

LanguageMarks marksOf(const QString& path, const Data& frontMatter,
                      const QList<PerLanguage<QString>>& declared, const Sites& sites) {
    LanguageMarks marks = LanguageMarks::of(path);
    const Site& site = sites.of(path);
    if (const auto place = site.placeOf(path)) {
        // A key pairs pages whose names are translated too.
        const QString key = frontMatter["translationKey"].textOr(frontMatter["translationkey"].text);
        marks = {place->language, false,
                 "//" + (key.isEmpty() ? place->subject : site.folder + "\n\n" + key)};
    }
    Index longest = -1;
    for (Index number = 0; number < declared.size(); ++number) {
        for (const Language language : bothLanguages) {
            const QString& side = declared[number][language];
            if (side.size() <= longest || !isWithin(side, path))
                continue;
            longest = side.size();
            // No real path starts with a slash, so a declared pair cannot meet any other file.
            marks = {language, false,
                     u"/%1/"_s.arg(number) + LanguageMarks::of(relativePath(side, path)).subject};
        }
    }
    return marks;
}

// How well two files of one subject fit as Chinese and English; 0 if they cannot be a pair.
int fit(const Candidate& chinese, const Candidate& english) {
    const bool bothMarked = chinese.marks.language && english.marks.language;
    if (chinese.marks.language == Language::English || english.marks.language == Language::Chinese ||
        (!chinese.marks.language && !english.marks.language) ||
        isEditablePageFile(chinese.path) != isEditablePageFile(english.path))
        return 0;
    // A README beside the folders "en" and "zh" is not the other language of one inside them.
    const LanguageMarks& mark = chinese.marks.language ? chinese.marks : english.marks;
    const Candidate& bare = chinese.marks.language ? english : chinese;
    if (!bothMarked && mark.suffix.isEmpty() && !mark.folderHasStem && bare.prose == mark.language)
        return 0;
    return 1 + (bothMarked ? 4 : 0) + (folderOf(chinese.path) == folderOf(english.path) ? 2 : 0) +
           (extensionOf(chinese.path) == extensionOf(english.path) ? 1 : 0);
}

std::optional<Page> takeBestPair(QList<Candidate>& group) {
    int best = 0;
    PerLanguage<QString> files;
    for (const Candidate& chinese : std::as_const(group)) {
        for (const Candidate& english : std::as_const(group)) {
            if (const int score = fit(chinese, english); score > best) {
                best = score;
                files = {chinese.path, english.path};
            }
        }
    }
    group.removeIf(
        [&files](const Candidate& each) { return each.path == files.chinese || each.path == files.english; });
    return best > 0 ? std::optional(Page{files}) : std::nullopt;
}

// One way of naming a counterpart, learnt from an existing pair.
struct Renaming {
    QString fromFolder, toFolder, toSuffix;

    bool operator==(const Renaming&) const = default;
};

Renaming renamingOf(const QString& from, const QString& to) {
    Renaming renaming{folderOf(from), folderOf(to), LanguageMarks::of(to).suffix};
    while (!renaming.fromFolder.isEmpty() &&
           fileNameOf(renaming.fromFolder) == fileNameOf(renaming.toFolder)) {
        renaming.fromFolder = folderOf(renaming.fromFolder);
        renaming.toFolder = folderOf(renaming.toFolder);
    }
    return renaming;
}

Renaming usualRenaming(const LanguageMarks& marks, Language wanted) {
    if (marks.markedFolder.isEmpty() || !marks.suffix.isEmpty())
        return {{}, {}, wanted == Language::English ? "_en" : "_cn"};
    const QString name = wanted == Language::English ? "en" : "zh_cn";
    return {marks.markedFolder,
            marks.folderHasStem ? marks.plainFolder + u'_' + name
                                : joinPath(folderOf(marks.markedFolder), name),
            {}};
}

} // namespace

QList<Page> pairFiles(const QMap<QString, PageFacts>& files, const QList<PerLanguage<QString>>& declared,
                      const Sites& sites) {
    QHash<QString, QList<Candidate>> subjects;
    // "api_python" is Chinese because "api_python_en" stands beside it.
    QMap<QString, Language> impliedFolders;
    for (const auto& [path, facts] : files.asKeyValueRange()) {
        const LanguageMarks marks = marksOf(path, facts.frontMatter, declared, sites);
        subjects[marks.subject].append({path, marks, facts.language});
        if (marks.folderHasStem && marks.language && marks.suffix.isEmpty())
            impliedFolders.insert(marks.plainFolder, otherLanguage(*marks.language));
    }
    QList<Page> pages;
    for (QList<Candidate>& group : subjects) {
        const auto isThird = [](const Candidate& each) { return each.marks.isThirdLanguage; };
        if (!std::ranges::all_of(group, isThird))
            group.removeIf(isThird);
        while (const auto page = takeBestPair(group))
            pages.append(*page);
        for (const Candidate& single : std::as_const(group)) {
            Language language = single.prose.value_or(Language::English);
            for (const auto& [folder, implied] : impliedFolders.asKeyValueRange())
                language = isWithin(folder, single.path) ? implied : language;
            pages.emplace_back().files[single.marks.language.value_or(language)] = single.path;
        }
    }
    std::ranges::sort(pages, {}, &Page::key);
    return pages;
}

QString counterpartPath(const Page& page, const QList<Page>& pages,
                        const QList<PerLanguage<QString>>& declared) {
    const Language known = page.keyLanguage();
    const Language wanted = otherLanguage(known);
    const QString path = page.key();
    for (const auto& pair : declared) {
        if (isWithin(pair[known], path))
            return joinPath(pair[wanted], relativePath(pair[known], path));
    }
    const LanguageMarks marks = LanguageMarks::of(path);
    // The pairs that share the most folders with the page decide, by majority.
    QList<Renaming> nearest{usualRenaming(marks, wanted)};
    Index leastDistance = std::numeric_limits<Index>::max();
    for (const Page& pair : pages) {
        if (pair.files[wanted].isEmpty() || pair.files[known].isEmpty())
            continue;
        const LanguageMarks theirs = LanguageMarks::of(pair.files[known]);
        const Renaming renaming = renamingOf(pair.files[known], pair.files[wanted]);
        const Index distance =
            relativePath(folderOf(path), folderOf(pair.files[known])).split(u'/').count("..");
        if (theirs.suffix != marks.suffix || theirs.markedFolder != marks.markedFolder ||
            !isWithin(renaming.fromFolder, path) || distance > leastDistance)
            continue;
        if (std::exchange(leastDistance, distance) > distance)
            nearest.clear();
        if (nearest.size() < 200)
            nearest.append(renaming);
    }
    const Renaming chosen = *std::ranges::max_element(
        nearest, {}, [&nearest](const Renaming& each) { return nearest.count(each); });
    const QString stem = withoutExtension(path).chopped(marks.suffix.size());
    return joinPath(chosen.toFolder, relativePath(chosen.fromFolder, stem)) + chosen.toSuffix +
           path.mid(withoutExtension(path).size());
}

} // namespace diglot
