#include "page/message_marks.h"

#include "containers/catalogues/translation.h"
#include "look/tones.h"

namespace diglot {
namespace {

// Bullets and borders are plainly no prose, and shading each would only speckle the page.
QList<Range> lockedWordsOf(const Translation& translation) {
    QList<Range> ranges;
    for (Index number = 0; number <= translation.passages.size(); ++number) {
        const Range gap{number == 0 ? 0 : translation.passages[number - 1].range.end,
                        number < translation.passages.size() ? translation.passages[number].range.begin
                                                             : translation.text.size()};
        const QStringView words = gap.of(translation.text).trimmed();
        const Index begin = words.data() - translation.text.constData();
        if (std::ranges::any_of(words, [](QChar each) { return each.isLetter(); }))
            ranges.append({begin, begin + words.size()});
    }
    return ranges;
}

QTextCharFormat washed(const QColor& colour) {
    QTextCharFormat format;
    format.setBackground(colour);
    return format;
}

QString progressOf(const Translation& translation, Language language) {
    Index translated = 0;
    Index fuzzy = 0;
    Index wanted = 0;
    for (Index number = 0; number < translation.passages.size(); ++number) {
        translated += translation.passages[number].state == Passage::Translated ? 1 : 0;
        fuzzy += translation.passages[number].state == Passage::Fuzzy ? 1 : 0;
        wanted += translation.isWanted(number, language) ? 1 : 0;
    }
    const QString share = Tr::tr("%1 of %2 translated").arg(translated).arg(translated + fuzzy + wanted);
    return fuzzy == 0 ? share : Tr::tr("%1, %2 fuzzy").arg(share).arg(fuzzy);
}

} // namespace

void showMessages(DocumentEditor& editor, const PageReport& report) {
    const auto translation = report.reading.translations.value(editor.source().id());
    if (!translation || translation->text.size() != editor.source().text().size())
        return;
    QList<Range> untranslated, fuzzy;
    for (Index number = 0; number < translation->passages.size(); ++number) {
        if (translation->passages[number].state == Passage::Fuzzy)
            fuzzy.append(translation->passages[number].range);
        else if (translation->isWanted(number, editor.source().language()))
            untranslated.append(translation->passages[number].range);
    }
    using enum DocumentEditor::Layer;
    editor.setLayer(Locked, lockedWordsOf(*translation), washed(washOf(Tone::Muted)));
    editor.setLayer(Untranslated, untranslated, washed(washOf(Tone::Accent)));
    editor.setLayer(Fuzzy, fuzzy, washed(washOf(Tone::Caution)));
}

QString messageHeading(const DocumentEditor& editor, const PageReport& report) {
    const auto translation = report.reading.translations.value(editor.source().id());
    if (!translation)
        return editor.source().id().original.isEmpty() ? QString() : u" "_s;
    const Language language = editor.source().language();
    QStringList notes{progressOf(*translation, language)};
    // While the writer types, the report is of an earlier text, in which the cursor was that much further
    // back.
    const Index number = translation->passageAt(editor.textCursor().position() + translation->text.size() -
                                                editor.source().text().size());
    if (number < 0 && !editor.textCursor().block().text().trimmed().isEmpty())
        notes.append(Tr::tr("Locked: this is part of no message"));
    else if (number >= 0 && translation->passages[number].state == Passage::Fuzzy)
        notes.append(Tr::tr("Fuzzy: edit it, or confirm it"));
    else if (number >= 0 && translation->isWanted(number, language))
        notes.append(Tr::tr("Untranslated: type over it"));
    if (const Index uses = number < 0 ? 0 : translation->usesOf(number); uses > 1)
        notes.append(Tr::tr("Changes in %1 places").arg(uses));
    return notes.join(" · ");
}

} // namespace diglot
