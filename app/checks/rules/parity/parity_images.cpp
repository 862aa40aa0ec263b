#include "checks/lone_blocks.h"
#include "markup/html/html_content.h"
#include "project/language_marks.h"
#include "text/paths.h"

namespace diglot::rules {
namespace {

struct ShownImage {
    QString subject;
    Range range;
};

QList<ShownImage> imagesIn(const Blocks& blocks) {
    const auto subjectOf = [](const QString& address) {
        return LanguageMarks::of(fileNameOf(address.section(u'?', 0, 0))).subject;
    };
    QList<ShownImage> images;
    for (const Block& block : blocks) {
        visit(block.node, [&](const Node& node) {
            if (node.kind == Kind::Image && block.isOwn())
                images.append({subjectOf(node.get("uri")), node.place.range});
            if (node.kind == Kind::Raw && block.isOwn()) {
                for (const QString& source : imageSourcesIn(node.text))
                    images.append({subjectOf(source), node.place.range});
            }
        });
    }
    return images;
}

void checkParityImages(Check& check) {
    for (const AlignedPart* part : check.translatedParts()) {
        PerLanguage<QList<ShownImage>> only{imagesIn(part->blocks.chinese), imagesIn(part->blocks.english)};
        QSet<QString> shared;
        only.chinese.removeIf([&](const ShownImage& image) {
            const auto same = std::ranges::find(only.english, image.subject, &ShownImage::subject);
            return same != only.english.end() &&
                   (shared.insert(image.subject), only.english.erase(same), true);
        });
        const Language more =
            only.chinese.size() >= only.english.size() ? Language::Chinese : Language::English;
        for (const ShownImage& image : std::as_const(only[more])) {
            // A picture with words in it is often drawn again for the other language, under another name.
            const bool isAlone = only[otherLanguage(more)].isEmpty();
            const QString message =
                shared.contains(image.subject)
                    ? Tr::tr("This image stands more often in %1.").arg(languageName(more))
                : isAlone ? Tr::tr("This image is in %1 only.").arg(languageName(more))
                          : Tr::tr("The other language shows another image than this.");
            check
                .report(part->documents[more], firstLineOf(part->texts[more], image.range), message,
                        part->entry)
                .severity = isAlone ? Severity::Warning : Severity::Info;
        }
    }
}

} // namespace

Rule parityImages() {
    return {
        "parity-images",
        Severity::Warning,
        checkParityImages,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An image is in one language only. Images whose names differ by more than a language mark are noted."),
        {"//- guide_cn.md\n# 指南\n//- guide_en.md\n# Guide\n\n![](plot.svg)\n//- plot.svg\n<svg/>\n",
         "# 指南\n", "# 指南\n\n![](plot.svg)\n"}};
}

} // namespace diglot::rules
