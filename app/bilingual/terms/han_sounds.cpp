#include "bilingual/terms/han_sounds.h"

#include <unicode/translit.h>

#include <memory>
#include <mutex>

namespace diglot {

QString soundOf(const QString& han) {
    static std::mutex inUse;
    const std::lock_guard lock(inUse);
    static const std::unique_ptr<icu::Transliterator> toPinyin = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<icu::Transliterator>(
            icu::Transliterator::createInstance("Han-Latin", UTRANS_FORWARD, status));
    }();
    icu::UnicodeString text(QStringView(han).utf16(), int(han.size()));
    if (toPinyin)
        toPinyin->transliterate(text);
    return QStringView(text.getBuffer(), text.length())
        .toString()
        .normalized(QString::NormalizationForm_D)
        .removeIf([](QChar each) { return each.isMark(); });
}

} // namespace diglot
