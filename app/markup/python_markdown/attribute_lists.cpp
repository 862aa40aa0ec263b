#include "markup/python_markdown/attribute_lists.h"

#include "markup/rst/directive.h"

#include <QRegularExpression>

namespace diglot::python_markdown {

AttributeList AttributeList::of(QStringView written) {
    static const QRegularExpression item(R"-(([^\s=]++)(?:=(?|"([^"]*+)"|'([^']*+)'|([^\s=]++)))?)-");
    AttributeList list;
    for (const auto& match : item.globalMatchView(written.sliced(written.startsWith(u':') ? 1 : 0))) {
        const QString key = match.captured(1);
        if (key.startsWith(u'.') && !match.hasCaptured(2))
            list.classes.append(key.mid(1));
        else if (key.startsWith(u'#') && !match.hasCaptured(2))
            list.values.insert("id", key.mid(1));
        else
            list.values.insert(key, match.captured(2));
    }
    return list;
}

void AttributeList::applyTo(Node& node) const {
    node.addClass(rst::classNames(classes.join(u' ').replace("md-button", "button")));
    if (values.contains("id"))
        node.set("anchor", values["id"]);
    for (const char* name : {"width", "height", "align"}) {
        if (node.kind == Kind::Image && values.contains(name))
            node.set(name, values[name]);
    }
}

} // namespace diglot::python_markdown
