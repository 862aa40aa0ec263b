#include "features/translating/lookup_dialog.h"

#include "features/translating/memory_commands.h"
#include "look/controls.h"
#include "panels/translation_html.h"
#include "text/paths.h"
#include "workspace/translating/block_in_hand.h"
#include "workspace/translating/suggestions.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QTextBrowser>

namespace diglot {
namespace {

QString usesHtml(const QList<WordUse>& uses) {
    constexpr Index mostShown = 100;
    if (uses.isEmpty())
        return mutedHtml(Tr::tr("No translated text has these words."));
    QString html =
        mutedHtml(uses.size() > mostShown
                      ? Tr::tr("Places: %1. The shortest %2 are shown.").arg(uses.size()).arg(mostShown)
                      : Tr::tr("Places: %1.").arg(uses.size())) +
        "<table width='100%' cellspacing='0' cellpadding='5'>";
    for (Index number = 0; number < std::min(uses.size(), mostShown); ++number) {
        const auto& [pair, language, places] = uses[number];
        const QString name = fileNameOf(pair.page);
        html +=
            (number % 2 == 0 ? QString("<tr bgcolor='" + colourOf(Tone::Tint).name() + "'>") : u"<tr>"_s) +
            "<td width='42%'>" + markedHtml(pair.text[language], places) + "</td><td width='42%'>" +
            markedHtml(onOneLine(pair.text[otherLanguage(language)])) + "</td><td>" +
            (pair.documents[language].isEmpty() ? mutedHtml(name) : linkHtml(u"use:%1"_s.arg(number), name)) +
            "</td></tr>";
    }
    return html + "</table>";
}

class LookupDialog : public QDialog {
public:
    LookupDialog(QWidget* parent, TranslationMemory memory, const QString& words)
        : QDialog(parent), memory_(std::move(memory)),
          job_(BackgroundJob::Urgency::Project, [this] { return prepareSearch(); }) {
        setWindowTitle(Tr::tr("Look Up Translations"));
        resize(980, 560);
        view_->setAccessibleName(Tr::tr("Translated elsewhere"));
        view_->setOpenLinks(false);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(field_);
        layout->addWidget(view_);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(field_, &QLineEdit::textChanged, &job_, &BackgroundJob::request);
        connect(view_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            chosen = uses_.value(link.path().toInt());
            accept();
        });
        field_->setText(words);
        field_->selectAll();
    }

    WordUse chosen;

private:
    BackgroundJob::Work prepareSearch() {
        return [this, memory = memory_, words = field_->text().trimmed()](const Progress&) {
            return [this, words, uses = usesOfWords(memory, words)] {
                uses_ = uses;
                view_->setHtml(words.isEmpty() ? QString() : usesHtml(uses));
            };
        };
    }

    const TranslationMemory memory_;
    QLineEdit* field_ = newField(Tr::tr("Words in either language"));
    QTextBrowser* view_ = new QTextBrowser;
    QList<WordUse> uses_;
    BackgroundJob job_;
};

} // namespace

void lookUpTranslations(Workbench& window) {
    constexpr Index longestWords = 80;
    const DocumentEditor* editor = window.tabs().current() ? window.activeEditor() : nullptr;
    const QString selected = editor ? editor->textCursor().selectedText().simplified() : QString();
    const auto survey = currentSurvey(window);
    if (!survey)
        return;
    LookupDialog dialog(window.widget(), survey->memory,
                        selected.size() <= longestWords ? selected : QString());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Language other = otherLanguage(dialog.chosen.language);
    const Index offset = dialog.chosen.pair.offsets[other];
    window.tabs().openProblem({{{}, {}, dialog.chosen.pair.documents[other], {offset, offset}}});
}

} // namespace diglot
