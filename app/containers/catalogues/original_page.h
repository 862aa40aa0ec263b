#pragma once

#include "markup/messages/message_reader.h"
#include "text/language.h"

namespace diglot {

/// A piece of a page that Sphinx looks up in a catalogue.
struct Message {
    QString id;
    MessageForm form = MessageForm::Paragraph;
    /// Where it stands in the page's `text`.
    Range range;
    /// For its `#:` comment, from the folder of the site's pages.
    QString location;
    /// Whether it has words that a reader of each language needs translated.
    PerLanguage<bool> isForeignTo;
    /// What stood in its place when its file was last saved, if that was another message.
    QString earlier;
};

/// A page as its translators see it: one text, with what it includes and its docstrings in their places, and
/// each message in one piece.
struct OriginalPage {
    /// From `at` on, the text is that of one of the tree's documents from `source` on. -1 is for no document.
    struct Stretch {
        Index at;
        int document;
        Index source;
    };

    /// Lays out a tree that was read with `keepsMessages`. `texts` are those of its documents, by their
    /// numbers. `locate` gives a message's `location` from where it was written.
    static OriginalPage of(Tree tree, const QHash<int, QString>& texts, const QStringList& additionalTargets,
                           const std::function<QString(int document, Index line)>& locate);

    /// Where an offset of the text was written.
    Place originOf(Index offset) const;

    QString text;
    /// Its places are in `text`. The node of each message has its number as `message`.
    Tree tree;
    /// In the order of the text.
    QList<Message> messages;
    QList<Stretch> stretches;
    /// Those of the tree's documents.
    QHash<int, QString> sources;

    /// Sphinx's messages for what Diglot shows in its own way, such as the label "Parameters".
    QList<Message> labels;
    /// The page's own file, as a location names it.
    QString location;
    /// What most catalogues put before a location, and whether they have any.
    QString locationPrefix;
    bool notesLocations = true;
    /// The API objects whose docstrings it has in full.
    QSet<QString> objects;
    /// Whether the build may put messages on it that Diglot cannot derive.
    bool hasUnseenText = false;
};

} // namespace diglot
