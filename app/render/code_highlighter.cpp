#include "render/code_highlighter.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QCache>
#include <QMetaEnum>

namespace diglot {
namespace {

using namespace KSyntaxHighlighting;

// Some definitions backtrack badly on very long lines, which are data rather than code anyway.
constexpr Index longestColouredLine = 4000;

class Highlighter : public AbstractHighlighter {
public:
    QList<CodeSpan> highlight(const QString& code, const QString& language) {
        const std::pair key{language, code};
        if (const auto* known = cache_.object(key))
            return *known;
        const Definition definition = definitionFor(language);
        if (!definition.isValid())
            return {};
        setDefinition(definition);
        const bool isSession =
            definition.name() == u"Python" && (code.trimmed().startsWith(u">>>") || language == u"pycon");
        State state;
        spans_.clear();
        for (const QStringView line : QStringView(code).tokenize(u'\n')) {
            lineStart_ = line.data() - code.data();
            const bool hasPrompt =
                isSession && (line.trimmed().startsWith(u">>>") || line.trimmed().startsWith(u"... "));
            const Index promptEnd = hasPrompt   ? line.indexOf(line.trimmed()[0]) + 3
                                    : isSession ? line.size()
                                                : 0;
            if (promptEnd > 0)
                spans_.append({{lineStart_, lineStart_ + promptEnd}, Theme::Comment});
            lineStart_ += promptEnd;
            if (line.size() < longestColouredLine && (hasPrompt || !isSession))
                state = highlightLine(line.sliced(promptEnd), state);
        }
        cache_.insert(key, new QList<CodeSpan>(spans_), code.size() + 64);
        return spans_;
    }

protected:
    void applyFormat(int offset, int length, const Format& format) override {
        if (length > 0 && format.textStyle() != Theme::Normal)
            spans_.append({{lineStart_ + offset, lineStart_ + offset + length}, format.textStyle()});
    }

private:
    Definition definitionFor(const QString& language) {
        static const QHash<QString, QString> aliases{{"", "Python"},
                                                     {"default", "Python"},
                                                     {"python3", "Python"},
                                                     {"py3", "Python"},
                                                     {"pycon", "Python"},
                                                     {"ipython", "Python"},
                                                     {"ipython3", "Python"},
                                                     {"shell", "Bash"},
                                                     {"sh", "Bash"},
                                                     {"console", "Bash"},
                                                     {"cuda", "C++"},
                                                     {"cpp", "C++"},
                                                     {"text", "-"},
                                                     {"none", "-"},
                                                     {"txt", "-"},
                                                     {"plain", "-"},
                                                     {"plaintext", "-"},
                                                     {"zsh", "Bash"},
                                                     {"jsonc", "JSON"},
                                                     {"json5", "JSON"},
                                                     {"vue", "HTML"},
                                                     {"vue-html", "HTML"},
                                                     {"go-html-template", "HTML"},
                                                     {"mdx", "Markdown"},
                                                     {"golang", "Go"},
                                                     {"docker", "Dockerfile"},
                                                     {"csharp", "C#"}};
        if (!definitions_.contains(language)) {
            // Loading the definitions takes a while, and many pages have no code.
            if (!repository_)
                repository_ = std::make_unique<Repository>();
            const QString name = aliases.value(language, language);
            const Definition named = repository_->definitionForName(name);
            definitions_.insert(language,
                                named.isValid() ? named : repository_->definitionForFileName("code." + name));
        }
        return definitions_[language];
    }

    std::unique_ptr<Repository> repository_;
    QHash<QString, Definition> definitions_;
    QCache<std::pair<QString, QString>, QList<CodeSpan>> cache_{2 << 20};
    QList<CodeSpan> spans_;
    Index lineStart_ = 0;
};

} // namespace

QList<CodeSpan> highlightCode(const QString& code, const QString& language) {
    // A repository has caches without locks, so each thread has its own.
    thread_local Highlighter highlighter;
    return highlighter.highlight(code, language.toLower());
}

QString styleClass(int style) {
    return "hl-" + QString::fromLatin1(QMetaEnum::fromType<Theme::TextStyle>().valueToKey(style)).toLower();
}

} // namespace diglot
