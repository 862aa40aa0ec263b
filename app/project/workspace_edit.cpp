#include "project/workspace_edit.h"

#include "python/docstring.h"
#include "storage/disk.h"
#include "storage/text_file.h"
#include "text/address.h"
#include "text/line_diff.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <QFileInfo>

namespace diglot {
namespace {

std::optional<Edit> editOfLiteral(const python::Module& module, const QString& name,
                                  const QList<Edit>& edits) {
    const python::Definition* definition = module.find(name);
    auto docstring = definition ? python::Docstring::open(module, *definition) : std::nullopt;
    const QList<Edit> ordered = inOrder(edits);
    if (!docstring || (!ordered.isEmpty() && ordered.last().range.end > docstring->text().size()))
        return {};
    const Range literal = docstring->rangeInFile();
    QString source = literal.of(module.text).toString();
    for (auto edit = ordered.rbegin(); edit != ordered.rend(); ++edit)
        docstring->replace(*edit).shifted(-literal.begin).applyTo(source);
    return Edit{literal, source};
}

// Each keeps its line end, so that a missing last one shows as a difference.
QStringList linesWithEnds(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line += u'\n';
    if (lines.last().size() == 1)
        lines.removeLast();
    else
        lines.last() += "\\ No newline at end of file\n";
    return lines;
}

// A title's adornment and a table's border must change with the lines beside them.
bool isDrawn(QStringView line) {
    line = line.trimmed();
    return !line.isEmpty() && std::ranges::none_of(line, [](QChar each) { return each.isLetterOrNumber(); });
}

} // namespace

Result<WorkspaceEdit> workspaceEditOf(const ProjectFiles& files, const Changes& changes) {
    QMap<QString, Changes> byFile;
    for (const auto& [address, edits] : changes.asKeyValueRange())
        byFile[Address::parse(address).path].insert(address, edits);
    WorkspaceEdit result;
    for (const auto& [path, documents] : byFile.asKeyValueRange()) {
        const auto text = files.text(path);
        if (!text)
            return text.failure();
        std::optional<python::Module> module;
        QList<Edit> all;
        for (const auto& [address, edits] : documents.asKeyValueRange()) {
            const auto symbol = Address::parse(address).symbol;
            if (symbol && !module)
                module = python::Module::scan(path, *text);
            const auto literal = symbol ? editOfLiteral(*module, *symbol, edits) : std::nullopt;
            if (symbol ? !literal : std::ranges::any_of(edits, [&text](const Edit& edit) {
                    return edit.range.end > text->size();
                }))
                return Failure{path, Tr::tr("The file has changed meanwhile. Try again.")};
            all += symbol ? QList{*literal} : edits;
        }
        if (const QString after = withEdits(*text, all); after != *text)
            result.append({path, *text, after});
    }
    return result;
}

Result<DiskChanges> diskChangesOf(const ProjectFiles& files, const WorkspaceEdit& edit) {
    DiskChanges changes;
    for (const FileChange& change : edit) {
        const bool exists = QFileInfo::exists(files.absolute(change.path));
        const auto bytes = exists ? files.bytes(change.path, maxTextBytes) : QByteArray();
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
    constexpr Index context = 3;
    const QStringList before = linesWithEnds(change.before.value_or(QString()));
    const QStringList after = linesWithEnds(change.after.value_or(QString()));
    const auto compared = [](QStringList lines) {
        return u'\n' + lines.replaceInStrings("\n", "$").join(u'\n');
    };
    QList<Hunk> hunks = diffLines(compared(before) + (before.isEmpty() ? "" : "\n"),
                                  compared(after) + (after.isEmpty() ? "" : "\n"));
    for (Hunk& hunk : hunks)
        hunk = {{hunk.before.begin - 1, hunk.before.end - 1}, {hunk.after.begin - 1, hunk.after.end - 1}};
    QString diff = "--- " + (change.before ? "a/" + change.path : u"/dev/null"_s) + "\n+++ " +
                   (change.after ? "b/" + change.pathAfter() : u"/dev/null"_s) + u'\n';
    const auto marked = [](QChar mark, const QStringList& lines, Range part) {
        QString text;
        for (const QString& line : lines.mid(part.begin, part.size()))
            text += mark + line;
        return text;
    };
    const auto place = [](Index begin, Index end) {
        return u"%1,%2"_s.arg(end > begin ? begin + 1 : begin).arg(end - begin);
    };
    for (Index first = 0, last = 0; first < hunks.size(); first = ++last) {
        while (last + 1 < hunks.size() &&
               hunks[last + 1].before.begin - hunks[last].before.end <= 2 * context)
            ++last;
        const Index lead = std::min(context, hunks[first].before.begin);
        const Index tail = std::min(context, before.size() - hunks[last].before.end);
        diff +=
            u"@@ -%1 +%2 @@\n"_s.arg(place(hunks[first].before.begin - lead, hunks[last].before.end + tail),
                                     place(hunks[first].after.begin - lead, hunks[last].after.end + tail));
        Index shown = hunks[first].before.begin - lead;
        for (const Hunk& hunk : hunks.mid(first, last - first + 1)) {
            diff += marked(u' ', before, {shown, hunk.before.begin}) + marked(u'-', before, hunk.before) +
                    marked(u'+', after, hunk.after);
            shown = hunk.before.end;
        }
        diff += marked(u' ', before, {shown, shown + tail});
    }
    return diff;
}

} // namespace diglot
