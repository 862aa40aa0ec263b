#include "drafting/revision_slots.h"

#include "assist/copying/copied_images.h"
#include "assist/copying/counterpart_text.h"
#include "drafting/guard/reply_text.h"
#include "markup/flavours.h"
#include "project/sites/site_navigation.h"

namespace diglot {
namespace {

QList<Piece> piecesOfAll(const Reading& reading, const Blocks& blocks) {
    QList<Piece> pieces;
    for (const Block& block : blocks)
        pieces += piecesOf(reading, block);
    return pieces;
}

} // namespace

Result<QString> sourceFor(const Project& project, const Reading& source, const Piece& piece,
                          const Reading& target, const Piece& into) {
    QList<Edit> copy{Edit{{}, piece.text}};
    if (isInMarkdown(source) != isInMarkdown(target) && piece.form != Piece::Value) {
        MarkupWriter writer(source, markupOf(project, target));
        copy.first().text = onOneLine(writer.inlines(piece.holder));
        if (writer.failure)
            return *writer.failure;
    }
    if (isOnMarkdownSite(project, target.id.path) && !source.id.part)
        repointSiteLinks(project, source, piece.holder, target.id.path, copy);
    else
        repointImages(project, piece.holder, source.id, target.id, copy);
    // One language may announce its code with two colons, and the other with a directive.
    QString& text = copy.first().text;
    if (text.endsWith(u"::") && !into.text.endsWith(u"::"))
        text.chop(text.endsWith(u" ::") ? 3 : 1);
    return into.text.endsWith(u"::") ? withAnnouncement(text, into.text) : text;
}

Result<QList<Slot>> revisionSlots(const Project& project, const Reading& source, const Blocks& theirs,
                                  const std::shared_ptr<const Reading>& target, const Blocks& ours,
                                  const QString& before) {
    const QList<Piece> from = piecesOfAll(source, theirs);
    const QList<Piece> into = piecesOfAll(*target, ours);
    if (from.isEmpty() ||
        (from.size() != into.size() && (into.size() != 1 || into.first().form != Piece::Paragraph)))
        return Failure{
            {}, Tr::tr("The two languages divide this text differently, so a person has to revise it.")};
    QList<Slot> found;
    for (Index at = 0; at < from.size(); ++at) {
        const Piece& own = into[std::min(at, into.size() - 1)];
        const QString words = from[at].holder.plainText().simplified();
        // Of a row only some cells have changed, and of a parameter perhaps only the type.
        const bool isUnchanged =
            into.size() > 1
                ? QString(u' ' + before + u' ').contains(QString(u' ' + words + u' '))
                : theirs.first().type == Block::Parameter && before.endsWith(QString("): " + words));
        if (isUnchanged)
            continue;
        const auto text = sourceFor(project, source, from[at], *target, own);
        if (!text)
            return text.failure();
        if (!own.isWritable || !from[at].isWritable)
            return Failure{
                {}, Tr::tr("A cell of several lines in a drawn table has to be translated by a person.")};
        if (at < into.size())
            found.append({target, own, target->language, *text, true});
        else if (!found.isEmpty())
            found.last().source = onOneLine(found.last().source + u'\n' + *text);
        if (!found.isEmpty())
            found.last().piece.keepsLines =
                own.form == Piece::Paragraph && found.last().source.contains(u'\n');
    }
    return found;
}

} // namespace diglot
