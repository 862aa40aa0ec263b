#include "project/workspace_edit.h"

#include "storage/disk.h"
#include "storage/text_file.h"
#include "text/document_id.h"
#include "text/line_diff.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <QFileInfo>

namespace diglot {
namespace {

// Each keeps its line end, so that a missing last one shows as a difference.
// A title's adornment and a table's border must change with the lines beside them.
bool isDrawn(QStringView line) {
    line = line.trimmed();
    return !line.isEmpty() && std::ranges::none_of(line, [](QChar each) { return each.isLetterOrNumber(); });
}

} // namespace

Result<DiskChanges> diskChangesOf(const ProjectFiles& files, const WorkspaceEdit& edit) {
    DiskChanges changes;
    for (const FileChange& change : edit) {
        const bool exists = QFileInfo::exists(files.absolute(change.path));
        const auto bytes = exists ? files.bytes(change.path, sizeLimitOf(change.path)) : QByteArray();
        const auto file = bytes ? TextFile::decode(*bytes, change.path) : bytes.failure();
        if (!file)
            return file.failure();
        if (change.before != (exists ? std::optional(file->text()) : std::nullopt))
            return Failure{change.path, Tr::tr("The file has changed meanwhile. Try again.")};
        const auto encoded = change.asset ? *change.asset : file->encode(change.after.value_or(QString()));
        if (!encoded)
            return encoded.failure();
        if (change.after != change.before)
            changes.append({change.after ? DiskChange::Write : DiskChange::Remove, change.path, *encoded});
        if (!change.movedTo.isEmpty())
            changes.append({DiskChange::Move, change.path, {}, change.movedTo});
    }
    return changes;
}

Result<> writeWorkspaceEdit(const ProjectFiles& files, const WorkspaceEdit& edit) {
    const auto changes = diskChangesOf(files, edit);
    const auto written = changes ? carryOut(files, *changes) : changes;
    return written ? Result<>() : written.failure();
}

QList<Edit> partsOf(const FileChange& change) {
    QList<Edit> parts;
    for (const Edit& run :
         change.before&& change.after ? editsBetween(*change.before, *change.after) : QList<Edit>()) {
        const QString& text = *change.before;
        const Range lines{lineAt(text, run.range.begin).begin, lineAt(text, run.range.end).end};
        const QString changed = withEdits(lines.of(text).toString(), {run.shifted(-lines.begin)});
        const QList<QStringView> old = lines.of(text).split(u'\n');
        const QList<QStringView> now = QStringView(changed).split(u'\n');
        if (old.size() != now.size() || std::ranges::any_of(old + now, isDrawn)) {
            parts.append(run);
            continue;
        }
        for (Index at = 0; at < old.size(); ++at) {
            if (old[at] != now[at])
                parts.append(difference(old[at], now[at]).shifted(old[at].data() - text.constData()));
        }
    }
    return parts;
}

QString unifiedDiff(const FileChange& change) {
    return "--- " + (change.before ? "a/" + change.path : u"/dev/null"_s) + "\n+++ " +
           (change.after ? "b/" + change.pathAfter() : u"/dev/null"_s) + u'\n' +
           unifiedHunks(change.before.value_or(QString()), change.after.value_or(QString()));
}

} // namespace diglot
