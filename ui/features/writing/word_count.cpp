#include "features/writing/word_count.h"

#include "bilingual/block_content.h"
#include "page/page_tabs.h"

#include <QLabel>

namespace diglot {
namespace {

Index countWords(const QString& text) {
    static const QRegularExpression word(R"([A-Za-z\d]+(?:['’._-][A-Za-z\d]+)*)");
    Index count = 0;
    for (auto matches = word.globalMatch(text); matches.hasNext(); matches.next())
        ++count;
    return count;
}

QString countsOf(const PageReading& page) {
    Index characters = 0;
    Index words = 0;
    for (const Reading* reading : page.documents()) {
        visit(reading->tree.root, [&](const Node& node) {
            if (node.kind != Kind::Text)
                return;
            if (reading->language == Language::Chinese)
                characters += countHan(node.text);
            else
                words += countWords(node.text);
        });
    }
    return Tr::tr("Chinese characters: %1 · English words: %2").arg(characters).arg(words);
}

} // namespace

QWidget* newWordCount(const PageTabs& tabs) {
    auto* label = new QLabel;
    label->setObjectName("wordCount");
    label->setForegroundRole(QPalette::PlaceholderText);
    const PageExaminer& examiner = tabs.view().examiner();
    QObject::connect(&examiner, &PageExaminer::examined, label,
                     [label, &examiner] { label->setText(countsOf(examiner.report().reading)); });
    QObject::connect(&tabs, &PageTabs::currentChanged, label,
                     [label, &tabs] { label->setVisible(tabs.current() != nullptr); });
    return label;
}

} // namespace diglot
