#include "resolve/api_messages.h"

#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

// Sphinx words these in the language of `conf.py` before it extracts them.
QString worded(const Job& job, const QString& english) {
    static const QHash<QString, QString> chinese{{"Parameters", "参数"}, {"Keyword Arguments", "关键字参数"},
                                                 {"Returns", "返回"},    {"Return type", "返回类型"},
                                                 {"Raises", "抛出"},     {"Variables", "变量"},
                                                 {"Yields", "生成器"},   {"Example", "示例"},
                                                 {"Examples", "示例"},   {"Notes", "备注"},
                                                 {"References", "引用"}, {"Bases: %1", "基类：%1"}};
    return job.settings().language.startsWith(u"zh") ? chinese.value(english, english) : english;
}

void dropMessages(Node& root) {
    visit(root, [](Node& node) {
        node.attributes.removeIf([](const Attribute& each) { return each.name == "msgid"; });
    });
}

class Collector {
public:
    Collector(Job& job, const QHash<int, QString>& sources) : job_(job), sources_(sources) {}

    void collect(Node& node, bool isInObject) {
        if (node.has("label"))
            found.labels.append({node.get("label"), node.place.document});
        if (node.has("docstring-of")) {
            found.objects.insert(node.get("docstring-of"));
            found.names.insert(node.get("docstring").toInt(), node.get("docstring-of"));
        }
        if (node.kind == Kind::DocSection)
            collectSection(node);
        for (Node& child : node.children) {
            if (child.kind == Kind::Field && isInObject)
                collectField(child);
            collect(child, node.kind == Kind::ObjectBody && child.kind == Kind::FieldList);
        }
    }

    ApiMessages found;

private:
    void label(const QString& english, const Node& at) {
        found.labels.append({worded(job_, english), at.place.document});
    }

    // A field's whole body is a message too, which for one paragraph is that paragraph's.
    void noteBody(const Node& body) {
        if (body.children.isEmpty() ||
            (body.children.size() == 1 && body.children.first().kind == Kind::Paragraph))
            return;
        const QString text = sources_.value(body.place.document);
        QStringList lines =
            Range{body.children.first().place.range.begin, body.place.range.end}.of(text).toString().split(
                u'\n');
        // A definition's indentation is a part of the message.
        Index margin =
            body.children.first().kind == Kind::DefinitionList
                ? leadingSpace(lineAt(text, body.children.first().place.range.begin).of(text)).size()
                : text.size();
        for (const QString& line : lines.sliced(1))
            margin = line.trimmed().isEmpty() ? margin : std::min(margin, leadingSpace(line).size());
        for (Index at = 1; at < lines.size(); ++at)
            lines[at] = lines[at].mid(margin);
        if (const QString id = lines.join(u' ').trimmed(); !id.isEmpty())
            found.labels.append({id, body.place.document});
    }

    void collectField(Node& field) {
        static const QHash<QString, QString> labels{{"param", "Parameters"},
                                                    {"parameter", "Parameters"},
                                                    {"arg", "Parameters"},
                                                    {"argument", "Parameters"},
                                                    {"keyword", "Keyword Arguments"},
                                                    {"kwarg", "Keyword Arguments"},
                                                    {"kwparam", "Keyword Arguments"},
                                                    {"var", "Variables"},
                                                    {"ivar", "Variables"},
                                                    {"cvar", "Variables"},
                                                    {"raises", "Raises"},
                                                    {"raise", "Raises"},
                                                    {"exception", "Raises"},
                                                    {"except", "Raises"},
                                                    {"returns", "Returns"},
                                                    {"return", "Returns"},
                                                    {"rtype", "Return type"}};
        static const QStringList types{"type", "paramtype", "kwtype", "vartype"};
        const QStringList words = field.children[0].plainText().simplified().split(u' ');
        const QString& key = words.first();
        const bool takesName = !key.startsWith(u"return") && key != u"rtype";
        if ((!labels.contains(key) && !types.contains(key)) || takesName != (words.size() > 1))
            return;
        dropMessages(field.children[0]);
        Node& body = field.children[1];
        const bool isPlain = body.children.size() == 1 && body.children[0].children.size() == 1 &&
                             body.children[0].children[0].kind == Kind::Text;
        if (labels.contains(key))
            label(labels[key], field);
        if (types.contains(key) || (key == u"rtype" && isPlain))
            dropMessages(body);
        else
            noteBody(body);
    }

    void collectSection(const Node& section) {
        static const QHash<QString, QString> labels{{"parameters", "Parameters"},
                                                    {"keywords", "Keyword Arguments"},
                                                    {"raises", "Raises"},
                                                    {"returns", "Returns"},
                                                    {"yields", "Yields"}};
        const QString role = section.get("role");
        const QString title = section.get("section");
        if (role == u"examples" || QStringList{"notes", "references"}.contains(title.toLower()))
            label(title.left(1).toUpper() + title.mid(1).toLower(), section);
        if (role == u"returns" && !section.child(Kind::Parameter)) {
            Node body = section;
            body.children.removeFirst();
            noteBody(body);
        }
        for (const Node& item : section.children.sliced(1)) {
            const bool isItem = item.kind == Kind::Parameter;
            if (labels.contains(role) && (role != u"returns" || !isItem || !item.children.isEmpty()))
                label(labels[role], section);
            if (isItem && !item.get("type").isEmpty() && role == u"returns")
                label("Return type", section);
            if (isItem && item.get("type").contains(u'`') && role == u"returns")
                found.labels.append({item.get("type"), item.place.document});
            if (isItem && !item.get("type").isEmpty() && role == u"attributes")
                found.labels << std::pair(u"type"_s, item.place.document)
                             << std::pair(item.get("type"), item.place.document);
            if (isItem && labels.contains(role))
                noteBody(item);
        }
    }

    Job& job_;
    const QHash<int, QString>& sources_;
};

// As many as fit, and then an ellipsis.
QString joinedWithin(const QStringList& items, Index room) {
    if (const QString all = items.join(", "); all.size() < room)
        return all;
    QStringList kept;
    Index used = 0;
    for (const QString& item : items) {
        if ((used += item.size() + 2) >= room - 3)
            break;
        kept.append(item);
    }
    return (kept << "...").join(", ");
}

// Autosummary drops defaults, and with them whatever follows a default without having one.
QString abridged(const python::Signature& signature, Index room) {
    QStringList required, optional;
    for (const python::Parameter& parameter : signature.parameters) {
        if (!parameter.defaultValue.isEmpty())
            optional.append(parameter.name);
        else if (optional.isEmpty())
            required.append(parameter.name);
    }
    QString text = joinedWithin(required, room - 2);
    if (!optional.isEmpty() && text.isEmpty())
        text = u'[' + joinedWithin(optional, room - 4) + u']';
    else if (!optional.isEmpty() && text.size() < room - 9)
        text += "[, " + joinedWithin(optional, room - text.size() - 6) + u']';
    return u'(' + text + u')';
}

} // namespace

ApiMessages ApiMessages::of(Job& job, const QHash<int, QString>& sources) {
    Collector collector(job, sources);
    collector.collect(job.tree().root, false);
    return collector.found;
}

QString basesMessage(Job& job, const python::Symbol& type) {
    const QList<python::Symbol> lineage = job.library.lineageOf(type);
    QStringList roles;
    for (const QString& written :
         type.definition->bases.isEmpty() ? QStringList{"object"} : type.definition->bases) {
        const QString base = type.module->aliases.value(written, written);
        const auto known =
            std::find_if(lineage.begin() + 1, lineage.end(), [&base](const python::Symbol& each) {
                return each.definition->name.section(u'.', -1) == base.section(u'.', -1);
            });
        const python::Import import = type.module->imports.value(base.section(u'.', 0, 0));
        QStringList imported{import.module, import.name, base.section(u'.', 1)};
        imported.removeAll(QString());
        const QString name = known != lineage.end()    ? job.library.definedName(*known)
                             : import.module.isEmpty() ? base
                                                       : imported.join(u'.');
        roles.append(u":py:class:`%1%2`"_s.arg(name.contains(u'.') ? "~" : "", name));
    }
    return worded(job, "Bases: %1").arg(roles.join(", "));
}

QString summarizedNameMessage(const QString& shown, const QString& name,
                              const std::optional<python::Signature>& signature) {
    static const QRegularExpression punctuation(R"(([!-\-/:-@\[-`{-~]))");
    constexpr Index widestItem = 50;
    constexpr Index leastRoom = 10;
    QString arguments =
        signature ? abridged(*signature, std::max(leastRoom, widestItem - shown.size())) : QString();
    return (u":py:obj:`%1 <%2>`\\ "_s.arg(shown, name) + arguments.replace(punctuation, R"(\\1)")).trimmed();
}

QString summaryMessage(const Node& docstring) {
    static const QRegularExpression stop(R"((?<!et al|e\.g|i\.e)\.\s)");
    const Node* first = docstring.children.isEmpty() ? nullptr : &docstring.children.first();
    QString summary = first ? first->get("msgid") : QString();
    for (const auto& match : stop.globalMatch(summary)) {
        // A stop within a literal ends no sentence.
        if (QStringView(summary).first(match.capturedStart()).count(u'`') % 2 == 0)
            return summary.first(match.capturedStart() + 1);
    }
    return summary.endsWith(u"::") ? summary.chopped(2) + u'.' : summary;
}

} // namespace diglot::resolving
