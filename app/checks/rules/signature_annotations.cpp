#include "assist/signature_sync.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkSignatureAnnotations(Check& check) {
    const auto isAnnotated = [](const python::Signature& signature) {
        return signature.withoutAnnotations().parameters != signature.parameters;
    };
    for (const EntryReading& entry : check.page.entries) {
        const Description& described = entry.described.chinese;
        const bool isWritten =
            !described.blocks.isEmpty() && isAnnotated(python::readSignature(entry.entry.signature));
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
        if (const Changes changes = syncedSignature(check.project, entry); !changes.isEmpty())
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
            "A Chinese signature has annotations where the project omits them, or lacks them where the project writes them."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(low: float)\n", ": float", ""},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
