#include "review/renamed_pages.h"

#include "bilingual/drafts/draft_marks.h"
#include "bilingual/drafts/records.h"
#include "review/review_log.h"
#include "storage/git_history.h"
#include "text/paths.h"
#include "text/word_diff.h"

#include <QDirListing>

namespace diglot {
namespace {

QStringList reviewedDocuments(const ProjectFiles& files) {
    QStringList documents;
    const QString root = files.absolute(reviewFolder);
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(root, {"*.review"}, Flag::Recursive | Flag::DirsOnly))
        documents.append(withoutExtension(relativePath(root, entry.filePath())));
    documents.sort();
    return documents;
}

// 1 for the very text that was reviewed, else how alike it is to the last that was kept.
double likenessToHistory(const ReviewLog& log, const QString& text) {
    const QString hash = hashOf(text.toUtf8());
    if (std::ranges::any_of(log.events, [&hash](const ReviewEvent& event) {
            return event.content.chinese.value(ownTextName) == hash ||
                   event.content.english.value(ownTextName) == hash;
        }))
        return 1;
    const PageTexts kept = log.baseline().value_or(Baseline()).texts;
    const QString old = kept.chinese.value(ownTextName, kept.english.value(ownTextName));
    return old.size() < 2 * text.size() && text.size() < 2 * old.size()
               ? 0.99 * likeness(wordsOf(old), wordsOf(text))
               : 0;
}

// A page that was drafted and never reviewed is known by the drafts that it holds.
double likenessToDrafts(const QList<DraftMark>& drafts, const QString& text) {
    if (drafts.isEmpty())
        return 0;
    const QStringList words = wordsOf(text);
    const QSet<QString> present(words.begin(), words.end());
    QStringList drafted;
    for (const DraftMark& draft : drafts)
        drafted += wordsOf(draft.text);
    const auto kept =
        std::ranges::count_if(drafted, [&present](const QString& word) { return present.contains(word); });
    return double(kept) / double(std::max<Index>(drafted.size(), 1));
}

QString successorOf(const ProjectFiles& files, const GitHistory& history, const QString& lost,
                    const QStringList& candidates) {
    constexpr double leastLikeness = 0.8;
    const ReviewLog log = ReviewLog::readFolder(files, lost);
    const QList<DraftMark> drafts = log.events.isEmpty() ? marksUnder(files, lost) : QList<DraftMark>();
    QString best;
    double bestLikeness = leastLikeness;
    for (const QString& path : candidates) {
        const QList<FileVersion> versions = history.versionsOf(path);
        if (std::ranges::find(versions, lost, &FileVersion::path) != versions.end())
            return path;
        // A page that git had before the last review is another page, however alike.
        const bool isOlder = !versions.isEmpty() && !log.events.isEmpty() && history.isWhole() &&
                             history.commits()[versions.last().commit].at <= log.events.last().at;
        const auto text = isOlder ? Failure() : files.text(path);
        if (const double alike =
                text ? std::max(likenessToHistory(log, *text), likenessToDrafts(drafts, *text)) : 0;
            alike > bestLikeness) {
            best = path;
            bestLikeness = alike;
        }
    }
    return best;
}

} // namespace

Project withRenamesFollowed(Project project) {
    project.pages.formerPaths.clear();
    const QStringList reviewed = reviewedDocuments(project.files);
    QStringList lost = reviewed;
    lost.removeIf([&project](const QString& document) { return project.files.isFile(document); });
    for (const QString& document : lost.isEmpty() ? QStringList() : reviewed) {
        const Page* page = project.pages.of(document);
        for (const ReviewEvent& event : ReviewLog::readFolder(project.files, document).events) {
            for (const QString& former : event.formerPaths) {
                // The log follows its own events there, but marks of blocks are found only through this.
                const bool hasMarks = !recordsIn(project.files, draftFolderOf(former)).isEmpty() ||
                                      !recordsIn(project.files, confirmationFolderOf(former)).isEmpty();
                if ((page || !hasMarks) && lost.removeOne(former) && hasMarks)
                    project.pages.formerPaths.insert(page->key(), former);
            }
        }
    }
    if (lost.isEmpty())
        return project;
    const auto history = GitHistory::read(project.files.root(), project.history);
    QStringList candidates = project.pages.facts.keys();
    candidates.removeIf(
        [&reviewed](const QString& path) { return std::ranges::binary_search(reviewed, path); });
    for (const QString& document : std::as_const(lost)) {
        if (const Page* page = project.pages.of(successorOf(project.files, *history, document, candidates)))
            project.pages.formerPaths.insert(page->key(), document);
    }
    return project;
}

} // namespace diglot
