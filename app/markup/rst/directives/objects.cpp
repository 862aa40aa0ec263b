// Descriptions of API objects, and the directives that ask for one from a docstring.

#include "markup/anchors.h"
#include "markup/rst/directive.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace diglot::rst {
namespace {

// Writers often repeat the class or module that already encloses a name.
QString qualified(const QString& scope, const QString& name) {
    return (scope.isEmpty() || name.startsWith(scope + u'.') ? name : scope + u'.' + name).left(maxNameSize);
}

QString fullName(const Context& context, const QString& module, const QString& name) {
    const QString enclosing = context.currentClass;
    if (!enclosing.isEmpty() && name.contains(u'.') &&
        (u'.' + enclosing).endsWith(u'.' + name.section(u'.', 0, -2)))
        return enclosing + u'.' + name.section(u'.', -1);
    return qualified(enclosing.isEmpty() ? module : enclosing, name);
}

// Many real signatures are not valid Python, so only the name has to be.
Node pythonSignature(const Directive& directive, const Line& line) {
    static const QRegularExpression dottedName(R"(\A([\w.]*\w))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    Node signature(Kind::Signature, line.place(), line.text.toString());
    if (const auto match = dottedName.matchView(line.text); match.hasMatch()) {
        const QString module = directive.has("module") ? directive.option("module").left(maxNameSize)
                                                       : directive.context.currentModule;
        signature.set("name", match.captured(1))
            .set("module", module)
            .set("fullname", fullName(directive.context, module, match.captured(1)));
    }
    return signature;
}

// In C and C++ the name is the last one before the parameters, or the one in "(*name)".
Node otherSignature(const Directive& directive, const QString& domain, const QString& type,
                    const Line& line) {
    static const QRegularExpression declared(
        R"(\(\s*\*\s*(\w+)|(?<![\w:.~])([\w:.~]*\w)\s*(?:[(\[=]|:(?!:)|\z))");
    static const QRegularExpression firstWord(R"(([^\s=,<\[]+)())");
    const auto match = (domain == u"std" ? firstWord : declared).matchView(line.text.left(maxNameSize));
    const QString name = match.captured(1) + match.captured(2);
    const QString& enclosing = directive.context.currentClass;
    Node signature(Kind::Signature, line.place(), line.text.toString());
    if (!name.isEmpty() && type != u"describe" && type != u"object")
        signature.set("name", name)
            .set("name-start",
                 QString::number(std::max(match.capturedStart(1),
                                          match.capturedLength(2) > 0 ? match.capturedStart(2) : 0)))
            .set("fullname", enclosing.startsWith(domain + u'.') ? enclosing + u'.' + name
                                                                 : objectKey(domain, type, name));
    return signature;
}

Nodes object(Directive& directive) {
    Context& context = directive.context;
    const QString type = directive.name.section(u':', -1);
    const bool isStandard =
        QStringList{"option", "cmdoption", "envvar", "confval", "describe", "object"}.contains(
            directive.name);
    const QString domain = directive.name.contains(u':') ? directive.name.section(u':', 0, 0)
                           : isStandard                  ? u"std"_s
                                                         : u"py"_s;
    Node node(Kind::Object, directive.place);
    node.set("domain", domain).set("objtype", directive.has("property") ? u"property"_s : type);
    for (const Line& line : std::as_const(directive.argumentLines))
        node.add(domain == u"py" ? pythonSignature(directive, line.trimmed())
                                 : otherSignature(directive, domain, type, line.trimmed()));
    const bool encloses = QStringList{"class", "exception", "struct", "union"}.contains(type);
    const QScopedValueRollback scope(context.currentClass,
                                     encloses ? node.children[0].get("fullname") : context.currentClass);
    directive.readContent(
        node.add(
            {Kind::ObjectBody, directive.content.isEmpty() ? directive.place : placeOf(directive.content)}),
        Titles::Allowed);
    return {node};
}

Nodes module(Directive& directive) {
    const QString name = directive.argument().left(maxNameSize);
    directive.context.currentModule = name == u"None" ? QString() : name;
    if (directive.name.endsWith(u"currentmodule"))
        return {};
    Node content;
    content.add({Kind::Target, directive.place}).set("module", name);
    directive.readContent(content, Titles::Allowed);
    return content.children;
}

Nodes autodoc(Directive& directive) {
    Context& context = directive.context;
    const QString name =
        directive.argument().left(maxNameSize).section(u'(', 0, 0).trimmed().replace("::", ".");
    Node node(Kind::Autodoc, directive.place);
    if (directive.name == u"automodule")
        context.currentModule = name;
    node.set("objtype", directive.name.mid(4)).set("name", name);
    node.set("fullname",
             name == context.currentModule ? name : fullName(context, context.currentModule, name));
    QStringList options;
    for (const auto& [option, value] : directive.options.asKeyValueRange())
        options.append(option + u'=' + textOf(value).simplified());
    node.set("options", options.join(u'\n'));
    if (const Index open = directive.argument().indexOf(u'('); open > 0)
        node.set("signature", directive.argument().mid(open).simplified());
    const bool isClass = directive.name == u"autoclass" || directive.name == u"autoexception";
    const QScopedValueRollback scope(context.currentClass,
                                     isClass ? node.get("fullname") : context.currentClass);
    directive.readContent(node, Titles::Allowed);
    return {node};
}

} // namespace

void addObjectDirectives(DirectiveTable& table) {
    const DirectiveSpec description{object, DirectiveSpec::RequiredArgument, DirectiveSpec::OptionalContent,
                                    "*"};
    for (
        const QString& type :
        u"function class method classmethod staticmethod attribute property data exception decorator decoratormethod type"_s
            .split(u' '))
        table[type] = table["py:" + type] = description;
    for (const QString& type :
         u"function member var macro struct union enum enumerator type class concept"_s.split(u' '))
        table["c:" + type] = table["cpp:" + type] = description;
    for (const char* name : {"option", "cmdoption", "envvar", "confval", "describe", "object",
                             "cpp:enum-class", "cpp:enum-struct"})
        table[name] = description;
    for (const char* name : {"module", "py:module", "currentmodule", "py:currentmodule"})
        table[name] = {module, DirectiveSpec::RequiredArgument, DirectiveSpec::OptionalContent, "*"};
    for (const QString& type :
         u"module class exception function decorator method attribute property data"_s.split(u' '))
        table["auto" + type] = {autodoc, DirectiveSpec::RequiredArgument, DirectiveSpec::OptionalContent,
                                "*"};
}

} // namespace diglot::rst
