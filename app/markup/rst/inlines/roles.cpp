#include "markup/rst/inlines/roles.h"

#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/near_misses.h"

namespace diglot::rst {
namespace {

const QHash<QString, Kind>& standardRoles() {
    static const QHash<QString, Kind> roles{{"abbreviation", Kind::Abbreviation},
                                            {"ab", Kind::Abbreviation},
                                            {"acronym", Kind::Acronym},
                                            {"ac", Kind::Acronym},
                                            {"emphasis", Kind::Emphasis},
                                            {"literal", Kind::Literal},
                                            {"code", Kind::Literal},
                                            {"strong", Kind::Strong},
                                            {"subscript", Kind::Subscript},
                                            {"sub", Kind::Subscript},
                                            {"superscript", Kind::Superscript},
                                            {"sup", Kind::Superscript},
                                            {"title-reference", Kind::TitleReference},
                                            {"title", Kind::TitleReference},
                                            {"t", Kind::TitleReference},
                                            {"math", Kind::Math},
                                            {"raw", Kind::Raw},
                                            {"pep-reference", Kind::Reference},
                                            {"pep", Kind::Reference},
                                            {"rfc-reference", Kind::Reference},
                                            {"rfc", Kind::Reference}};
    return roles;
}

Result<Node> numberedDocumentLink(const RoleCall& call) {
    const QString text = unescaped(call.marked);
    const bool isPep = call.name.startsWith(u"pep");
    bool isNumber = false;
    const int number = (isPep ? text : text.section(u'#', 0, 0)).toInt(&isNumber);
    if (!isNumber || number < (isPep ? 0 : 1) || (isPep && number > 9999))
        return Failure{{}, Tr::tr("The role “%1” needs a number, not “%2”.").arg(call.name, text)};
    Node link(Kind::Reference, call.place, isPep ? "PEP " + text : "RFC " + QString::number(number));
    const QString fragment = text.contains(u'#') ? text.mid(text.indexOf(u'#')) : QString();
    link.set("refuri", isPep ? u"https://peps.python.org/pep-%1"_s.arg(number, 4, 10, QChar(u'0'))
                             : u"https://tools.ietf.org/html/rfc%1.html"_s.arg(number) + fragment);
    return link;
}

Result<Node> applyStandardRole(const RoleCall& call, const CustomRole& custom) {
    const Kind kind = standardRoles().value(call.name);
    if (kind == Kind::Reference)
        return numberedDocumentLink(call);
    if (kind == Kind::Raw && custom.format.isEmpty())
        return Failure{
            {}, Tr::tr("The role “raw” cannot be used directly. Derive a role with a format from it.")};
    const bool isCode = call.name == u"code";
    Node node(kind, call.place,
              isCode || kind == Kind::Math || kind == Kind::Raw ? withBackslashes(call.marked)
                                                                : unescaped(call.marked));
    if (isCode)
        node.addClass("code");
    if (kind == Kind::Raw)
        node.set("format", custom.format);
    return node;
}

// A backslash may mean something to the role, as in a formula or a path, so it stays.
Node applyUnknownRole(Context& context, const RoleCall& call) {
    static const QStringList known = sphinxRoleNames() + standardRoles().keys();
    noteUnknownName(context, call.name.mid(call.name.startsWith(u"py:") ? 3 : 0), known, call.place);
    return {Kind::Inline, call.place, withBackslashes(call.marked)};
}

} // namespace

bool isKnownRole(const Context& context, const QString& name) {
    return context.options.sphinx || context.roles.contains(name.toLower()) ||
           standardRoles().contains(name.toLower());
}

Result<Nodes> applyRole(Context& context, RoleCall call) {
    if (call.name.isEmpty())
        call.name = context.defaultRole.isEmpty() ? u"title"_s : context.defaultRole;
    call.name = call.name.toLower();
    const CustomRole custom = context.roles.value(call.name, {call.name});
    call.name = custom.base;
    Result<Node> node = Node(Kind::Inline, call.place, unescaped(call.marked));
    if (auto sphinxNode = context.options.sphinx ? applySphinxRole(context, call) : std::nullopt)
        node = std::move(*sphinxNode);
    else if (standardRoles().contains(call.name))
        node = applyStandardRole(call, custom);
    else if (!call.name.isEmpty() && context.options.sphinx)
        node = applyUnknownRole(context, call);
    else if (!call.name.isEmpty())
        node = Failure{{}, Tr::tr("There is no role “%1”.").arg(call.name)};
    if (!node)
        return node.failure();
    node->addClass(custom.classes);
    if (!custom.classes.split(u' ').contains(custom.language))
        node->addClass(custom.language);
    return Nodes{std::move(*node)};
}

} // namespace diglot::rst
