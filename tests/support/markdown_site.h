#pragma once

namespace diglot::test {

/// A MkDocs site with a suffix for Chinese, for `Folder`. It has no first page, so that a test can add one.
inline constexpr const char* markdownSite = R"(//- mkdocs.yml
nav:
  - index.md
  - Use:
      - Basics:
          - Begin: use/start.md
      - use/more.md
markdown_extensions: [admonition, attr_list, pymdownx.snippets]
plugins:
  - i18n:
      languages:
        - {locale: en, default: true}
        - {locale: zh, nav_translations: {Use: 使用, Begin: 起步}}
//- docs/use/start.md
# Start

## Options

## Limits
//- docs/use/start.zh.md
# 开始

## 选项 {#xuanxiang}

## 限制 {#xianzhi}
//- docs/use/more.md
# More
//- docs/table.csv
a,b
)";

} // namespace diglot::test
