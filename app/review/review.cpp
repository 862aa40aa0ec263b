#include "review/review.h"

#include "resolve/resolve.h"
#include "storage/disk.h"
#include "storage/git_repository.h"
#include "text/paths.h"

#include <QCryptographicHash>

#include <pwd.h>
#include <unistd.h>

namespace diglot {
namespace {

QString hashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

Result<> addResolved(const Project& project, const Result<Resolved>& resolved,
                     QMap<QString, QString>& hashes) {
    if (!resolved)
        return resolved.failure();
    for (const auto& [name, text] : resolved->texts.asKeyValueRange())
        hashes.insert(name, hashOf(text.toUtf8()));
    for (const QString& path : resolved->assets) {
        // Git may change the line ends of whatever is text, such as an SVG image.
        const auto text = project.files.text(path);
        const auto bytes = text ? text->toUtf8() : project.files.bytes(path, maxAssetBytes);
        if (!bytes)
            return bytes.failure();
        hashes.insert(path, hashOf(*bytes));
    }
    return {};
}

Result<Fingerprint> fingerprintOf(const Project& project, const Page& page) {
    Fingerprint fingerprint;
    for (const Language language : bothLanguages) {
        if (page.files[language].isEmpty())
            continue;
        const auto text = project.files.text(page.files[language]);
        if (!text)
            return text.failure();
        fingerprint[language].insert(ownTextName, hashOf(text->toUtf8()));
        if (const auto added =
                addResolved(project, resolvePage(project, page, language), fingerprint[language]);
            !added)
            return added.failure();
    }
    // The reviewer reads every entry beside its docstring, whether or not an English file shows it.
    Page entriesAlone = page;
    entriesAlone.files.english.clear();
    if (!entriesAlone.address(Language::English).isEmpty()) {
        if (const auto added = addResolved(project, resolvePage(project, entriesAlone, Language::English),
                                           fingerprint.english);
            !added)
            return added.failure();
    }
    return fingerprint;
}

QStringList differences(const QMap<QString, QString>& before, const QMap<QString, QString>& after) {
    QStringList names = before.keys() + after.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return before.value(name) == after.value(name); });
    return names;
}

} // namespace

QString reviewKey(ReviewState state) {
    return std::array{"draft", "in-review", "changes-requested", "approved", "outdated"}[int(state)];
}

QString reviewLabel(ReviewState state) {
    return std::array{Tr::tr("Draft"), Tr::tr("In review"), Tr::tr("Changes requested"), Tr::tr("Approved"),
                      Tr::tr("Outdated")}[int(state)];
}

PageStatus PageStatus::of(const Project& project, const Page& page) {
    PageStatus status;
    status.log = ReviewLog::read(project.files, page);
    const QList<ReviewEvent>& events = status.log.events;
    std::optional<PerLanguage<bool>> changed;
    if (const auto approval =
            std::ranges::find(events.rbegin(), events.rend(), ReviewAction::Approve, &ReviewEvent::action);
        approval != events.rend()) {
        // What cannot be read any more is not what was approved.
        const auto now = fingerprintOf(project, page);
        for (const Language language : bothLanguages)
            status.changes[language] =
                differences(approval->content[language], now ? (*now)[language] : QMap<QString, QString>());
        changed = {!status.changes.chinese.isEmpty(), !status.changes.english.isEmpty()};
    }
    if (!events.isEmpty() && !status.log.endsBroken) {
        using enum ReviewState;
        status.review = std::array{InReview, Approved, ChangesRequested, Draft}[int(events.last().action)];
        if (status.review == Approved && changed != PerLanguage<bool>())
            status.review = Outdated;
    }
    status.translation = translationStateOf(project, page, changed);
    return status;
}

Result<> recordReview(const Project& project, const Page& page, ReviewAction action,
                      const QString& reviewer) {
    if (!page.isEditable)
        return Failure{page.key(),
                       Tr::tr("Diglot cannot show this kind of page, so it cannot be reviewed here.")};
    if (reviewer.trimmed().isEmpty())
        return Failure{{}, Tr::tr("A review needs the name of the reviewer.")};
    ReviewEvent event{action, reviewer.trimmed(), QDateTime::currentDateTimeUtc()};
    if (action == ReviewAction::Approve) {
        const auto content = fingerprintOf(project, page);
        if (!content)
            return content.failure();
        event.content = *content;
    }
    return ReviewLog::read(project.files, page).append(project.files, page, event);
}

QString defaultReviewer(const Project& project) {
    const QString name = GitRepository(project.files.root()).userName();
    const passwd* account = getpwuid(getuid());
    return name.isEmpty() && account ? QString::fromLocal8Bit(account->pw_name) : name;
}

} // namespace diglot
