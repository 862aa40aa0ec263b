#include "markup/rst/inlines/standalone_links.h"

#include "markup/rst/inlines/boundaries.h"
#include "text/characters.h"

#include <QSet>

namespace diglot::rst {
namespace {

bool isAlphanumericOr(QChar character, QStringView others) {
    return (character.unicode() < 128 && character.isLetterOrNumber()) || others.contains(character);
}
bool isUriCharacter(QChar character) {
    return character.isNull() || isAlphanumericOr(character, u"-_.!~*'()[];/:@&=+$,%");
}
bool isEmailCharacter(QChar character) {
    return character.isNull() || isAlphanumericOr(character, u"-_!~*'{|}/#?^`&=+$%");
}

// Other punctuation at the end belongs to the sentence, unless ">" closes the link.
bool mayEndAt(QStringView text, Index end) {
    return isAlphanumericOr(text[end - 1], u"_~*/=+") ||
           (isUriCharacter(text[end - 1]) && characterAt(text, end) == U'>');
}

Index lastEndWithin(QStringView text, Index begin, Index end) {
    while (end > begin && !(mayEndAt(text, end) && mayFollowMarkup(characterAt(text, end))))
        --end;
    return end > begin ? end : -1;
}

bool isRegisteredScheme(QStringView scheme) {
    static const QStringList names =
        u"about acap addbook afp afs aim callto castanet chttp cid crid data dav dict dns eid fax feed file finger freenet ftp "
        "go gopher gsm-sms h323 h324 hdl hnews http https hydra iioploc ilu im imap info ior ipp irc iris.beep iseek jar "
        "javascript jdbc ldap lifn livescript lrq mailbox mailserver mailto md5 mid mocha modem mtqp mupdate news nfs nntp "
        "opaquelocktoken phone pop pop3 pres printer prospero rdar res rtsp rvp rwhois rx sdp service shttp sip sips smb snews "
        "snmp soap.beep soap.beeps ssh t120 tag tcp tel telephone telnet tftp tip tn3270 tv urn uuid vemmi videotex "
        "view-source wais whodp whois++ x-man-page xmlrpc.beep xmlrpc.beeps z39.50r z39.50s"_s.split(u' ');
    return names.contains(scheme, Qt::CaseInsensitive);
}

// The end of what follows a scheme's colon: a path, then perhaps a query, then perhaps a fragment.
Index uriEnd(QStringView text, Index begin) {
    Index end = begin;
    QStringView dividers = u"?#";
    for (;;) {
        const Index part = end;
        while (end < text.size() && isUriCharacter(text[end]))
            ++end;
        const Index divider = end < text.size() ? dividers.indexOf(text[end]) : -1;
        if (divider < 0 || end == part || !mayEndAt(text, end))
            return lastEndWithin(text, begin, end);
        dividers = dividers.sliced(divider + 1);
        ++end;
    }
}

Index hostEnd(QStringView text, Index begin) {
    if (begin >= text.size() || !isEmailCharacter(text[begin]))
        return -1;
    Index end = begin;
    while (end < text.size() && (isEmailCharacter(text[end]) || text[end] == u'.'))
        ++end;
    return lastEndWithin(text, begin + 1, end);
}

// The leftmost place after `floor` where the scheme or mailbox that ends at `pivot` can start, or -1.
Index linkStart(QStringView text, Index floor, Index pivot) {
    const bool isEmail = text[pivot] == u'@';
    Index start = -1;
    for (Index at = pivot - 1; at >= floor; --at) {
        const QChar character = text[at];
        const bool innerDot = character == u'.' && at + 1 < pivot && text[at + 1] != u'.';
        if (!(isEmail ? isEmailCharacter(character) || innerDot : isAlphanumericOr(character, u".+-")))
            break;
        const bool afterEscape = at > floor && text[at - 1].isNull();
        if ((isEmail ? !innerDot : character.isLetter()) && !afterEscape &&
            (at == floor || mayPrecedeMarkup(characterBefore(text, at))))
            start = at;
    }
    return start;
}

} // namespace

QList<StandaloneLink> findStandaloneLinks(QStringView marked) {
    QList<StandaloneLink> links;
    Index floor = 0;
    for (Index at = 1; at < marked.size(); ++at) {
        const bool isEmail = marked[at] == u'@' && !marked[at - 1].isNull();
        const Index start = isEmail || marked[at] == u':' ? linkStart(marked, floor, at) : -1;
        const Index end = start < 0 ? -1 : isEmail ? hostEnd(marked, at + 1) : uriEnd(marked, at + 1);
        if (end < 0)
            continue;
        // docutils gives up on the rest of the text at a scheme that it does not know.
        if (!isEmail && !isRegisteredScheme(Range{start, at}.of(marked)))
            break;
        links.append({{start, end}, isEmail});
        at = floor = end;
    }
    return links;
}

QString withMailScheme(const QString& uri) {
    const auto links = uri.contains(u'@') ? findStandaloneLinks(uri) : QList<StandaloneLink>();
    return !links.isEmpty() && links[0].isEmail && links[0].range.size() == uri.size() ? "mailto:" + uri
                                                                                       : uri;
}

} // namespace diglot::rst
