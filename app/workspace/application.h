#pragma once

#include <QString>

namespace diglot {

/// `zh` or `en`. Without it the interface follows the system.
inline constexpr const char* languageSetting = "interface/language";

/// Names the application, and loads the translation for the system's language.
void setUpApplication();

/// Whether the program runs from a relocatable archive, and so has variables that other programs must not
/// get.
bool runsFromArchive();

/// A translatable text in Chinese, whatever the language of the interface.
QString inChinese(const char* source);

} // namespace diglot
