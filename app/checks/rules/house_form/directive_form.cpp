#include "checks/check.h"
#include "text/line_index.h"

namespace diglot::rules {
namespace {

void checkMethodOptions(Check& check, const EntryReading& entry, Range directive) {
    const Description& described = entry.described.chinese;
    const QString head = described.text.mid(directive.begin, 2000).section("\n\n", 0, 0);
    for (const QString& decorator : {u"staticmethod"_s, u"classmethod"_s, u"abstractmethod"_s}) {
        if (entry.symbol.definition->hasDecorator(decorator) &&
            check.otherwiseUsual("method-options", head.contains(decorator + u':') ? "written" : "omitted") ==
                u"written")
            check.report(described.document, directive,
                         Tr::tr("This project marks such a method with the option “:%1:”.").arg(decorator),
                         entry.entry.name);
    }
}

void checkDirectiveForm(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        const Description& described = entry.described.chinese;
        if (described.blocks.isEmpty() || entry.entry.isHeading)
            continue;
        const Block& signature = described.blocks.first();
        const Range directive{signature.whole.begin, std::max(signature.whole.begin, signature.range.begin)};
        const QStringView written = directive.of(described.text);
        const QStringView below =
            lineAt(described.text,
                   std::min(lineAt(described.text, signature.range.end).end + 1, described.text.size()))
                .of(described.text);
        const bool hasOption = below.contains(u":property:");
        const auto report = [&](const QString& message) -> Problem& {
            return check.report(described.document, directive, message, entry.entry.name);
        };
        if (const bool isDirective = written.contains(u"property::"); isDirective || hasOption) {
            if (!check.otherwiseUsual("property", isDirective ? "directive" : "option").isEmpty())
                report(
                    isDirective
                        ? Tr::tr(
                              "This project writes a property as “py:method” with the option “:property:”.")
                        : Tr::tr("This project writes a property as “py:property”."));
        }
        if (entry.symbol)
            checkMethodOptions(check, entry, directive);
        using python::Definition;
        const Definition::Kind kind = entry.symbol ? entry.symbol.definition->kind : Definition::Variable;
        if (kind == Definition::Property && written.contains(u"method::") && !hasOption)
            report(Tr::tr("%1 is a property, but the page shows it as a method.")
                       .arg(entry.entry.name.section(u'.', -1)))
                .severity = Severity::Warning;
        else if (kind == Definition::Method && hasOption && entry.symbol.definition->decorators.isEmpty())
            report(Tr::tr("%1 is a method, but the page shows it as a property.")
                       .arg(entry.entry.name.section(u'.', -1)))
                .severity = Severity::Warning;
        else if ((kind == Definition::Class && written.contains(u"function::")) ||
                 (kind == Definition::Function && written.contains(u"class::")))
            report(kind == Definition::Class ? Tr::tr("This is a class in the code, but a function here.")
                                             : Tr::tr("This is a function in the code, but a class here."));
    }
}

} // namespace

Rule directiveForm() {
    return {
        "directive-form",
        Severity::Info,
        checkDirectiveForm,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An entry's directive is not of its object's kind, or a property or static method is not written as the project writes them."),
        {"//- gate_cn.rst\n.. py:function:: pkg.Gate()\n//- pkg/__init__.py\nclass Gate:\n    pass\n",
         "py:function", "py:class"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
