#include "assist/renaming/renaming.h"

#include "assist/api/api_placement.h"
#include "assist/editing/reshaping.h"
#include "assist/links/site_links.h"
#include "assist/renaming/name_uses.h"
#include "markup/structure.h"
#include "markup/syntax/headings.h"
#include "project/language_marks.h"
#include "project/sites/site_navigation.h"
#include "resolve/documents.h"
#include "resolve/originals.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace diglot {
namespace {

using Editor = std::function<QList<Edit>(const Reading&)>;

// The words of the first heading.
Range titleOf(const Reading& reading) {
    return headingsOf(reading).value(0).words;
}

QList<Edit> labelRenamed(const Project& project, const Reading& reading, const QString& label,
                         const QString& name) {
    QList<Edit> edits;
    for (const LabelUse& use : usesOfLabel(project, reading, label))
        edits.append(respelled(reading, use, name));
    return edits;
}

// `text` with the last use of a name replaced, where underscores and dots may stand around it.
QString withLastName(QString text, const QString& old, const QString& name) {
    const Index at =
        text.lastIndexOf(QRegularExpression("(?<![A-Za-z0-9])" + QRegularExpression::escape(old) + "$"));
    return at < 0 ? text : text.replace(at, old.size(), name);
}

// The title in front matter, in double quotes if it would not be read without.
Edit titleInFrontMatter(const ParsedDocument& document, QString title) {
    const Range range = document.tree.frontMatter["title"].range;
    const QString quote = document.text[range.begin] == u'"' || document.text[range.begin] == u'\''
                              ? document.text.mid(range.begin, 1)
                              : QString();
    if (const Edit plain{range, quote + title + quote};
        document.edited({plain}).tree.frontMatter["title"].text == title)
        return plain;
    return {range, u'"' + title.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"'};
}

// A new title may have other markup than the old, so it is written apart from the rest.
Result<QList<Edit>> withTitle(const Reading& reading, const QList<Edit>& edits, const QString& title) {
    const ParsedDocument renamed = reading.edited(edits);
    const Heading heading = headingsOf(renamed).value(0);
    const QString words = heading.section ? heading.section->children.first().plainText() : QString();
    const QString old = renamed.tree.frontMatter["title"].textOr(words);
    if (title.isEmpty() || old.isEmpty() || old == title)
        return edits;
    QList<Edit> retitling = old == words ? keptInShape(renamed, {{heading.words, title}}) : QList<Edit>();
    if (renamed.tree.frontMatter["title"].type == Data::Scalar)
        retitling.prepend(titleInFrontMatter(renamed, title));
    const ParsedDocument after = renamed.edited(retitling);
    if (const auto kept = requireRestKept(renamed, after, retitling); !kept)
        return kept.failure();
    if (headingsOf(after).size() != headingsOf(renamed).size())
        return Failure{reading.id.spelling(), Tr::tr("“%1” would not be read as a title.").arg(title)};
    return editsBetween(reading.text, after.text);
}

/// What a renaming means for the links on Markdown sites.
class SiteMoves {
public:
    SiteMoves(const Project& project, const QMap<QString, QString>& moves,
              const QHash<QString, QString>& titles)
        : before_(project), after_(project), moves_(moves) {
        for (const auto& [from, to] : moves.asKeyValueRange())
            after_ = withPageAt(after_, from, to, true);
        for (const auto& [path, title] : titles.asKeyValueRange()) {
            if (const auto text = isOnMarkdownSite(project, path) ? project.files.text(path) : Failure())
                noteAnchors(Reading::of(project, path, *text, {}), title);
        }
    }

    QList<Edit> linksIn(const Reading& reading) const {
        const QString& own = reading.id.path;
        const Relinking relinking{
            before_, after_, moves_.value(own, own), [&](const Destination& old) {
                return Destination{
                    false, moves_.value(old.path, old.path),
                    anchors_.value({old.path.isEmpty() ? own : old.path, old.anchor}, old.anchor)};
            }};
        return relinking.editsUnder(reading, reading.tree.root);
    }

private:
    // A heading's anchor follows its words, and may renumber those after it.
    void noteAnchors(const Reading& reading, const QString& title) {
        const auto edits = withTitle(reading, {}, title);
        const ParsedDocument retitled = reading.edited(edits ? *edits : QList<Edit>());
        const QList<Heading> old = headingsOf(reading);
        const QList<Heading> now = headingsOf(retitled);
        for (Index at = 0; at < std::min(old.size(), now.size()); ++at)
            anchors_.insert({reading.id.path, old[at].section->get("anchor")},
                            now[at].section->get("anchor"));
        anchors_.remove({reading.id.path, {}});
    }

    const Project before_;
    Project after_;
    const QMap<QString, QString> moves_;
    QHash<std::pair<QString, QString>, QString> anchors_;
};

Result<WorkspaceEdit> renamingOf(Project project, QMap<QString, QString> moves, const Editor& editsOf,
                                 const QHash<QString, QString>& titles, const Progress& progress) {
    moves.removeIf([](const auto& move) { return move.key() == move.value(); });
    // A page that includes a moved file is read with the file in either place.
    QHash<QString, QString> texts = project.files.unsaved();
    for (const auto& [from, to] : moves.asKeyValueRange()) {
        const auto text = project.files.text(from);
        if (!text || QFileInfo::exists(project.files.absolute(to)))
            return text ? Failure{to, Tr::tr("This file exists already.")} : text.failure();
        texts.insert(to, *text);
    }
    const SiteMoves siteMoves(project, moves, titles);
    Changes changes = navigationChangesFor(
        project, QList<std::pair<QString, QString>>(moves.keyValueBegin(), moves.keyValueEnd()));
    project.files.setUnsaved(texts);
    std::optional<Failure> refusal;
    const auto rename = [&](const Reading& reading) {
        QList<Edit> edits = editsOf(reading);
        const bool isOnSite = isOnMarkdownSite(project, reading.id.path) && !reading.id.part;
        if (isOnSite)
            edits += siteMoves.linksIn(reading);
        // A site's page may also name the file in an include.
        for (const auto& [from, to] : moves.asKeyValueRange())
            edits +=
                isOnSite ? includesMoved(project, reading, from, to) : linksMoved(project, reading, from, to);
        // The rest of a translation is its original's text, and changes with that.
        if (const auto translation = edits.isEmpty() || reading.id.original.isEmpty()
                                         ? Failure()
                                         : translationOf(project, reading.id))
            edits.removeIf([&translation](const Edit& edit) {
                return edit.range.isEmpty() || !translation->isTranslatorsOwn(edit.range);
            });
        Result<QList<Edit>> verified = edits.isEmpty() ? edits : reworded(reading, edits);
        if (verified && titles.contains(reading.id.spelling()))
            verified = withTitle(reading, *verified, titles[reading.id.path]);
        if (!verified)
            refusal = verified.failure();
        else if (!verified->isEmpty())
            changes[reading.id] = *verified;
    };
    forEachDocument(project, project.pages.all, rename, progress);
    auto edit = refusal ? *refusal : workspaceEditOf(project, changes);
    if (!edit)
        return edit;
    for (const auto& [from, to] : moves.asKeyValueRange()) {
        const auto edited = std::ranges::find(*edit, from, &FileChange::path);
        (edited == edit->end() ? edit->emplace_back(FileChange{from, texts[to], texts[to]}) : *edited)
            .movedTo = to;
    }
    return edit;
}

QStringList filesOf(const Page& page) {
    QStringList files;
    for (const Language language : bothLanguages) {
        // A catalogue that is named after a folder stays, with all its pages.
        if (const DocumentId id = page.own(language); !id.part || id.path.endsWith(u'/' + *id.part + ".po"))
            files.append(id.path);
    }
    files.removeIf([](const QString& path) { return path.isEmpty() || !isEditablePageFile(path); });
    return files;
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

Result<WorkspaceEdit> renamedLabel(const Project& project, const QString& label, const QString& name,
                                   const Progress& progress) {
    return renamingOf(
        project, {}, [&](const Reading& reading) { return labelRenamed(project, reading, label, name); }, {},
        progress);
}

Result<WorkspaceEdit> renamedPage(const Project& project, const Page& page, const QString& stem,
                                  const PerLanguage<QString>& titles, const Progress& progress) {
    QMap<QString, QString> moves;
    for (const QString& path : filesOf(page))
        moves.insert(path, withStem(path, stem));
    return renamingOf(
        project, moves, [](const Reading&) { return QList<Edit>(); },
        {{page.files.chinese, titles.chinese}, {page.files.english, titles.english}}, progress);
}

Result<WorkspaceEdit> renamedEntry(const Project& project, const Page& page, const Entry& entry,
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
        if (moves.contains(reading.id.path))
            places += wordsIn(reading.text, titleOf(reading), old);
        QList<Edit> edits;
        for (const Range& place : std::as_const(places))
            edits.append({place, name});
        for (const auto& [label, renamed] : labels.asKeyValueRange())
            edits += labelRenamed(project, reading, label, renamed);
        return edits;
    };
    return renamingOf(project, moves, edited, {}, progress);
}

} // namespace diglot
