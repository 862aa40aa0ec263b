// Lays out the objects that `::: name` selects.
#include "markup/docstring/markdown_docstring.h"
#include "project/mkdocstrings/selection.h"
#include "python/docstring.h"
#include "python/symbol_index.h"
#include "resolve/mkdocstrings/steps.h"
#include "text/tr.h"

namespace diglot::resolving {
namespace {

using mkdocstrings::Category;
using mkdocstrings::ShownObject;
using python::Definition;
using python::Symbol;

QString labelsOf(const Definition& definition) {
    QStringList labels;
    for (const char16_t* name : {u"abstractmethod", u"classmethod", u"staticmethod", u"dataclass"}) {
        if (definition.hasDecorator(name))
            labels.append(QString::fromUtf16(name));
    }
    if (definition.kind == Definition::Property)
        labels.append("property");
    return labels.join(u' ');
}

// The option that hides a part of a docstring.
QString optionFor(const Node& part) {
    const QString role = part.kind == Kind::DocSection ? part.get("role") : u"description"_s;
    const QString title = part.get("section").toLower();
    return "show_docstring_" + (role == u"keywords"  ? u"other_parameters"_s
                                : role != u"methods" ? role
                                : title == role      ? u"functions"_s
                                                     : title);
}

// What a docstring leaves out comes from the signature.
void addTypes(Node& section, const python::Signature& signature) {
    const QString role = section.get("role");
    if (role == u"returns" && !signature.returns.isEmpty() && !section.child(Kind::Parameter)) {
        const Index first = section.child(Kind::Title) ? 1 : 0;
        const Nodes description = section.children.mid(first);
        section.children.resize(first);
        section.add(Kind::Parameter).children = description;
    }
    for (Node& item : section.children) {
        if (item.kind != Kind::Parameter)
            continue;
        const QString written = item.get("type");
        const auto parameter = std::ranges::find(signature.parameters, item.get("name").remove(u'*'),
                                                 &python::Parameter::bareName);
        if (role == u"returns" && written.isEmpty() && section.children.size() <= 2) {
            item.set("type", signature.returns);
        } else if (role == u"parameters" && parameter != signature.parameters.end()) {
            QStringList parts{
                written.isEmpty() ? parameter->annotation : QString(written).remove(", optional"),
                parameter->defaultValue.isEmpty() ? QString() : "default: " + parameter->defaultValue};
            parts.removeAll(QString());
            item.set("type", parts.join(", "));
        }
    }
}

class Layout {
public:
    Layout(Job& job, const Node& directive, const mkdocstrings::Options& options)
        : job_(job), place_(directive.place), options_(options), reading_{true, {}, {}, job.settings()} {
        reading_.settings.extensions.insert(docstring::publishedStyleKey, options.text("docstring_style"));
        // Macros are filled in before any docstring is on the page.
        reading_.settings.extensions.remove("plugin:macros");
    }

    Nodes root(const ShownObject& object) {
        const int level = options_.text("heading_level").toInt();
        if (options_.isOn("show_root_heading"))
            return {described(object, options_.isOn("show_root_full_path"), level, 0)};
        return Nodes{Node(Kind::Target, place_).set("module", object.path)} + body(object, level, 0);
    }

private:
    QString signatureOf(const Symbol& symbol) {
        const Definition& definition = *symbol.definition;
        const bool isAnnotated = options_.isOn("show_signature_annotations");
        if (mkdocstrings::categoryOf(definition) == Category::Attributes) {
            const QString type = isAnnotated ? definition.signature.returns : QString();
            const bool showsValue = options_.truth("show_attribute_values").value_or(true);
            const QString value =
                showsValue ? definition.value.of(symbol.module->text).toString().simplified() : QString();
            return (type.isEmpty() ? QString() : ": " + type) + (value.isEmpty() ? QString() : " = " + value);
        }
        if (!definition.isCalled() || !options_.isOn("show_signature") ||
            (definition.kind == Definition::Class && !options_.isOn("merge_init_into_class")))
            return {};
        const python::Signature signature = job_.library.signatureOf(symbol);
        return (isAnnotated ? signature : signature.withoutAnnotations()).toString();
    }

    Node described(const ShownObject& object, bool hasFullPath, int level, int depth) {
        constexpr int deepest = 6;
        const QString heading = depth == 0 ? options_.text("heading") : QString();
        const QString name = !heading.isEmpty() ? heading : hasFullPath ? object.path : object.name();
        const QString signature = signatureOf(object.symbol);
        // Sphinx's spelling of a signature is for the domain "py".
        Node node(Kind::Object, place_);
        node.set("domain", "python").set("objtype", python::kindName(*object.symbol.definition));
        node.add(Kind::Signature, name + signature)
            .set("name", name)
            .set("fullname", object.path)
            .set("level", QString::number(std::clamp(level, 1, deepest)))
            .set("labels", options_.isOn("show_labels") ? labelsOf(*object.symbol.definition) : QString());
        job_.added += weightOf(node);
        job_.result.texts.insert("signature of " + object.path, object.path + signature);
        node.add(Kind::ObjectBody).children = body(object, level + 1, depth);
        return node;
    }

    Node basesOf(const Symbol& type) const {
        Node paragraph(Kind::Paragraph, place_);
        paragraph.addClass("bases");
        for (const QString& base : type.definition->bases) {
            paragraph.add(Kind::Text, paragraph.children.isEmpty() ? "Bases: " : ", ");
            paragraph.add(Kind::Literal, base);
        }
        return paragraph;
    }

    Nodes docstringOf(const Symbol& holder, const Symbol& described, const QString& path) {
        const QString text = python::docstringText(*holder.module, *holder.definition);
        job_.result.texts.insert("docstring of " + path, text);
        if (text.isEmpty() || !job_.hasRoom())
            return {};
        Node root = readDocument(holder.docstringId(), text, reading_).root;
        job_.added += std::max(weightOf(root), text.size());
        const int document = job_.tree().documentNumber(holder.docstringId());
        visit(root, [&](Node& node) {
            node.place.document = document;
            if (node.has("anchor"))
                node.set("anchor", path + "--" + node.get("anchor"));
        });
        Nodes parts = withFieldsGrouped(root.children);
        parts.removeIf([this](const Node& part) { return !options_.truth(optionFor(part)).value_or(true); });
        for (Node& part : parts) {
            if (part.kind == Kind::DocSection)
                addTypes(part, job_.library.signatureOf(described));
        }
        return parts;
    }

    // `level` is that of its members' headings.
    Nodes body(const ShownObject& object, int level, int depth) {
        static const QStringList categories{"Attributes", "Classes", "Functions", "Modules"};
        Nodes nodes;
        if (options_.isOn("show_bases") && !object.symbol.definition->bases.isEmpty())
            nodes.append(basesOf(object.symbol));
        nodes += docstringOf(object.holder, object.symbol, object.path);
        if (object.constructor)
            nodes += docstringOf(object.constructor, object.constructor, object.path + ".__init__");
        const bool hasCategories =
            options_.isOn("group_by_category") && options_.isOn("show_category_heading");
        const bool hasFullPaths = options_.isOn("show_object_full_path") ||
                                  (depth == 0 && options_.isOn("show_root_members_full_path"));
        QString last;
        for (const ShownObject& member : object.members) {
            if (!job_.hasRoom())
                break;
            const QString& category = categories[int(mkdocstrings::categoryOf(*member.symbol.definition))];
            if (hasCategories && std::exchange(last, category) != category)
                nodes.emplace_back(Kind::Rubric, place_, category)
                    .set("anchor", object.path + u'-' + category.toLower());
            nodes.append(described(member, hasFullPaths, level + (hasCategories ? 1 : 0), depth + 1));
        }
        return nodes;
    }

    Job& job_;
    const Place place_;
    const mkdocstrings::Options& options_;
    ReadOptions reading_;
};

} // namespace

Nodes expandShownObject(Job& job, const Node& directive) {
    const QString name = directive.get("fullname");
    const mkdocstrings::Options options(job.settings(), directive);
    if (const auto object = mkdocstrings::selectObject(job.library, name, options))
        return Layout(job, directive, options).root(*object);
    return {noticeFor(directive, "mkdocstrings", name,
                      options.isPython() ? Tr::tr("Not found in the Python sources.")
                                         : Tr::tr("Diglot shows only the objects of the Python handler."))};
}

} // namespace diglot::resolving
