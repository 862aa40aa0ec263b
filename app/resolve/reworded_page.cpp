// A step of resolving that reads the words of paragraphs or code must be accounted for here.

#include "resolve/reworded_page.h"

#include "markup/page_weight.h"
#include "text/limits.h"
#include "text/paths.h"

namespace diglot {
namespace {

void findAll(NodePath& path, const Rewording& rewording, QList<NodePath>& found) {
    if (rewording.changes(*path.constLast()))
        found.append(path);
    for (const Node& child : path.constLast()->children) {
        if (child.children.isEmpty() && !rewording.changes(child))
            continue;
        path.append(&child);
        findAll(path, rewording, found);
        path.removeLast();
    }
}

QString wordsAfter(Node paragraph, const Rewording& rewording) {
    visit(paragraph, [&rewording](Node& node) {
        if (rewording.changes(node))
            node.text = rewording.after.text;
    });
    return paragraph.plainText();
}

// `borrowSections` looks for a paragraph that is the title of a section.
bool changesSectionTitle(const Dialect& dialect, const NodePath& path, const Rewording& rewording) {
    const Node* paragraph = innermost(path, {Kind::Paragraph});
    if (!paragraph || !innermost(path, {Kind::Object}))
        return false;
    // It sees the paragraph before links and substitutions have their words.
    const auto isTitle = [&dialect](const QString& words) { return !dialect.roleOfTitle(words).isEmpty(); };
    return isTitle(paragraph->plainText()) || isTitle(wordsAfter(*paragraph, rewording)) ||
           isTitle(rewording.before->text) || isTitle(rewording.after.text);
}

// A substitution, which has become a `Kind::Inline`, may trim the spaces beside it.
bool mayBeTrimmed(const NodePath& path, const Rewording& rewording) {
    const auto endsOf = [](const QString& text) {
        return std::pair(text.isEmpty() || text.front().isSpace(), text.isEmpty() || text.back().isSpace());
    };
    return path[path.size() - 2]->child(Kind::Inline) &&
           endsOf(rewording.before->text) != endsOf(rewording.after.text);
}

} // namespace

bool mayDrawOnItself(const Project& project, const ParsedDocument& document, const Resolved& resolved) {
    const QString& path = document.id.path;
    const auto namesPage = [name = fileNameOf(path)](const QString& text) { return text.contains(name); };
    const auto isOwnSummary = [&](const QString& key) {
        constexpr QStringView prefix = u"summary of ";
        const auto* target = key.startsWith(prefix)
                                 ? project.index.references.find(Referent::Object, key.sliced(prefix.size()),
                                                                 path, Language::Chinese)
                                 : nullptr;
        return target && target->document == path;
    };
    return namesPage(document.text) || std::ranges::any_of(resolved.texts, namesPage) ||
           std::any_of(resolved.texts.keyBegin(), resolved.texts.keyEnd(), isOwnSummary);
}

NodePath pathToReworded(const Project& project, const Tree& resolved, const Rewording& rewording) {
    NodePath root{&resolved.root};
    QList<NodePath> found;
    findAll(root, rewording, found);
    if (found.size() != 1 || weightOf(resolved.root) > maxPageWeight / 2)
        return {};
    const NodePath& path = found.constFirst();
    // A placeholder may be defined by a paragraph, and spelled across its runs of text.
    const Node* paragraph = innermost(path, {Kind::Paragraph});
    const bool mayHavePlaceholder =
        !project.siteOf(resolved.documents.first()).markup.placeholderPrefix.isEmpty() &&
        wordsAfter(paragraph ? *paragraph : *path.constLast(), rewording).contains(u'{');
    return mayHavePlaceholder || mayBeTrimmed(path, rewording) ||
                   changesSectionTitle(project.settings.dialect, path, rewording)
               ? NodePath()
               : path;
}

} // namespace diglot
