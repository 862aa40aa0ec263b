#pragma once

#include "markup/rst/block_parser.h"

#include <QMap>

namespace diglot::rst {

class Directive;

struct DirectiveSpec {
    enum Arguments : quint8 { NoArgument, OptionalArgument, RequiredArgument };
    enum Content : quint8 { NoContent, OptionalContent, RequiredContent };

    Nodes (*build)(Directive&);
    Arguments arguments;
    Content content;
    /// The option names, between spaces; "*" accepts any.
    const char* options = "";
    /// Those that only MyST adds.
    const char* markdownOptions = "";
};

/// In a QHash, `table[a] = table[b]` would read what the insertion has just moved.
using DirectiveTable = QMap<QString, DirectiveSpec>;

void addBodyDirectives(DirectiveTable& table);
void addImageDirectives(DirectiveTable& table);
void addTableDirectives(DirectiveTable& table);
void addDocumentDirectives(DirectiveTable& table);
void addIncludeDirectives(DirectiveTable& table);
void addSphinxDirectives(DirectiveTable& table);
void addSphinxCodeDirectives(DirectiveTable& table);
void addObjectDirectives(DirectiveTable& table);
void addDesignDirectives(DirectiveTable& table);
void addConditionalDirectives(DirectiveTable& table);

/// Builds a directive that is in no table.
Nodes unknownDirective(Directive& directive);
/// Divides a line such as ":tag: text", as Espressif's lists and toctrees have them. The condition is empty,
/// and the line whole, unless `isCondition` agrees.
std::pair<QString, Line> splitCondition(Context& context, const Line& line,
                                        bool (*isCondition)(QStringView name, QStringView rest));

/// All that are known with Sphinx.
const DirectiveTable& sphinxDirectives();

/// One use of a directive, divided into argument, options and content.
class Directive {
public:
    Directive(Context& context, const QString& name, Place place, const Source& source);

    /// `block` is all that follows "name::" in reST.
    Nodes run(const Lines& block);
    /// In a Markdown fence the argument is on the fence's line, and the content is Markdown.
    Nodes runFenced(const Line& argumentLine, const Lines& block);

    QString argument() const { return textOf(argumentLines).trimmed(); }
    bool has(const char* option) const { return options.contains(QLatin1StringView(option)); }
    QString option(const char* name) const;

    /// A node for the whole directive, with the `class` and `name` options applied.
    Node element(Kind kind, const QString& text = {}) const;
    void readContent(Node& parent, Titles titles = Titles::Forbidden) const {
        readBlocks(content, parent, titles);
    }
    void readBlocks(const Lines& lines, Node& parent, Titles titles = Titles::Forbidden) const;
    Node readInline(Kind kind, const Lines& lines, Nodes& messages) const;
    /// Reports why the directive cannot be used, and returns what stands in its place.
    Nodes fail(const QString& message, Level level = Level::Error) const;
    Nodes failOption(const char* option) const;
    /// Gives a message the directive's source, which the page then shows in its place.
    Node keptAsWritten(Node message) const;

    Context& context;
    const QString name;
    Place place;
    const Source& source;
    Lines argumentLines;
    Lines optionLines;
    QMap<QString, Lines> options;
    Lines content;
    bool isMarkdown = false;
    /// Whether it stands within another element, where a title could not.
    bool isNested = false;
    /// That of the block which it stands in. Null in Markdown.
    const BlockParser* parser = nullptr;
    /// The definition that this directive fills, if it stands in one.
    Node* substitution = nullptr;
    /// Set by `include`: lines to be read in the directive's place.
    Lines linesToInclude;

private:
    const DirectiveSpec* findSpec() const;
    QString readOptions(const DirectiveSpec& spec);
    Nodes build(const DirectiveSpec& spec);

    const Place marker_;
    /// All that follows its name.
    Lines written_;
};

/// As `Directive::fail`. What stands in its place has the file's path as `missing`.
Nodes failToRead(const Directive& directive, const Failure& failure, Level level);

/// Class names as identifiers: lower-case ASCII words joined by hyphens.
QString classNames(const QString& text);

} // namespace diglot::rst
