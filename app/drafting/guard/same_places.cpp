#include "drafting/guard/same_places.h"

#include "assist/links/site_links.h"
#include "bilingual/page_reading.h"

namespace diglot {
namespace {

using PagePlace = std::pair<QString, QString>;

PagePlace placeNamedBy(const Project& project, const LinkAddress& address, const QString& document) {
    const Destination destination = destinationOf(project, address, document);
    if (destination.isExternal || address.isImage || address.url.contains(u'?'))
        return {};
    return {destination.path.isEmpty() ? document : destination.path, destination.anchor};
}

// The anchor may be that of either language.
std::optional<PagePlace> placeInLanguage(const Project& project, const PagePlace& place, Language language) {
    const Page* page = project.pages.of(place.first);
    if (!page || page->kind != Page::PairedFiles)
        return {};
    const Destination own =
        inLanguage(project, {false, page->files[otherLanguage(language)], place.second}, language);
    return PagePlace{own.path, own.anchor};
}

QList<LinkAddress> withoutThoseOf(QList<LinkAddress> ours, const QList<LinkAddress>& theirs) {
    ours.removeIf([&theirs](const LinkAddress& each) {
        return std::ranges::find(theirs, each.url, &LinkAddress::url) != theirs.end();
    });
    return ours;
}

} // namespace

AgreedTexts withAddressesAgreed(const Project& project, const Slot& slot, const QString& reply) {
    const DocumentId& id = slot.document->id;
    if (!slot.document->isMarkdown() || id.part || isNotebook(id) || !reply.contains(u"]("))
        return {slot.source, reply};
    const ParsedDocument source = parseInProject(project, id, slot.source),
                         answer = parseInProject(project, id, reply);
    const QList<LinkAddress> asked = addressesUnder(source.text, source.tree.root);
    const QList<LinkAddress> given = addressesUnder(answer.text, answer.tree.root);
    QList<LinkAddress> changed = withoutThoseOf(given, asked);
    QList<Edit> ofSource, ofReply;
    for (const LinkAddress& lost : withoutThoseOf(asked, given)) {
        const auto placeOf = [&](const LinkAddress& each) {
            return placeInLanguage(project, placeNamedBy(project, each, id.path), slot.language);
        };
        const auto place = placeOf(lost);
        const auto same = place ? std::ranges::find(changed, place, placeOf) : changed.end();
        if (same == changed.end())
            continue;
        const bool isRight = placeNamedBy(project, *same, id.path) == *place;
        if (const auto edit = isRight ? lost.respelled(same->url) : same->respelled(lost.url))
            (isRight ? ofSource : ofReply).append(*edit);
        changed.erase(same);
    }
    return {withEdits(slot.source, inOrder(ofSource)), withEdits(reply, inOrder(ofReply))};
}

} // namespace diglot
