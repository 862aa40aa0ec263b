#include "markup/rst/inlines/references.h"

#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/standalone_links.h"
#include "markup/rst/markers.h"

#include <algorithm>

namespace diglot::rst {
namespace {

// Where the "<" of a closing "<…>" is, or -1.
Index embeddedStart(QStringView marked) {
    const Index last = marked.size() - 1;
    if (last < 2 || marked[last] != u'>' || marked[last - 1].isSpace() || marked[last - 1] == escapeMark)
        return -1;
    for (Index at = last - 1; at >= 0; --at) {
        if ((marked[at] != u'<' && marked[at] != u'>') || (at > 0 && marked[at - 1] == escapeMark))
            continue;
        const bool standsApart = at == 0 || marked[at - 1] == u' ' || marked[at - 1] == u'\n';
        return marked[at] == u'<' && standsApart && at + 1 < last && !marked[at + 1].isSpace() ? at : -1;
    }
    return -1;
}

} // namespace

Node namedReference(Place place, const QString& text, bool anonymous) {
    Node reference(Kind::Reference, place, text);
    reference.set("name", text.simplified());
    if (anonymous)
        reference.set("anonymous");
    else
        reference.set("refname", normalizedName(text));
    return reference;
}

Nodes phraseReference(Place place, QStringView marked, bool anonymous) {
    const Index open = embeddedStart(marked);
    if (open < 0)
        return {namedReference(place, unescaped(marked), anonymous)};
    const QStringView embedded = marked.sliced(open + 1).chopped(1);
    const auto links = findStandaloneLinks(embedded);
    const bool isAlias = embedded.endsWith(u'_') && !withBackslashes(embedded).endsWith(u"\\_") &&
                         (links.isEmpty() || links[0].range.begin > 0);
    const char* attribute = isAlias ? "refname" : "refuri";
    const QString destination =
        isAlias ? normalizedName(unescaped(embedded.chopped(1))) : withMailScheme(joinedUri(embedded));
    const QStringView title = marked.first(open).trimmed();
    Node reference(Kind::Reference, place, title.isEmpty() ? destination : unescaped(title));
    reference.set("name", reference.text.simplified()).set(attribute, destination);
    if (anonymous)
        return {reference};
    Node target(Kind::Target, place);
    target.addName(normalizedName(reference.text)).set(attribute, destination);
    return {reference, target};
}

Index footnoteLabelEnd(QStringView text, Index from) {
    const QStringView rest = text.sliced(from);
    return rest.startsWith(u'*') ? from + 1 : simpleNameEnd(text, rest.startsWith(u'#') ? from + 1 : from);
}

bool isCitationLabel(const QString& label) {
    return label[0] != u'#' && label[0] != u'*' &&
           !std::ranges::all_of(label, [](QChar each) { return each >= u'0' && each <= u'9'; });
}

Node footnoteReference(Place place, const QString& label) {
    Node reference(isCitationLabel(label) ? Kind::CitationReference : Kind::FootnoteReference, place);
    if (label[0] == u'#' || label[0] == u'*') {
        reference.set("auto", label[0] == u'#' ? "1" : "*");
        if (label.size() > 1)
            reference.set("refname", normalizedName(label.mid(1)));
    } else {
        reference.text = label;
        reference.set("refname", normalizedName(label));
    }
    return reference;
}

std::pair<QStringView, QStringView> splitTitleAndTarget(QStringView marked) {
    for (Index at = 1; marked.endsWith(u'>') && (at = marked.indexOf(u'<', at)) > 0; ++at) {
        if (marked[at - 1] != escapeMark)
            return {marked.first(at).trimmed(), marked.sliced(at + 1).chopped(1)};
    }
    return {{}, marked};
}

} // namespace diglot::rst
