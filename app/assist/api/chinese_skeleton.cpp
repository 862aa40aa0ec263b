#include "assist/api/chinese_skeleton.h"

#include "assist/snippets/section_text.h"
#include "project/unfinished_marks.h"
#include "python/public_names.h"
#include "python/symbol_index.h"
#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

using python::Definition;

class EntryWriter {
public:
    EntryWriter(const Project& project, python::Library& library, const python::NamedSymbol& named,
                bool isMember)
        : project_(project),
          entry_(EntryReading::of(
              project, library, {named.name, {}, {}, isMember && project.settings.dialect.methodsAreHeadings},
              named.symbol)),
          subject_(SnippetSubject::of(project, entry_, Language::Chinese)), isMember_(isMember) {
        subject_.bodyIndent = subject_.step.repeated(isMember ? 2 : 1);
        signature_ = library.signatureOf(named.symbol);
        signature_.returns.clear();
    }

    QStringList parts() const {
        QStringList all{head()};
        for (const Node& node : entry_.docstring.tree.root.children) {
            if (node.kind != Kind::DocSection && node.kind != Kind::FieldList &&
                node.kind != Kind::SystemMessage && node.place.document == 0)
                all.append(prose(node));
        }
        if (all.size() == 1)
            all.append(expand("body") + undescribedMark(Language::Chinese));
        for (const QString& role : project_.settings.dialect.snippets.value("page.sections").split(u' '))
            all.append(section(role));
        all.removeAll(QString());
        return all;
    }

    QString expand(const QString& key, QHash<QString, Snippet> variables = {}) const {
        if (!variables.contains("indent"))
            variables["indent"] = {subject_.bodyIndent};
        return Snippet::expand(subject_.pattern(key), variables).text;
    }

private:
    QString head() const {
        const Definition& definition = *entry_.symbol.definition;
        const bool isAnnotated = project_.settings.habits.commonest("signature-annotations") == u"written";
        QString signature = definition.isCalled()
                                ? (isAnnotated ? signature_ : signature_.withoutAnnotations()).toString()
                                : QString();
        if (entry_.entry.isHeading)
            signature.replace("*", "\\*");
        const QString name = entry_.entry.name.section(u'.', -1);
        return expand(!isMember_              ? "head"
                      : definition.isCalled() ? "member"
                                              : "property",
                      {{"indent", {subject_.step}},
                       {"kind", {python::kindName(definition)}},
                       {"object", {entry_.entry.name}},
                       {"name", {name}},
                       {"signature", {signature}},
                       {"underline", {QString(name.size() + signature.size(), u'\'')}}});
    }

    // The docstring's own lines, with a mark before each piece of prose.
    QString marked(Range range, const QString& indent) const {
        const QString& text = entry_.docstring.text;
        range.begin = lineAt(text, range.begin).begin;
        QList<Edit> marks;
        for (const Block& block : entry_.docstring.blocks) {
            if (const Index at = block.node.place.range.begin - range.begin;
                block.isProse() && block.type != Block::Row && block.type != Block::Heading &&
                block.isOwn() && range.contains(block.range))
                marks.append({{at, at}, untranslatedMark(Language::Chinese) + u' '});
        }
        QStringList lines = withEdits(range.of(text).toString(), marks).split(u'\n');
        const Index margin = leadingSpace(lines.first()).size();
        for (QString& line : lines)
            line = line.trimmed().isEmpty() ? QString()
                                            : indent + line.mid(std::min(margin, leadingSpace(line).size()));
        return lines.join(u'\n');
    }

    QString prose(const Node& node) const {
        const QString indent = expand("body");
        if (node.kind != Kind::Admonition || !node.has("section"))
            return marked(node.place.range, indent);
        if (node.children.isEmpty())
            return {};
        return indent + ".. " + node.get("type") + "::\n" +
               marked({node.children.first().place.range.begin, node.place.range.end},
                      indent + subject_.step);
    }

    std::optional<Range> contentOf(const QString& role) const {
        std::optional<Range> range;
        for (const Block& block : entry_.docstring.blocks) {
            if (block.role == role && block.type != Block::Heading && block.isOwn())
                range = Range{range ? range->begin : block.whole.begin,
                              std::max(range ? range->end : 0, block.whole.end)};
        }
        return range;
    }

    QString result(const QString& role) const {
        const Blocks& blocks = entry_.docstring.blocks;
        const auto content = contentOf(role);
        const auto first = std::ranges::find_if(
            blocks, [&role](const Block& each) { return each.role == role && each.type != Block::Heading; });
        if (content && first->typeName.isEmpty())
            return plainSection(role, *content);
        if (!content && !(role == u"returns" ? subject_.returnsValue : subject_.yields))
            return {};
        const QString description =
            content ? Range{first->node.place.range.begin, content->end}.of(entry_.docstring.text).toString()
                    : QString();
        return withMarkedDescription(sectionText(subject_, role), description, Language::Chinese).text;
    }

    QString plainSection(const QString& role, Range content) const {
        return expand("section", {{"title", {project_.settings.dialect.titleOfRole(role, Language::Chinese)}},
                                  {"text", {marked(content, expand("content"))}}});
    }

    QString section(const QString& role) const {
        SnippetSubject subject = subject_;
        const bool hasKeywordList = entry_.described.english.has("keywords");
        subject.parameters.removeIf(
            [&](const ApiItem& each) { return (hasKeywordList && each.isKeyword) != (role == u"keywords"); });
        if (role == u"parameters" || role == u"keywords")
            return subject.parameters.isEmpty()
                       ? QString()
                       : sectionText(subject, role == u"keywords" ? role : u"args"_s, Descriptions::Marked)
                             .text;
        if (role == u"returns" || role == u"yields")
            return result(role);
        const auto content = contentOf(role);
        if (!content)
            return {};
        return role == u"raises" || role == u"examples"
                   ? sectionText(subject_, role, Descriptions::Marked).text
                   : plainSection(role, *content);
    }

    const Project& project_;
    const EntryReading entry_;
    SnippetSubject subject_;
    const bool isMember_;
    python::Signature signature_;
};

} // namespace

QString chineseSkeleton(const Project& project, python::Library& library, const python::Symbol& symbol,
                        const ApiPlacement& placement) {
    const EntryWriter writer(project, library, {placement.name, symbol}, false);
    QStringList parts{placement.label.isEmpty() ? QString() : ".. _" + placement.label + u':',
                      placement.title + u'\n' +
                          project.settings.dialect.snippets.value("page.underline")
                              .repeated(displayWidth(placement.title))};
    parts += writer.parts();
    auto members = symbol.definition->kind == Definition::Class
                       ? python::publicMembersOf(library, symbol, false)
                       : QList<python::NamedSymbol>();
    members.removeIf([](const python::NamedSymbol& each) {
        return each.symbol.definition->docstring.isEmpty() ||
               (each.symbol.definition->kind != Definition::Method &&
                each.symbol.definition->kind != Definition::Property);
    });
    if (project.settings.habits.commonest("member-order") == u"alphabetical")
        std::ranges::sort(members, {}, &python::NamedSymbol::name);
    if (!members.isEmpty())
        parts.append(writer.expand("methods"));
    for (const auto& [name, member] : std::as_const(members))
        parts += EntryWriter(project, library, {placement.name + u'.' + name, member}, true).parts();
    parts.removeAll(QString());
    return parts.join("\n\n") + u'\n';
}

} // namespace diglot
