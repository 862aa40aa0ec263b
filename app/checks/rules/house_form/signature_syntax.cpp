#include "checks/check.h"

namespace diglot::rules {
namespace {

// Brackets within quotes do not count.
bool hasBalancedBrackets(QStringView text) {
    QString open;
    QChar quote;
    for (const QChar character : text) {
        if (!quote.isNull() || character == u'"' || character == u'\'')
            quote = character == quote ? QChar() : quote.isNull() ? character : quote;
        else if (const Index kind = QStringView(u"([{").indexOf(character); kind >= 0)
            open += QStringView(u")]}")[kind];
        else if (QStringView(u")]}").contains(character) && !open.endsWith(character))
            return false;
        else if (QStringView(u")]}").contains(character))
            open.chop(1);
    }
    return open.isEmpty();
}

void checkSignatureSyntax(Check& check) {
    for (const Language language : bothLanguages) {
        const Reading& file = check.page.files[language];
        for (const Block& block : file.blocks) {
            if (block.node.kind != Kind::Signature || !block.isOwn() || !block.node.has("module"))
                continue;
            const QString written = block.range.of(file.text).toString();
            const QString name = block.node.get("fullname");
            const QString narrow = QString(written)
                                       .replace("，", ", ")
                                       .replace(",  ", ", ")
                                       .replace(u'（', u'(')
                                       .replace(u'）', u')');
            if (written.endsWith(u':') || written.endsWith(u'：'))
                offerReplacement(
                    check.report(file.id, {block.range.end - 1, block.range.end},
                                 Tr::tr("A signature ends without a colon. With one, Sphinx cannot read it."),
                                 name),
                    {}, false);
            else if (narrow != written &&
                     (written.count(u'（') + written.count(u'）') + written.count(u'，') > 0))
                offerReplacement(
                    check.report(
                        file.id, block.range,
                        Tr::tr("This signature has full-width punctuation, which Python does not take."),
                        name),
                    narrow, false);
            else if (!hasBalancedBrackets(written))
                check.report(file.id, block.range, Tr::tr("The brackets of this signature do not match."),
                             name);
            else if (const Index self = written.indexOf(u"(self, "); self >= 0)
                check
                    .report(file.id, {block.range.begin + self + 1, block.range.begin + self + 5},
                            Tr::tr("Callers do not pass “self”, so a signature leaves it out."), name)
                    .severity = Severity::Info;
        }
    }
}

} // namespace

Rule signatureSyntax() {
    return {
        "signature-syntax",
        Severity::Warning,
        checkSignatureSyntax,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A signature has unbalanced brackets, full-width punctuation or a colon at its end, so Sphinx cannot read it and nothing can link to it."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip():\n", "():", "()"},
        Rule::RepairsMarkup};
}

} // namespace diglot::rules
