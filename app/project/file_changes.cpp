#include "project/file_changes.h"

#include "python/docstring.h"
#include "storage/disk.h"
#include "storage/text_file.h"
#include "text/address.h"
#include "text/line_diff.h"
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

} // namespace

Result<FileChanges> fileChangesOf(const ProjectFiles& files, const Changes& changes) {
    QMap<QString, Changes> byFile;
    for (const auto& [address, edits] : changes.asKeyValueRange())
        byFile[Address::parse(address).path].insert(address, edits);
    FileChanges result;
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

Result<> writeFileChange(const ProjectFiles& files, const FileChange& change) {
    const bool exists = QFileInfo::exists(files.absolute(change.path));
    const auto bytes = exists ? files.bytes(change.path, maxTextBytes) : QByteArray();
    const auto file = bytes ? TextFile::decode(*bytes, change.path) : bytes.failure();
    if (!file)
        return file.failure();
    if (change.before != (exists ? std::optional(file->text()) : std::nullopt))
        return Failure{change.path, Tr::tr("The file has changed meanwhile. Try again.")};
    if (!change.after)
        return files.remove(change.path);
    const auto encoded = file->encode(*change.after);
    return encoded ? files.write(change.path, *encoded) : encoded.failure();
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
                   (change.after ? "b/" + change.path : u"/dev/null"_s) + u'\n';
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
