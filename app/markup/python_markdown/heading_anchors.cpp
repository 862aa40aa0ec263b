#include "markup/python_markdown/stages.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

// Pictures, icons, tags and the numbers of footnotes are no part of an anchor.
QString wordsOf(const Node& node) {
    if (node.kind == Kind::Raw || node.kind == Kind::Image || node.has("pictured"))
        return {};
    QString words = node.kind == Kind::Math ? "\\(" + node.text + "\\)" : node.text;
    for (const Node& child : node.children)
        words += wordsOf(child);
    return words;
}

// By default all that is not ASCII is dropped, so a Chinese heading is only counted: `_1`, `_2`.
QString slugOf(QString words, const Extensions& extensions) {
    static const QRegularExpression signs(R"([^\p{L}\p{N}_\s-])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression gaps(R"([-\s]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QVariant chosen = extensions.option("toc", "slugify");
    const QString function = chosen.typeId() == QMetaType::QString ? chosen.toString()
                             : chosen.isValid()                    ? u"pymdownx"_s
                                                                   : QString();
    const QString written = extensions.option("toc", "separator").toString();
    const QString separator = written.isEmpty() ? u"-"_s : written;
    words = words.simplified();
    if (function.contains(u"pymdownx")) {
        const bool keepsCase =
            function.contains(u"cased") ||
            (chosen.toMap().contains("kwds") && !chosen.toMap()["kwds"].toMap().contains("case"));
        words = words.normalized(QString::NormalizationForm_C);
        return (keepsCase ? words : words.toLower()).remove(signs).replace(u' ', separator);
    }
    if (!function.contains(u"unicode"))
        words = words.normalized(QString::NormalizationForm_KD).removeIf([](QChar each) {
            return each.unicode() > 127;
        });
    return words.remove(signs).trimmed().toLower().replace(gaps, separator);
}

class Anchors {
public:
    void reserve(const QString& anchor) { used_.insert(anchor); }

    // A slug that ends in a number counts on from it.
    QString unique(const QString& slug) {
        static const QRegularExpression counted(R"(_(\d{1,9})\z)");
        if (!slug.isEmpty() && !used_.contains(slug))
            return *used_.insert(slug);
        const auto match = counted.match(slug);
        const QString stem = slug.chopped(match.capturedLength()) + u'_';
        qint64& count = counts_[slug];
        count = std::max(count, match.captured(1).toLongLong());
        while (used_.contains(stem + QString::number(++count))) {
        }
        return *used_.insert(stem + QString::number(count));
    }

private:
    QSet<QString> used_;
    QHash<QString, qint64> counts_;
};

} // namespace

void anchorHeadings(const Extensions& extensions, Node& parent) {
    Anchors anchors;
    visit(std::as_const(parent), [&anchors](const Node& node) {
        if (node.has("anchor"))
            anchors.reserve(node.get("anchor"));
    });
    visit(parent, [&](Node& node) {
        if (node.kind != Kind::Section)
            return;
        Node& title = node.children.first();
        node.set("anchor", title.has("anchor") ? title.get("anchor")
                                               : anchors.unique(slugOf(wordsOf(title), extensions)));
        removeAttribute(title, "anchor");
    });
}

} // namespace diglot::python_markdown
