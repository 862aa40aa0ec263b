#pragma once

#include <QLatin1StringView>

// One list gives both the enumerators and the element names, which are docutils' where it has the element.
// clang-format off
#define DIGLOT_NODE_KINDS(X) \
    X(Text, "#text") X(Document, "document") X(Section, "section") X(Title, "title") X(Subtitle, "subtitle") \
    X(Transition, "transition") X(Paragraph, "paragraph") X(BlockQuote, "block_quote") \
    X(Attribution, "attribution") X(LiteralBlock, "literal_block") X(DoctestBlock, "doctest_block") \
    X(LineBlock, "line_block") X(Line, "line") X(MathBlock, "math_block") X(Raw, "raw") X(Comment, "comment") \
    X(BulletList, "bullet_list") X(EnumeratedList, "enumerated_list") X(ListItem, "list_item") \
    X(DefinitionList, "definition_list") X(DefinitionListItem, "definition_list_item") X(Term, "term") \
    X(Classifier, "classifier") X(Definition, "definition") X(FieldList, "field_list") X(Field, "field") \
    X(FieldName, "field_name") X(FieldBody, "field_body") X(OptionList, "option_list") \
    X(OptionListItem, "option_list_item") X(OptionGroup, "option_group") X(Option, "option") \
    X(OptionString, "option_string") X(OptionArgument, "option_argument") X(Description, "description") \
    X(Table, "table") X(TableGroup, "tgroup") X(ColumnSpec, "colspec") X(TableHead, "thead") \
    X(TableBody, "tbody") X(Row, "row") X(Cell, "entry") X(Footnote, "footnote") X(Citation, "citation") \
    X(Label, "label") X(Target, "target") X(SubstitutionDefinition, "substitution_definition") \
    X(Admonition, "admonition") X(Image, "image") X(Figure, "figure") X(Caption, "caption") X(Legend, "legend") \
    X(Topic, "topic") X(Sidebar, "sidebar") X(Rubric, "rubric") X(Compound, "compound") \
    X(Container, "container") X(Decoration, "decoration") X(Header, "header") X(Footer, "footer") \
    X(Meta, "meta") X(Pending, "pending") X(SystemMessage, "system_message") \
    X(Emphasis, "emphasis") X(Strong, "strong") X(Literal, "literal") X(Math, "math") X(Inline, "inline") \
    X(Subscript, "subscript") X(Superscript, "superscript") X(TitleReference, "title_reference") \
    X(Abbreviation, "abbreviation") X(Acronym, "acronym") X(Reference, "reference") \
    X(FootnoteReference, "footnote_reference") X(CitationReference, "citation_reference") \
    X(SubstitutionReference, "substitution_reference") X(Problematic, "problematic") \
    X(Strikethrough, "strikethrough") X(LineBreak, "line_break") \
    X(CrossReference, "pending_xref") X(Toctree, "toctree") X(ListedName, "listed_name") X(Object, "desc") \
    X(Signature, "desc_signature") X(ObjectBody, "desc_content") X(Autodoc, "autodoc") \
    X(Autosummary, "autosummary") X(CopiedExample, "copy_from") X(Unknown, "unknown_directive") \
    X(DocSection, "doc_section") X(Parameter, "parameter") X(TabSet, "tab_set") X(Tab, "tab") \
    X(Dropdown, "dropdown") X(Conditional, "only") X(FrontMatter, "front_matter")
// clang-format on

namespace diglot {

enum class Kind : quint8 {
#define DIGLOT_ENUMERATOR(kind, name) kind,
    DIGLOT_NODE_KINDS(DIGLOT_ENUMERATOR)
#undef DIGLOT_ENUMERATOR
};

inline QLatin1StringView elementName(Kind kind) {
#define DIGLOT_NAME(kind, name) name,
    static constexpr const char* names[] = {DIGLOT_NODE_KINDS(DIGLOT_NAME)};
#undef DIGLOT_NAME
    return QLatin1StringView(names[int(kind)]);
}

} // namespace diglot
