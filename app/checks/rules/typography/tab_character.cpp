#include "checks/prose/prose.h"
#include "markup/read.h"
#include "text/line_index.h"

namespace diglot::rules {
namespace {

void checkTabCharacter(Check& check) {
    for (const Reading* reading : check.documents) {
        const QString& text = reading->text;
        const Format format = formatOf(reading->id);
        if (!text.contains(u'\t') || (format == Format::Docstring && !text.contains(u"\n ")))
            continue;
        const ProseMap& map = check.proseMap(*reading);
        const Index width = format == Format::Markdown ? 4 : 8;
        for (Index at = text.indexOf(u'\t'); at >= 0; at = text.indexOf(u'\t', lineAt(text, at).end)) {
            const Range line = lineAt(text, at);
            QList<Edit> edits;
            for (Index offset = line.begin, column = 0; offset < line.end; ++offset) {
                const Index size = text[offset] == u'\t' ? width - column % width : 1;
                if (text[offset] == u'\t' && !map.isLeftAlone(offset))
                    edits.append({{offset, offset + 1}, QString(size, u' ')});
                column += size;
            }
            // Between words a tab may divide columns of data.
            const Index indentation = line.begin + leadingSpace(line.of(text)).size();
            const bool dividesWords = std::ranges::any_of(edits, [&](const Edit& edit) {
                return edit.range.begin > indentation && map.isWording(edit.range.begin);
            });
            if (!edits.isEmpty())
                check
                    .report(reading->id, edits.first().range,
                            Tr::tr("A tab is as wide as each program likes. Use spaces."))
                    .fixes.append({Tr::tr("Replace with spaces"), {{reading->id, edits}}, !dividesWords});
        }
    }
}

} // namespace

Rule tabCharacter() {
    return {
        "tab-character",
        Severity::Info,
        checkTabCharacter,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A tab stands outside code. Editors show it at one width and the markup counts it at another."),
        {"//- page.rst\n-\tOne.\n", "\t", " "}};
}

} // namespace diglot::rules
