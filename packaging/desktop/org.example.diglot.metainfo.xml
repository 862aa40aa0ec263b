<?xml version="1.0" encoding="UTF-8"?>
<!-- Diglot has no licence, homepage or domain yet. So none is named, and the ID is under a reserved domain. -->
<component type="desktop-application">
  <id>org.example.diglot</id>
  <name>Diglot</name>
  <summary>Write documentation in Chinese and English</summary>
  <summary xml:lang="zh-CN">对照编写中英文文档</summary>
  <description>
    <p>
      Diglot edits reStructuredText, Markdown and Python docstrings in both languages side by side, with a live
      preview. It shows where the two languages and the code disagree, keeps comments and approvals in git, and
      exports the approved pages as a site or a PDF.
    </p>
    <p xml:lang="zh-CN">Diglot 可以中英对照地编辑 reStructuredText、Markdown 和 Python 文档字符串，并实时预览。它会指出两种语言与代码之间不一致的地方，把评论和审核记录保存在 git 中，还能把审核通过的页面导出为网站或 PDF。</p>
  </description>
  <launchable type="desktop-id">diglot.desktop</launchable>
  <provides>
    <binary>diglot</binary>
    <mediatype>text/x-rst</mediatype>
    <mediatype>text/markdown</mediatype>
    <mediatype>text/x-python</mediatype>
    <mediatype>text/x-python3</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
