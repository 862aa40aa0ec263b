#include "shell/word_count.h"

#include "bilingual/block_content.h"
#include "page/page_tabs.h"

#include <QLabel>

namespace diglot {
namespace {

QString countsOf(const PageReading& page) {
    static const QRegularExpression word(R"([A-Za-z\d]+(?:['’._-][A-Za-z\d]+)*)");
    Index characters = 0;
    Index words = 0;
    for (const Reading* reading : page.documents()) {
        visit(reading->tree.root, [&](const Node& node) {
            if (node.kind != Kind::Text)
                return;
            characters += reading->language == Language::Chinese ? countHan(node.text) : 0;
            words += reading->language == Language::English
                         ? QString(node.text).replace(word, "\x01").count(u'\x01')
                         : 0;
        });
    }
    return Tr::tr("Chinese characters: %1 · English words: %2").arg(characters).arg(words);
}

} // namespace

QWidget* newWordCount(const PageTabs& tabs) {
    auto* label = new QLabel;
    label->setObjectName("wordCount");
    const PageExaminer& examiner = tabs.view().examiner();
    QObject::connect(&examiner, &PageExaminer::examined, label,
                     [label, &examiner] { label->setText(countsOf(examiner.report().reading)); });
    QObject::connect(&tabs, &PageTabs::currentChanged, label,
                     [label, &tabs] { label->setVisible(tabs.current() != nullptr); });
    return label;
}

} // namespace diglot
