#include "assist/renaming.h"

#include "assist/api_placement.h"
#include "assist/link_targets.h"
#include "assist/name_uses.h"
#include "assist/reshaping.h"
#include "project/language_marks.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>

namespace diglot {
namespace {

using Editor = std::function<QList<Edit>(const Reading&)>;

const Node* titleOf(const Reading& reading) {
    const auto heading = std::ranges::find(reading.blocks, Block::Heading, &Block::type);
    return heading == reading.blocks.end() || !heading->isOwn() || heading->node.children.isEmpty()
               ? nullptr
               : &heading->node;
}

Range wordsOf(const Node& title) {
    return {title.children.first().place.range.begin, title.children.last().place.range.end};
}

// `text` with the last use of a name replaced, where underscores and dots may stand around it.
QString withLastName(QString text, const QString& old, const QString& name) {
    const Index at =
        text.lastIndexOf(QRegularExpression("(?<![A-Za-z0-9])" + QRegularExpression::escape(old) + "$"));
    return at < 0 ? text : text.replace(at, old.size(), name);
}

Result<Renaming> renamingOf(const Project& project, QMap<QString, QString> moves, const Editor& editsOf,
                            const Progress& progress) {
    moves.removeIf([](const auto& move) { return move.key() == move.value(); });
    for (const QString& path : std::as_const(moves)) {
        if (QFileInfo::exists(project.files.absolute(path)))
            return Failure{path, Tr::tr("This file exists already.")};
    }
    Changes changes;
    forEachDocument(
        project, project.pages,
        [&](const Reading& reading) {
            QList<Edit> edits = editsOf(reading);
            for (const auto& [from, to] : moves.asKeyValueRange())
                edits += linksMoved(project, reading, from, to);
            if (!edits.isEmpty())
                changes[reading.address] = keptInShape(reading.address, reading.text, edits);
        },
        progress);
    const auto edits = fileChangesOf(project.files, changes);
    return edits ? Result(Renaming{*edits, moves}) : edits.failure();
}

QStringList filesOf(const Page& page) {
    QStringList files{page.files.chinese, page.files.english};
    files.removeIf([](const QString& path) { return !isEditablePageFile(path); });
    return files;
}

Result<> move(const ProjectFiles& files, const QString& from, const QString& to) {
    if (const auto located = files.locate(from); !located)
        return located.failure();
    QFile file(files.absolute(from));
    return file.rename(files.absolute(to)) ? Result<>() : Failure{from, file.errorString()};
}

} // namespace

QString stemOf(const QString& path) {
    return fileNameOf(LanguageMarks::of(path).subject);
}

bool isPlainFileName(const QString& name) {
    static const QRegularExpression plain(R"(\A\w[\w.-]*\z)", QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(name).hasMatch();
}

QString withStem(const QString& path, const QString& stem) {
    const Index at = path.indexOf(stemOf(path), path.lastIndexOf(u'/') + 1);
    return QString(path).replace(at < 0 ? path.size() : at, stemOf(path).size(), stem);
}

Result<Renaming> renamedPage(const Project& project, const Page& page, const QString& stem,
                             const PerLanguage<QString>& titles, const Progress& progress) {
    QMap<QString, QString> moves;
    for (const QString& path : filesOf(page))
        moves.insert(path, withStem(path, stem));
    const auto retitled = [&](const Reading& reading) {
        const Node* title = reading.address == page.files[reading.language] ? titleOf(reading) : nullptr;
        const QString& wanted = titles[reading.language];
        return title && !wanted.isEmpty() && wanted != title->plainText()
                   ? QList{Edit{wordsOf(*title), wanted}}
                   : QList<Edit>();
    };
    return renamingOf(project, moves, retitled, progress);
}

Result<Renaming> renamedEntry(const Project& project, const Page& page, const Entry& entry,
                              const QString& name, const Progress& progress) {
    const QString old = entry.name.section(u'.', -1);
    const bool isSubject = !page.entries.isEmpty() && page.entries.first().name == entry.name;
    QMap<QString, QString> moves;
    QMap<QString, QString> labels;
    for (const QString& path : isSubject ? filesOf(page) : QStringList()) {
        moves.insert(path, withStem(path, withLastName(stemOf(path), old, name)));
        if (const QString label = firstLabelOf(project, path); withLastName(label, old, name) != label)
            labels.insert(label, withLastName(label, old, name));
    }
    const auto edited = [&](const Reading& reading) {
        QList<Range> places = usesOfObject(project, reading, entry.name, labels.keys());
        if (const Node* title = moves.contains(reading.address) ? titleOf(reading) : nullptr)
            places += wordsIn(reading.text, wordsOf(*title), old);
        QList<Edit> edits;
        for (const Range& place : std::as_const(places))
            edits.append({place, name});
        for (const auto& [label, renamed] : labels.asKeyValueRange()) {
            const QRegularExpression use(usesOfLabel(label), QRegularExpression::MultilineOption |
                                                                 QRegularExpression::CaseInsensitiveOption);
            for (const auto& match : use.globalMatch(reading.text))
                edits.append({{match.capturedStart(), match.capturedEnd()}, renamed});
        }
        return edits;
    };
    return renamingOf(project, moves, edited, progress);
}

Result<> carryOut(const ProjectFiles& files, const Renaming& renaming) {
    QList<std::function<Result<>()>> undoing;
    Result<> outcome;
    for (const FileChange& edit : renaming.edits) {
        if (outcome && (outcome = writeFileChange(files, edit)))
            undoing.prepend([&] { return writeFileChange(files, {edit.path, edit.after, edit.before}); });
    }
    for (const auto& [from, to] : renaming.moves.asKeyValueRange()) {
        if (outcome && (outcome = move(files, from, to)))
            undoing.prepend([&files, from, to] { return move(files, to, from); });
    }
    for (const auto& undo : outcome ? decltype(undoing)() : undoing) {
        if (const auto undone = undo(); !undone)
            return undone;
    }
    return outcome;
}

} // namespace diglot
