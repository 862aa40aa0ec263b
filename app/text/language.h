#pragma once

#include "text/tr.h"

#include <array>

namespace diglot {

enum class Language : quint8 { Chinese, English };

inline constexpr std::array bothLanguages{Language::Chinese, Language::English};

inline Language otherLanguage(Language language) {
    return language == Language::Chinese ? Language::English : Language::Chinese;
}

/// The key of a language in JSON, settings and exported paths.
inline QString languageCode(Language language) {
    return language == Language::Chinese ? "zh" : "en";
}

/// The name that a language has for itself, the same in every interface language.
inline QString nativeName(Language language) {
    return language == Language::Chinese ? "中文" : "English";
}

template <typename T>
struct PerLanguage {
    T chinese{};
    T english{};

    T& operator[](Language language) { return language == Language::Chinese ? chinese : english; }
    const T& operator[](Language language) const { return language == Language::Chinese ? chinese : english; }
    bool operator==(const PerLanguage&) const = default;
};

} // namespace diglot
