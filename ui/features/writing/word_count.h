#pragma once

class QWidget;

namespace diglot {

class PageTabs;

/// A label that counts the open page's Chinese characters and English words.
QWidget* newWordCount(const PageTabs& tabs);

} // namespace diglot
