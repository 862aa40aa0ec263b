#pragma once

#include "project/page.h"
#include "storage/project_files.h"

#include <QDateTime>
#include <QMap>

namespace diglot {

inline const QString reviewFolder = QStringLiteral(".diglot/reviews");

enum class ReviewAction : quint8 { Submit, Approve, RequestChanges, Reset };

/// The word used on the command line and in files.
QString actionKey(ReviewAction action);
std::optional<ReviewAction> actionNamed(const QString& key);

/// For each language, the SHA-256 of each thing that a reader sees, by its name.
using Fingerprint = PerLanguage<QMap<QString, QString>>;

struct ReviewEvent {
    ReviewAction action = ReviewAction::Reset;
    QString by;
    QDateTime at;
    Fingerprint content; ///< Of an approval.
};

/// A page's review history. Each event is a file of its own, so that branches merge without conflict.
struct ReviewLog {
    static ReviewLog read(const ProjectFiles& files, const Page& page);
    Result<> append(const ProjectFiles& files, const Page& page, const ReviewEvent& event) const;

    QList<ReviewEvent> events; ///< The oldest first.
    QList<Failure> failures;
    /// Whether the newest file cannot be read. It might withdraw an approval.
    bool endsBroken = false;
    int lastNumber = 0;
};

} // namespace diglot
