#include "assist/api/signature_sync.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

void compareAnnotations(Check& check, const EntryReading& entry) {
    const auto bare = [](QString annotation) {
        return annotation.remove(u' ').remove(u'"').remove(u'\'').remove("typing.");
    };
    const Description& described = entry.described.chinese;
    for (const python::Parameter& written : python::readSignature(entry.entry.signature).parameters) {
        const auto real = std::ranges::find(entry.code->parameters, written.name, &python::Parameter::name);
        if (real == entry.code->parameters.end() || written.annotation.isEmpty() ||
            real->annotation.isEmpty() || bare(written.annotation) == bare(real->annotation))
            continue;
        Problem& problem =
            check.report(described.document, described.blocks.first().range,
                         Tr::tr("“%1” is annotated as %2 here, but as %3 in the code.")
                             .arg(written.name, excerpt(written.annotation), excerpt(real->annotation)),
                         entry.entry.name);
        if (const Changes changes = syncedSignature(check.project.settings, entry); !changes.isEmpty())
            problem.fixes.append({Tr::tr("Rewrite the signature from the code"), changes});
    }
}

void checkSignatureAnnotations(Check& check) {
    const auto isAnnotated = [](const python::Signature& signature) {
        return signature.withoutAnnotations().parameters != signature.parameters;
    };
    for (const EntryReading& entry : check.page.entries) {
        const Description& described = entry.described.chinese;
        const bool isWritten =
            !described.blocks.isEmpty() && isAnnotated(python::readSignature(entry.entry.signature));
        if (isWritten && entry.code)
            compareAnnotations(check, entry);
        // Only an object that has annotations shows what the project does with them.
        if (described.blocks.isEmpty() ||
            (entry.code ? !isWritten && !isAnnotated(*entry.code)
                        : entry.signature().value_or(python::Signature()).parameters.isEmpty()))
            continue;
        if (check.otherwiseUsual("signature-annotations", isWritten ? "written" : "omitted").isEmpty() ||
            (!isWritten && !entry.code))
            continue;
        Problem& problem = check.report(
            described.document, described.blocks.first().range,
            isWritten ? Tr::tr("This project leaves annotations out of its signatures.")
                      : Tr::tr("This project copies the code's annotations into its signatures."),
            entry.entry.name);
        if (const Changes changes = syncedSignature(check.project.settings, entry); !changes.isEmpty())
            problem.fixes.append({Tr::tr("Rewrite the signature from the code"), changes});
    }
}

} // namespace

Rule signatureAnnotations() {
    return {
        "signature-annotations",
        Severity::Info,
        checkSignatureAnnotations,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A Chinese signature has annotations where the project omits them, lacks them where the project writes them, or has others than the code."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(low: float)\n", ": float", ""},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
