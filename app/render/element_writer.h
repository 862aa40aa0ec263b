#pragma once

#include "render/safe_urls.h"

namespace diglot {

struct RenderSettings {
    const Project& project;
    const Tree& tree;
    Language language;
    const LinkPolicy& links;
    bool marksSources;
    /// How many sets of tabs were written so far. Each needs a name of its own.
    mutable int tabSets = 0;
};

/// ` name="value"`, escaped; nothing for an empty value.
QString htmlAttribute(const char* name, const QString& value);

/// Writes the HTML of one block. Code, API descriptions, panels and text with a caveat each have a file of
/// their own.
class ElementWriter {
public:
    explicit ElementWriter(const RenderSettings& settings);

    void write(const Node& node);
    void writeHeading(const Node& section, int level);
    void writeSignatures(const Node& object);
    /// Sanitized as a whole if any of it was authored as HTML.
    HtmlBlock finish();

private:
    void open(QStringView tag, const Node& node, const QString& classes = {}, const QString& attributes = {});
    void close(QStringView tag);
    void writeContent(const Node& node);
    void writeAs(QStringView tag, const Node& node, const QString& classes = {},
                 const QString& attributes = {});
    void writeLabel(QStringView tag, QStringView classes, const QString& text);
    QString urlAttribute(const char* name, const QString& url);

    void writeLink(const Node& node, const QString& classes = {});
    void writeImage(const Node& node);
    void writeCode(const Node& node);
    void writeAdmonition(const Node& node);
    void writeTable(const Node& node);
    /// `text` is all that follows the name in the signature.
    void writeArguments(const QString& text, const Node& signature);
    /// Links the names for which `owner` holds a reference.
    void writeType(const QString& type, const Node& owner);
    void writeDocSection(const Node& node);
    void writeParameter(const Node& node);
    void writeUnknown(const Node& node);
    void writeUnread(const Node& message);
    void writeCondition(QStringView tag, const Node& node);
    void writeConditional(const Node& node);
    void writeListItem(const Node& item);
    void writeTabs(const Node& set);
    void writeDropdown(const Node& node);
    void writePanel(const Node& node);

    const RenderSettings& settings_;
    SafeUrls urls_;
    HtmlBlock block_;
    /// The attributes that we wrote ourselves, by the number that stands for each until `finish`.
    QStringList ownUrls_;
    std::optional<QString> authoredIn_;
    bool inTableHead_ = false;
};

} // namespace diglot
