#pragma once

#include "bilingual/past_texts.h"
#include "project/review_folder.h"
#include "review/text_anchor.h"
#include "text/hash.h"

namespace diglot {

/// The first four decide a page's state.
enum class ReviewAction : quint8 {
    Submit,
    Approve,
    RequestChanges,
    Reset,
    MarkInStep,
    Comment,
    Resolve,
    Reopen
};

/// The word used on the command line and in files.
QString actionKey(ReviewAction action);
std::optional<ReviewAction> actionNamed(const QString& key);

/// For each language, the SHA-256 of each thing that a reader sees, by its name.
using Fingerprint = PerLanguage<QMap<QString, QString>>;

struct ReviewEvent {
    bool decidesState() const { return action <= ReviewAction::Reset; }

    ReviewAction action = ReviewAction::Reset;
    QString by;
    QDateTime at;
    /// All that an approval covers. Other events have the page's own files, by which a renamed page is known.
    Fingerprint content;
    /// Of an approval, or of a mark as in step.
    PageTexts texts;
    /// A comment, or the reason for an approval that something spoke against.
    QString message;
    /// The items of the checklist that were ticked.
    QStringList ticked;
    /// The comment that this answers, resolves or reopens; a new comment has its own.
    QString thread;
    std::optional<TextAnchor> anchor;
    std::optional<QString> suggestion;
    /// Paths under which the page's earlier history is kept.
    QStringList formerPaths;
    /// Whether `content` is all that Diglot reads today, and not only what its first release read.
    bool coversAll = false;
};

/// A page's review history. Each event is a file of its own, so that branches merge without conflict.
struct ReviewLog {
    static ReviewLog read(const Project& project, const Page& page);
    /// Only what is kept under one path.
    static ReviewLog readFolder(const ProjectFiles& files, const QString& document);
    Result<> append(const Project& project, const Page& page, ReviewEvent event) const;

    const ReviewEvent* last(ReviewAction action) const;
    /// The last approval or mark as in step, if that kept its texts.
    std::optional<Baseline> baseline() const;

    QList<ReviewEvent> events; ///< The oldest first.
    QStringList files;
    QList<Failure> failures;
    /// Whether a file that cannot be read is newer than the last decision. It might withdraw an approval.
    bool endsBroken = false;
    int lastNumber = 0;
};

} // namespace diglot
