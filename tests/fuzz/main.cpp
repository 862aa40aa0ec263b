// The entry of `diglot-fuzz`. libFuzzer supplies `main`, and DIGLOT_FUZZ_TARGET names the reader.

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    using namespace diglot::test;
    static const FuzzTarget target = fuzzTargets().value(qEnvironmentVariable("DIGLOT_FUZZ_TARGET"));
    if (!target)
        qFatal("Set DIGLOT_FUZZ_TARGET to one of: %s", qPrintable(fuzzTargets().keys().join(", ")));
    if (const QString fault = target(fuzzedText({bytes, qsizetype(size)})); !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}
