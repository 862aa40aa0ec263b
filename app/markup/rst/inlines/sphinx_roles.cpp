#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/references.h"
#include "markup/rst/inlines/roles.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

const QStringList python{"func", "meth", "class", "mod", "attr", "data", "const", "exc", "obj", "type"};
const QStringList standard{"ref", "doc",    "term",   "any",     "download", "numref",
                           "eq",  "option", "envvar", "keyword", "token",    "confval"};

// Empty if the role is not a cross-reference.
QString domainOf(const QString& role) {
    if (role.startsWith(u"external"))
        return role.contains(u':') ? domainOf(role.section(u':', 1).remove("external")) : QString();
    if (role.startsWith(u"py:") && !python.contains(role.mid(3)))
        return {};
    static const QStringList prefixes{"py", "c", "cpp", "js", "rst", "std", "math"};
    if (const QString prefix = role.section(u':', 0, 0); role.contains(u':'))
        return !prefixes.contains(prefix) ? QString() : prefix == u"math" ? u"std"_s : prefix;
    return python.contains(role) ? u"py"_s : standard.contains(role) ? u"std"_s : QString();
}

Node crossReference(const Context& context, const RoleCall& call, const QString& domain) {
    const QString type = call.name.section(u':', -1);
    const bool disabled = call.marked.startsWith(u'!');
    const auto [title, written] = splitTitleAndTarget(call.marked.sliced(disabled ? 1 : 0));
    QString target = unescaped(written).simplified();
    QString text = unescaped(title);
    if (domain != u"std") {
        const bool shortened = target.startsWith(u'~');
        if (shortened)
            target.remove(0, 1);
        if (target.endsWith(u"()"))
            target.chop(2);
        if (title.isEmpty()) {
            text = shortened ? target.section(u'.', -1).section("::", -1)
                             : target.mid(target.startsWith(u'.') ? 1 : 0);
            text += type == u"func" || type == u"meth" || written.endsWith(u"()") ? "()" : "";
        }
    }
    Node node(Kind::CrossReference, call.place, text.isEmpty() ? target : text);
    node.set("refdomain", domain).set("reftype", type).set("reftarget", disabled ? QString() : target);
    if (!title.isEmpty())
        node.set("refexplicit");
    if (domain == u"py")
        node.set("module", context.currentModule).set("class", context.currentClass);
    return node;
}

// In "{name}.txt" the braces mark a part that varies.
Node literalWithVariables(const RoleCall& call) {
    static const QRegularExpression variable(R"((?<!\\)\{([^{}]+)\})");
    const QString text = unescaped(call.marked);
    Node literal(Kind::Literal, call.place);
    Index at = 0;
    for (const auto& match : variable.globalMatch(text)) {
        literal.add(Kind::Text, text.mid(at, match.capturedStart() - at));
        literal.add(Kind::Emphasis, match.captured(1));
        at = match.capturedEnd();
    }
    literal.add(Kind::Text, text.mid(at));
    return literal;
}

Node abbreviation(const RoleCall& call) {
    const QString text = unescaped(call.marked);
    const Index open = text.endsWith(u')') ? text.indexOf(u'(') : -1;
    Node node(Kind::Abbreviation, call.place, text.left(open).trimmed());
    if (open >= 0)
        node.set("explanation", text.mid(open + 1).chopped(1));
    return node;
}

Node numberedDocumentLink(const RoleCall& call) {
    const auto [title, written] = splitTitleAndTarget(call.marked);
    const QString target = unescaped(written);
    const QString number = target.section(u'#', 0, 0);
    Node link(Kind::Reference, call.place);
    link.set("refuri",
             (call.name == u"pep" ? "https://peps.python.org/pep-" + number.rightJustified(4, u'0') + u'/'
                                  : "https://datatracker.ietf.org/doc/html/rfc" + number + ".html") +
                 target.mid(number.size()));
    link.add(Kind::Strong, title.isEmpty() ? call.name.toUpper() + u' ' + target : unescaped(title));
    return link;
}

// One of conf.py's "extlinks".
Node patternLink(const RoleCall& call, const MarkupSettings::LinkRole& role) {
    const auto [title, written] = splitTitleAndTarget(call.marked);
    const auto filled = [part = unescaped(written)](QString pattern) {
        return pattern.replace("%%", "%").replace("%s", part);
    };
    Node link(Kind::Reference, call.place,
              title.isEmpty() ? filled(role.caption.isEmpty() ? role.url : role.caption) : unescaped(title));
    return link.set("refuri", filled(role.url));
}

} // namespace

QStringList sphinxRoleNames() {
    return python + standard + QStringList{"file", "samp", "abbr", "command", "guilabel"};
}

std::optional<Node> applySphinxRole(const Context& context, const RoleCall& call) {
    if (const auto role = context.options.settings.linkRoles.constFind(call.name);
        role != context.options.settings.linkRoles.cend())
        return patternLink(call, *role);
    if (call.name == u"bdg" || call.name.startsWith(u"bdg-"))
        return Node(Kind::Inline, call.place, unescaped(call.marked).section(" <", 0, 0))
            .addClass("guilabel");
    static const QHash<QString, Kind> styled{
        {"command", Kind::Strong},     {"program", Kind::Strong},      {"makevar", Kind::Strong},
        {"dfn", Kind::Emphasis},       {"mailheader", Kind::Emphasis}, {"mimetype", Kind::Emphasis},
        {"newsgroup", Kind::Emphasis}, {"manpage", Kind::Emphasis},    {"regexp", Kind::Literal},
        {"kbd", Kind::Literal},        {"guilabel", Kind::Inline},     {"menuselection", Kind::Inline},
        {"index", Kind::Inline}};
    if (const QString domain = domainOf(call.name); !domain.isEmpty())
        return crossReference(context, call, domain);
    if (call.name == u"file" || call.name == u"samp")
        return literalWithVariables(call);
    if (call.name == u"abbr")
        return abbreviation(call);
    if (call.name == u"pep" || call.name == u"rfc")
        return numberedDocumentLink(call);
    if (!styled.contains(call.name))
        return {};
    Node node(styled[call.name], call.place, unescaped(call.marked));
    if (call.name == u"guilabel" || call.name == u"menuselection") {
        static const QRegularExpression accelerator(R"(&(&|(?=\S)))");
        node.text.replace("-->", "‣").replace(accelerator, "\\1");
    } else if (const QStringView title = splitTitleAndTarget(call.marked).first;
               call.name == u"index" && !title.isEmpty()) {
        node.text = unescaped(title);
    }
    node.addClass(call.name);
    return node;
}

} // namespace diglot::rst
