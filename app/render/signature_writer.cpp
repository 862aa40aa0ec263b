// Signatures, which wrap between their parameters.

#include "render/element_writer.h"
#include "render/page_words.h"
#include "render/type_names.h"

namespace diglot {
namespace {

/// One parameter in the text of a signature, with its comma.
struct Argument {
    Range whole;
    Range annotation;
};

// Those in the round brackets that `text` begins with, which need not be valid code. None if they do not
// close.
QList<Argument> argumentsOf(QStringView text) {
    if (!text.startsWith(u'('))
        return {};
    QList<Argument> arguments{{{1, 1}, {}}};
    QChar quote;
    bool isInDefault = false;
    for (Index at = 0, depth = 0; at < text.size(); ++at) {
        const QChar each = text[at];
        Argument& last = arguments.last();
        if (!quote.isNull()) {
            at += each == u'\\' ? 1 : 0;
            quote = each == quote ? QChar() : quote;
        } else if (each == u'\'' || each == u'"') {
            quote = each;
        } else if (each == u'(' || each == u'[' || each == u'{') {
            ++depth;
        } else if (each == u')' || each == u']' || each == u'}') {
            --depth;
        }
        const bool isOwnMark = depth == 1 && quote.isNull();
        const bool ends = depth == 0 || (isOwnMark && each == u',');
        if (last.annotation.begin > 0 && !isInDefault && (ends || (isOwnMark && each == u'=')))
            last.annotation.end = at;
        if (isOwnMark && each == u':' && !isInDefault && last.annotation.begin == 0)
            last.annotation = {at, at};
        isInDefault = !ends && (isInDefault || (isOwnMark && each == u'='));
        last.whole.end = depth == 0 ? at : at + 1;
        if (depth == 0)
            return arguments;
        if (const Index next = at + (text.mid(at + 1).startsWith(u' ') ? 2 : 1); ends)
            arguments.append(Argument{{next, next}, {}});
    }
    return {};
}

} // namespace

void ElementWriter::writeType(const QString& type, const Node& owner) {
    QHash<QString, const Node*> links;
    for (const Node& child : owner.children) {
        if (child.kind == Kind::Reference)
            links.insert(child.get("type"), &child);
    }
    Index copied = 0;
    for (const Range name : links.isEmpty() ? QList<Range>() : typeNamesIn(type)) {
        if (const Node* known = links.value(name.of(type).toString())) {
            block_.html += type.mid(copied, name.begin - copied).toHtmlEscaped();
            Node link = *known;
            link.text = link.get("type");
            writeLink(link);
            copied = name.end;
        }
    }
    block_.html += type.mid(copied).toHtmlEscaped();
}

void ElementWriter::writeArguments(const QString& text, const Node& signature) {
    // Up to the first a list fits a phone. Past the second, one with types reads better as a column.
    constexpr Index fitsAnywhere = 30, fitsOneLine = 88;
    const QList<Argument> arguments = argumentsOf(text);
    const bool isMarked = arguments.size() > 1 && text.size() > fitsAnywhere;
    const bool isColumn =
        signature.text.size() > fitsOneLine &&
        std::ranges::any_of(arguments, [](const Argument& each) { return !each.annotation.isEmpty(); });
    Index copied = 0;
    const auto copyUpTo = [&](Index end) {
        block_.html += text.mid(copied, end - copied).toHtmlEscaped();
        copied = end;
    };
    for (const auto& [whole, annotation] : arguments) {
        copyUpTo(whole.begin);
        block_.html += !isMarked  ? ""
                       : isColumn ? "<span class=\"argument own-line\">"
                                  : "<span class=\"argument\">";
        if (!annotation.isEmpty()) {
            copyUpTo(annotation.begin);
            writeType(annotation.of(text).toString(), signature);
            copied = annotation.end;
        }
        copyUpTo(whole.end);
        block_.html += isMarked ? "</span>" : "";
    }
    writeType(text.mid(copied), signature);
}

void ElementWriter::writeSignatures(const Node& object) {
    static const QStringList announced{"class",       "exception",    "property",
                                       "classmethod", "staticmethod", "module"};
    for (const Node& signature : object.children) {
        if (signature.kind != Kind::Signature)
            continue;
        const QString name = signature.get("name");
        const Index start = name.isEmpty() ? 0 : signature.get("name-start").toLongLong();
        const Index lastPart = name.lastIndexOf(u'.') + 1;
        const QString tag = signature.has("level") ? u'h' + signature.get("level") : u"div"_s;
        open(tag, signature, "signature");
        if (announced.contains(object.get("objtype")) && object.get("domain") == u"py")
            writeLabel(u"span", u"kind", object.get("objtype") + u' ');
        if (QStringList{"struct", "union", "enum", "class", "type", "concept"}.contains(
                object.get("objtype")) &&
            object.get("domain").startsWith(u'c'))
            writeLabel(u"span", u"kind", object.get("objtype") + u' ');
        block_.html += object.get("objtype").startsWith(u"decorator") ? "@" : "";
        // Sphinx shows the current module before a name that is written without it.
        const bool showsModule = object.get("domain") == u"py" &&
                                 signature.get("fullname") == signature.get("module") + u'.' + name;
        writeLabel(u"span", u"scope",
                   signature.text.left(start) + (showsModule ? signature.get("module") + u'.' : QString()) +
                       name.left(lastPart));
        writeLabel(u"span", u"name", name.mid(lastPart));
        // A long name would otherwise be broken within its first parameter.
        const QString rest = signature.text.mid(start + name.size());
        block_.html += name.size() > 30 && !rest.isEmpty() ? "<wbr>" : "";
        writeArguments(rest, signature);
        if (const QString labels = signature.get("labels"); !labels.isEmpty())
            writeLabel(u"span", u"kind", u' ' + labels);
        if (signature.has("source"))
            block_.html += " <a class=\"source\"" + urlAttribute("href", signature.get("source")) + u'>' +
                           pageWord("source", settings_.language) + "</a>";
        close(tag);
    }
}

} // namespace diglot
