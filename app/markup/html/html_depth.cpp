#include "markup/html/html_depth.h"

#include "text/limits.h"

#include <QStringList>

namespace diglot {
namespace {

struct Tag {
    QString name;
    bool isEnd = false;
    bool closesItself = false;
    Index attributes = 0;
};

// Leaves `at` on the ">" that ends the tag, where one within a quoted value does not.
Tag readTag(QStringView html, Index& at) {
    const auto divides = [&] { return html[at].isSpace() || html[at] == u'/'; };
    Tag tag{{}, html[at] == u'/'};
    for (at += tag.isEnd ? 1 : 0; at < html.size() && html[at] != u'>' && !divides(); ++at)
        tag.name += html[at].toLower();
    for (QChar before; at < html.size() && html[at] != u'>'; ++at) {
        const bool opensValue = before == u'=' && (html[at] == u'"' || html[at] == u'\'');
        tag.attributes += opensValue || divides() ? 1 : 0;
        const Index close = opensValue ? html.indexOf(html[at], at + 1) : at;
        at = close < 0 ? html.size() - 1 : close;
        before = html[at].isSpace() ? before : html[at];
    }
    tag.closesItself = html[at - 1] == u'/';
    return tag;
}

/// At least the elements that the parser has open: an end tag closes only the innermost one.
class OpenElements {
public:
    Index count() const { return names_.size(); }

    void follow(const Tag& tag) {
        // These hold nothing, or cannot hold their like without a counted element between.
        static const QStringList flat = u"br col hr img wbr input meta link source p td th tr"_s.split(u' ');
        static const QStringList shapes =
            u"path rect circle ellipse line polyline polygon stop use"_s.split(u' ');
        const bool isForeign =
            tag.name == u"svg" || tag.name == u"math" || names_.contains(u"svg") || names_.contains(u"math");
        const QString name = tag.name == u"dt" ? u"dd"_s : tag.name;
        if (isForeign ? tag.closesItself && shapes.contains(name) : flat.contains(name))
            return;
        const bool isItem = !isForeign && (name == u"li" || name == u"dd");
        if (tag.isEnd && !isItem && (isInnermost(u"li") || isInnermost(u"dd")) &&
            names_.value(count() - 2) == name)
            names_.removeLast();
        if ((tag.isEnd || isItem) && isInnermost(name))
            names_.removeLast();
        if (!tag.isEnd)
            names_.append(name);
    }

private:
    bool isInnermost(QStringView name) const { return !names_.isEmpty() && names_.last() == name; }

    QStringList names_;
};

} // namespace

bool isTooIntricate(QStringView html) {
    OpenElements open;
    for (Index at = 0; (at = html.indexOf(u'<', at) + 1) > 0 && at < html.size();) {
        if (html[at].isLetter() || html[at] == u'/') {
            const Tag tag = readTag(html, at);
            open.follow(tag);
            if (open.count() > maxOpenElements || tag.attributes > maxAttributes)
                return true;
        } else if (html[at] == u'!' || html[at] == u'?') {
            // An end tag within a comment closes nothing.
            at = html.indexOf(html.sliced(at).startsWith(u"!--") ? u"-->" : u">", at);
            if (at < 0)
                break;
        }
    }
    return false;
}

} // namespace diglot
