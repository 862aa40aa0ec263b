#include "assist/renaming/name_uses.h"

#include "markup/anchors.h"
#include "markup/syntax/directive_heads.h"
#include "project/sites/toctrees.h"
#include "resolve/project_links.h"
#include "text/document_id.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

bool isOrIsIn(const QString& name, const QString& holder) {
    return name == holder || name.startsWith(holder + u'.');
}

bool refersTo(const ProjectIndex& index, const Reading& reading, const Node& reference, const QString& name) {
    const QString target = reference.get("reftarget");
    const QString module = reference.get("module") + u'.';
    for (const QString& full :
         {target, QString(module + target), QString(module + reference.get("class") + u'.' + target)}) {
        if (isOrIsIn(full, name))
            return true;
    }
    const auto* found = index.references.find(Referent::Object, target.mid(target.startsWith(u'.') ? 1 : 0),
                                              reading.id.path, reading.language, true);
    return found && isOrIsIn(found->referent.name, name);
}

// The names without an extension, which only the tree can tell from a word of prose.
bool namesPage(const Project& project, const DocumentId& document, const Node& parent, const Node& node,
               const QString& path) {
    if (node.kind == Kind::ListedName && parent.kind == Kind::Toctree) {
        const Landmark listed = listedLandmark(parent, node);
        return !listed.isPattern && listedPages(project, document.path, listed).contains(path);
    }
    const QString written = node.kind == Kind::Reference ? node.get("refuri")
                            : node.kind == Kind::CrossReference && node.get("reftype") == u"doc"
                                ? node.get("reftarget")
                                : QString();
    return !written.isEmpty() && Destination::of(project, written, document).path == path;
}

// A fragment that is no page of its own is read only where it is included.
QStringList fragmentsOf(const Project& project, const Reading& reading) {
    QSet<int> numbers;
    if (reading.tree.documents.size() > 1)
        visit(reading.tree.root, [&numbers](const Node& node) { numbers.insert(node.place.document); });
    QStringList paths;
    for (int number = 1; number < reading.tree.documents.size(); ++number) {
        const QString& path = reading.tree.documents[number].path;
        if (numbers.contains(number) && !project.pages.of(path) && project.files.isFile(path) &&
            (formatOf(path) != Format::Other || !reading.isMarkdown()))
            paths.append(path);
    }
    return paths;
}

// Whether a use that could mean several things means the label.
bool meansLabel(const Project& project, const ParsedDocument& document, const LabelUse& use,
                const QString& label, bool isDefinedHere) {
    if (use.type == LabelUse::Definition || use.type == LabelUse::Role)
        return use.name == label;
    const Destination destination = Destination::of(project, use.node->get("refuri"), document.id.path);
    if (use.type == LabelUse::Address && !destination.path.isEmpty() && !destination.anchor.isEmpty()) {
        return use.name == anchorFor(label) &&
               std::ranges::any_of(
                   project.pages.facts.value(destination.path).referents,
                   [&label](const Referent& each) { return each.isExplicit && each.name == label; });
    }
    if (use.name != label || destination.isExternal || project.files.isFile(destination.path))
        return false;
    // The page's own heading or address of that name comes first, unless it has the label too.
    bool isShadowed = false;
    visit(document.tree.root, [&](const Node& node) {
        isShadowed = isShadowed || (&node != use.node && node.names().contains(label)) ||
                     (node.kind == Kind::Section && use.type == LabelUse::Address &&
                      anchorFor(node.get("names")) == label);
    });
    return isDefinedHere || !isShadowed;
}

// Whether a file's name at `offset` is an address, and not a word of prose or code.
bool isInAddress(const ParsedDocument& document, Index offset) {
    const Range line = lineAt(document.text, offset);
    if (const auto head = directiveOn(document, line); head && head->name.endsWith(u"include"))
        return true;
    if (document.nodeAt(offset,
                        {Kind::Reference, Kind::CrossReference, Kind::Target, Kind::ListedName, Kind::Raw}))
        return true;
    // Markdown's definitions of links give no node.
    const Node* node = document.nodeAt(offset);
    return document.isMarkdown() && isOneOf(*node, {Kind::Document, Kind::Section});
}

} // namespace

QString labelAt(const Project& project, const ParsedDocument& document, Index offset) {
    const Range line = lineAt(document.text, offset);
    for (const LabelUse& use : labelUsesOf(document)) {
        const bool isAtCursor = use.type == LabelUse::Definition ? line.contains(use.range)
                                                                 : use.node->place.range.touches(offset);
        if (isAtCursor && (use.type == LabelUse::Definition || use.type == LabelUse::Role ||
                           (project.index.references.find(Referent::Label, use.name, {}, Language::English) &&
                            !usesOfLabel(project, document, use.name).isEmpty())))
            return use.type == LabelUse::Address ? use.name
                                                 : use.range.of(document.text).toString().simplified();
    }
    return {};
}

QList<LabelUse> usesOfLabel(const Project& project, const ParsedDocument& document, const QString& label) {
    const QString name = normalizedName(label);
    QList<LabelUse> uses = labelUsesOf(document);
    uses.removeIf([&, anchor = anchorFor(name)](const LabelUse& use) {
        return use.name != name && use.name != anchor;
    });
    const bool isDefinedHere = std::ranges::any_of(
        uses, [&name](const LabelUse& use) { return use.type == LabelUse::Definition && use.name == name; });
    uses.removeIf(
        [&](const LabelUse& use) { return !meansLabel(project, document, use, name, isDefinedHere); });
    return uses;
}

void forEachDocument(const Project& project, const QList<Page>& pages,
                     const std::function<void(const Reading&)>& act, const Progress& progress) {
    python::Library library = project.library();
    QSet<DocumentId> seen;
    const auto isNew = [&seen](const DocumentId& id) {
        return !seen.contains(id) && (seen.insert(id), true);
    };
    for (Index done = 0; done < pages.size() && (!progress || progress(done, pages.size())); ++done) {
        const PageReading page =
            pages[done].isEditable() ? PageReading::of(project, library, pages[done]) : PageReading();
        for (const Reading* reading : page.documents()) {
            if (isNew(reading->id))
                act(*reading);
            for (const QString& path : fragmentsOf(project, *reading)) {
                if (const auto text = isNew(path) ? project.files.text(path) : Failure())
                    act(Reading::of(project, path, *text, reading->language));
            }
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
        const bool isWhole =
            full.begin < 2 || text[full.begin - 1] != u'.' || !text[full.begin - 2].isLetterOrNumber();
        // Examples call the object, but an address, a formula or a diagram only looks like it.
        const Node* foreign =
            reading.nodeAt(full.end - 1, {Kind::Reference, Kind::Target, Kind::Image, Kind::Math,
                                          Kind::MathBlock, Kind::Raw, Kind::Unknown});
        const Node* words = foreign ? reading.nodeAt(full.end - 1, {Kind::Text, Kind::Literal}) : nullptr;
        const bool isLink = foreign && isOneOf(*foreign, {Kind::Reference, Kind::Target});
        if (isWhole && (!foreign || (isLink && (words || !foreign->has("refuri")))))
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
            (node.get("refdomain") == u"py" ? refersTo(project.index, reading, node, name)
                                            : labels.contains(node.get("reftarget"), Qt::CaseInsensitive)))
            uses += wordsIn(text, node.place.range, last);
    });
    std::ranges::sort(uses, {}, &Range::begin);
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    return uses;
}

QList<Edit> includesMoved(const Project& project, const Reading& reading, const QString& from,
                          const QString& to) {
    const auto includes = project.pages.facts.value(reading.id.path).includes;
    QList<Edit> edits;
    for (const Range& name : includes.contains(from)
                                 ? wordsIn(reading.text, {0, reading.text.size()}, fileNameOf(from))
                                 : QList<Range>()) {
        // The name is an include's if the page reads the other file once it is changed.
        if (const Edit edit{name, fileNameOf(to)}; reading.edited({edit}).tree.documents.contains(to))
            edits.append(edit);
    }
    return edits;
}

QList<Edit> linksMoved(const Project& project, const Reading& reading, const QString& from,
                       const QString& to) {
    const DocumentId document = reading.id.path;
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
            if (Destination::of(project, match.captured(), document).path == from &&
                isInAddress(reading, match.capturedStart(1)))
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
