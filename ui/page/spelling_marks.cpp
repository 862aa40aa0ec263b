#include "page/spelling_marks.h"

#include "page/page_view.h"
#include "workspace/spelling.h"

#include <QMutex>
#include <Sonnet/Speller>

namespace diglot {
namespace {

/// Sonnet is not safe for two threads at once, and takes too long to load on the UI thread.
class Dictionary {
public:
    static Dictionary& shared() {
        // Never destroyed, since Sonnet unloads its plug-ins in no fixed order at exit.
        static auto* const dictionary = new Dictionary;
        return *dictionary;
    }

    bool isMissing() const { return isMissing_; }
    bool knows(QString word) {
        const QMutexLocker lock(&mutex_);
        word.replace(u'’', u'\'');
        if (!known_.contains(word))
            known_.insert(word, speller_.isCorrect(word));
        return known_[word];
    }
    QStringList suggest(const QString& word) {
        const QMutexLocker lock(&mutex_);
        return speller_.suggest(word);
    }

private:
    QMutex mutex_;
    Sonnet::Speller speller_{"en_US"};
    const bool isMissing_ = !speller_.isValid();
    QHash<QString, bool> known_;
};

Result<QList<Range>> misspelled(const Project& project, const PageReading& page, const DocumentId& id,
                                const QString& text) {
    QList<Range> words = wordsToSpell(page).value(id);
    if (words.isEmpty())
        return words;
    const auto accepted = acceptedWords(project);
    if (!accepted)
        return accepted.failure();
    if (Dictionary::shared().isMissing())
        return Failure{{}, Tr::tr("There is no English dictionary. Install hunspell-en-us.")};
    words.removeIf([&](Range range) {
        static const QRegularExpression possessive("['’]s$");
        const QString word = range.of(text).toString();
        return accepted->contains(word.toLower().remove(possessive)) || Dictionary::shared().knows(word);
    });
    return words;
}

} // namespace

SpellingMarks::SpellingMarks(PageView* view)
    : QObject(view), view_(view), job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {}

void SpellingMarks::setEnabled(bool isEnabled) {
    isEnabled_ = isEnabled;
    refresh();
}

BackgroundJob::Work SpellingMarks::prepare() {
    const QPointer editor = view_->pane(Language::English).editor();
    if (!editor || !view_->examiner().isCurrent())
        return [](const Progress&) { return [] {}; };
    const Document& source = editor->source();
    return [this, editor, project = source.project(), id = source.id(),
            page = isEnabled_ ? view_->examiner().report().reading : PageReading(),
            text = source.text()](const Progress&) {
        return [this, editor, text, words = misspelled(project, page, id, text)] {
            if (!words && std::exchange(failure_, words.failure().message()) != words.failure().message())
                emit failed(failure_);
            if (!editor || editor->source().text() != text)
                return;
            QTextCharFormat format;
            format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            format.setUnderlineColor(QColor(0x2F, 0x7B, 0xE0));
            editor->setLayer(DocumentEditor::Layer::Spelling, words ? *words : QList<Range>(), format);
        };
    };
}

void SpellingMarks::offerCorrections(DocumentEditor& editor, QMenu& menu) {
    constexpr Index mostSuggestions = 5;
    const QList<Range> marked = editor.rangesOf(DocumentEditor::Layer::Spelling);
    const auto found = std::ranges::find_if(marked, [&editor](Range range) {
        return !range.isEmpty() && range.touches(editor.textCursor().position());
    });
    if (found == marked.end() || editor.isReadOnly())
        return;
    const QString word = found->of(editor.source().text()).toString();
    for (const QString& correction : Dictionary::shared().suggest(word).mid(0, mostSuggestions))
        menu.addAction(correction, &editor, [&editor, range = *found, correction] {
            editor.rewrite(Rewrite::typing(range, correction));
        });
    menu.addAction(Tr::tr("Add “%1” to the Project's Words").arg(word), &editor, [this, &editor, word] {
        if (const auto added = acceptWord(editor.source().project().files, word); !added)
            showFailure(view_, Tr::tr("Could not save."), added.failure());
        refresh();
    });
}

} // namespace diglot
