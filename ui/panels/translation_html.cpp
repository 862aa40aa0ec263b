#include "panels/translation_html.h"

#include "checks/check.h"
#include "look/tones.h"
#include "text/word_diff.h"
#include "workspace/translating/block_in_hand.h"

namespace diglot {
namespace {

QString spanHtml(const QString& style, const QString& text) {
    return "<span style='" + style + "'>" + text.toHtmlEscaped() + "</span>";
}

QString washStyle(Tone tone) {
    return "background:" + washOf(tone).name(QColor::HexArgb);
}

QString mutedStyle() {
    return "color:" + colourOf(Tone::Muted).name();
}

} // namespace

QString headingHtml(const QString& text) {
    return "<p><b>" + text.toHtmlEscaped() + "</b></p>";
}

QString mutedHtml(const QString& text) {
    return "<p>" + spanHtml(mutedStyle(), text) + "</p>";
}

QString linkHtml(const QString& link, const QString& text) {
    return "<a href='" + link + "'>" + text.toHtmlEscaped() + "</a>";
}

QString markedHtml(const QString& text, const QList<Range>& places) {
    QString html;
    Index shown = 0;
    for (const Range& place : places) {
        html += Range{shown, place.begin}.of(text).toString().toHtmlEscaped() +
                spanHtml("font-weight:bold;" + washStyle(Tone::Accent), place.of(text).toString());
        shown = place.end;
    }
    return "<p>" + html + text.mid(shown).toHtmlEscaped() + "</p>";
}

QString wordDiffHtml(const QString& before, const QString& after) {
    QString html;
    for (const auto& [side, text] : diffWords(onOneLine(before), onOneLine(after))) {
        html += side == DiffPiece::Both ? text.toHtmlEscaped()
                : side == DiffPiece::Added
                    ? spanHtml(washStyle(Tone::Good), text)
                    : QString(spanHtml("text-decoration:line-through;" + washStyle(Tone::Danger), text) +
                              "&thinsp;");
    }
    return "<p>" + html + "</p>";
}

QString lagsHtml(const Project& project, const QList<AlignedPart>& parts, const Staleness& staleness,
                 const BlockAt& block) {
    QString html;
    for (const Lag& lag : staleness.lags) {
        const AlignedPart& part = parts[lag.part];
        if (&part != block.part)
            continue;
        const Language leader = otherLanguage(lag.behind);
        // Text that was added is also shown at the block after which it belongs.
        const bool isHere = lag.blocks[block.language].contains({block.block, block.block + 1}) ||
                            (lag.blocks[block.language].isEmpty() && block.language == lag.behind &&
                             part.counterpartOf(leader, lag.blocks[leader].begin).end ==
                                 part.rangeOf(lag.behind, {block.block, block.block + 1}).end);
        // Of a fuzzy message it may not be known what it was translated from.
        if (isHere && !(lag.fuzzy && (lag.before.isEmpty() || lag.before == lag.after)))
            html += headingHtml(Tr::tr("What changed in %1").arg(languageName(leader))) +
                    wordDiffHtml(lag.before, lag.after) + mutedHtml(reasonFor(lag, project));
    }
    return html;
}

QString termsHtml(const QList<Term>& terms, Language language) {
    QString html;
    for (const Term& term : terms) {
        const QString chinese = term.chinese.isEmpty() ? term.english : term.chinese.join("、");
        const bool intoChinese = language == Language::Chinese;
        html += "<p>" + (intoChinese ? term.english : chinese).toHtmlEscaped() + " → <b>" +
                (intoChinese ? chinese : term.english).toHtmlEscaped() + "</b>";
        if (intoChinese && !term.banned.isEmpty())
            html += "<br>" + spanHtml(mutedStyle(), Tr::tr("Avoid: %1").arg(term.banned.join("、")));
        html +=
            (term.note.isEmpty() ? QString() : QString("<br>" + spanHtml(mutedStyle(), term.note))) + "</p>";
    }
    return html;
}

} // namespace diglot
