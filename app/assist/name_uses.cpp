#include "assist/name_uses.h"

#include "project/toctrees.h"
#include "resolve/project_links.h"
#include "text/address.h"
#include "text/line_index.h"
#include "text/paths.h"

namespace diglot {
namespace {

bool isOrIsIn(const QString& name, const QString& holder) {
    return name == holder || name.startsWith(holder + u'.');
}

bool refersTo(const Project& project, const Reading& reading, const Node& reference, const QString& name) {
    const QString target = reference.get("reftarget");
    const QString module = reference.get("module") + u'.';
    for (const QString& full :
         {target, QString(module + target), QString(module + reference.get("class") + u'.' + target)}) {
        if (isOrIsIn(full, name))
            return true;
    }
    const auto* found = project.index.find(Referent::Object, target.mid(target.startsWith(u'.') ? 1 : 0),
                                           reading.address, reading.language, true);
    return found && isOrIsIn(found->referent.name, name);
}

// The names without an extension, which only the tree can tell from a word of prose.
bool namesPage(const Project& project, const QString& document, const Node& parent, const Node& node,
               const QString& path) {
    if (node.kind == Kind::ListedName && parent.kind == Kind::Toctree) {
        const Landmark listed = listedLandmark(parent, node);
        return !listed.isPattern && listedPages(project, document, listed).contains(path);
    }
    const QString written = node.kind == Kind::Reference ? node.get("refuri")
                            : node.kind == Kind::CrossReference && node.get("reftype") == u"doc"
                                ? node.get("reftarget")
                                : QString();
    return !written.isEmpty() && Destination::of(project, written, document).path == path;
}

} // namespace

void forEachDocument(const Project& project, const QList<Page>& pages,
                     const std::function<void(const Reading&)>& act, const Progress& progress) {
    python::Library library = project.library();
    QSet<QString> seen;
    for (Index done = 0; done < pages.size() && (!progress || progress(done, pages.size())); ++done) {
        const PageReading page =
            pages[done].isEditable ? PageReading::of(project, library, pages[done]) : PageReading();
        for (const Reading* reading : page.documents()) {
            if (!seen.contains(reading->address))
                act(*reading);
            seen.insert(reading->address);
        }
    }
}

QList<Range> wordsIn(const QString& text, Range part, const QString& word) {
    const auto joins = [&text](Index at) {
        return at >= 0 && at < text.size() && text[at].unicode() < 128 &&
               (text[at].isLetterOrNumber() || text[at] == u'_');
    };
    const QStringView searched = QStringView(text).left(part.end);
    QList<Range> found;
    for (Index at = part.begin; (at = searched.indexOf(word, at)) >= 0; at += word.size()) {
        if (!joins(at - 1) && !joins(at + word.size()))
            found.append({at, at + word.size()});
    }
    return found;
}

QList<Range> usesOfObject(const Project& project, const Reading& reading, const QString& name,
                          const QStringList& labels) {
    const QString& text = reading.text;
    const QString last = name.section(u'.', -1);
    if (!text.contains(last))
        return {};
    QList<Range> uses;
    for (const Range& full : wordsIn(text, {0, text.size()}, name)) {
        // After "other." it is another object's name; after "~" or "." alone it is this one's.
        if (full.begin < 2 || text[full.begin - 1] != u'.' || !text[full.begin - 2].isLetterOrNumber())
            uses.append({full.end - last.size(), full.end});
    }
    const auto addOn = [&](Index offset) {
        const Range line = lineAt(text, offset);
        const Index bracket = line.of(text).indexOf(u'(');
        const auto words = wordsIn(text, {line.begin, bracket < 0 ? line.end : line.begin + bracket}, last);
        if (!words.isEmpty())
            uses.append(words.last());
    };
    for (const Entry& entry : reading.entries) {
        if (entry.name == name)
            addOn(entry.range.begin);
    }
    visit(reading.tree.root, [&](const Node& node) {
        if (node.place.document != 0)
            return;
        if (node.kind == Kind::Autodoc && node.get("fullname") == name)
            addOn(node.place.range.begin);
        const QStringList listed = node.kind == Kind::Autosummary ? summarizedNames(node) : QStringList();
        for (Index at = 0; at < listed.size(); ++at) {
            if (listed[at] == name)
                addOn(node.children[at].place.range.begin);
        }
        if (node.kind == Kind::CrossReference &&
            (node.get("refdomain") == u"py" ? refersTo(project, reading, node, name)
                                            : labels.contains(node.get("reftarget"), Qt::CaseInsensitive)))
            uses += wordsIn(text, node.place.range, last);
    });
    std::ranges::sort(uses, {}, &Range::begin);
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    return uses;
}

QList<Edit> linksMoved(const Project& project, const Reading& reading, const QString& from,
                       const QString& to) {
    const QString document = Address::parse(reading.address).path;
    const QString old = withoutExtension(fileNameOf(from));
    const QString name = withoutExtension(fileNameOf(to));
    QMap<Index, Edit> edits;
    for (const QString& spelling : {old, QString::fromLatin1(QUrl::toPercentEncoding(old))}) {
        if (!reading.text.contains(spelling))
            continue;
        const QRegularExpression file(
            uR"((?<![^\s<>()`"'\[\]=,])(?:[^\s<>()`"'\[\]=,]*/)?(%1)\.(?:rst|md|html|%2)\b)"_s.arg(
                QRegularExpression::escape(spelling), QRegularExpression::escape(extensionOf(from))));
        for (const auto& match : file.globalMatch(reading.text)) {
            if (Destination::of(project, match.captured(), document).path == from)
                edits[match.capturedStart(1)] = {{match.capturedStart(1), match.capturedEnd(1)}, name};
        }
        visit(reading.tree.root, [&](const Node& parent) {
            for (const Node& node : parent.children) {
                if (node.place.document != 0 || !namesPage(project, document, parent, node, from))
                    continue;
                // A link's words come before its address, and an anchor after it.
                QList<Range> places = wordsIn(reading.text, node.place.range, spelling);
                places.removeIf(
                    [&](Range place) { return place.begin > 0 && reading.text[place.begin - 1] == u'#'; });
                if (!places.isEmpty() && !node.has("refname"))
                    edits[places.last().begin] = {places.last(), name};
            }
        });
    }
    return edits.values();
}

} // namespace diglot
