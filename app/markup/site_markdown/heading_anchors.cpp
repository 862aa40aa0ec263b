#include "markup/site_markdown/stages.h"
#include "markup/slugs.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

// A node's `slugged` is what the generator sees in its place.
QString sluggedWords(const Node& node, Flavour flavour) {
    static const QRegularExpression directive(
        R"((?<!:):[^\p{P}\p{S}\s](?:[^\p{P}\p{S}\s]|[_-](?=[^\p{P}\p{S}\s]))*+(?!:))");
    if (node.kind == Kind::Raw || node.kind == Kind::Comment)
        return node.get("slugged");
    QString words = node.has("slugged")        ? node.get("slugged")
                    : node.kind == Kind::Image ? node.get("alt")
                                               : node.text;
    // Docusaurus still takes `:word` for a directive when it makes the anchor.
    if (flavour == Flavour::Mdx && node.kind == Kind::Text)
        words.remove(directive);
    for (const Node& child : node.children)
        words += sluggedWords(child, flavour);
    return words;
}

class HeadingAnchors {
public:
    explicit HeadingAnchors(const MarkupSettings& settings)
        : flavour_(settings.flavour), style_(settings.extensions.value("headingIds").toString()) {}

    void add(Node& section) {
        Node& title = section.children.first();
        // Docusaurus counts in each partial anew, and does not count explicit ids.
        Taken& taken = taken_[flavour_ == Flavour::Mdx ? section.place.document : 0];
        if (title.has("anchor"))
            section.set("anchor", title.get("anchor"));
        if (section.has("anchor")) {
            if (flavour_ != Flavour::Mdx)
                taken.insert(section.get("anchor"), 0);
        } else {
            const QString slug = slugOf(sluggedWords(title, flavour_));
            // Hugo went by the heading's source at first, and later by its words. Links to either are good.
            const QString ofSource = flavour_ == Flavour::Hugo ? slugOf(title.get("written")) : slug;
            section.set("anchor", unique(ofSource, taken));
            if (ofSource != slug)
                section.set("other-anchor", slug);
        }
        title.attributes.clear();
    }

private:
    /// With how often each was repeated.
    using Taken = QHash<QString, Index>;

    QString slugOf(const QString& words) const {
        if (flavour_ != Flavour::Hugo)
            return flavour_ == Flavour::Mdx ? docusaurusSlug(words) : vitePressSlug(words);
        const QString slug = hugoSlug(words, style_);
        return slug.isEmpty() ? u"heading"_s : slug;
    }

    static QString unique(const QString& slug, Taken& taken) {
        QString anchor = slug;
        while (taken.contains(anchor))
            anchor = slug + u'-' + QString::number(++taken[slug]);
        taken.insert(anchor, 0);
        return anchor;
    }

    const Flavour flavour_;
    const QString style_;
    QHash<int, Taken> taken_;
};

} // namespace

void anchorHeadings(const MarkupSettings& settings, Node& parent) {
    HeadingAnchors anchors(settings);
    visit(parent, [&anchors](Node& node) {
        if (node.kind == Kind::Section)
            anchors.add(node);
    });
}

} // namespace diglot::site_markdown
