<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>There is no directive “%1”.</source>
        <translation>没有“%1”这个指令。</translation>
    </message>
    <message>
        <source>Put a blank line between the options of “%1” and its content.</source>
        <translation>请在“%1”的选项与内容之间加一个空行。</translation>
    </message>
    <message>
        <source>“%1” has no option “%2”.</source>
        <translation>“%1”没有“%2”这个选项。</translation>
    </message>
    <message>
        <source>The option “%1” is given twice.</source>
        <translation>选项“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” needs an argument after its name.</source>
        <translation>“%1”的名称之后需要一个参数。</translation>
    </message>
    <message>
        <source>“%1” takes no content. Unindent the text below it.</source>
        <translation>“%1”不接受内容。请取消其下方文字的缩进。</translation>
    </message>
    <message>
        <source>“%1” is empty. Indent its content below it, after a blank line.</source>
        <translation>“%1”没有内容。请在其下方空一行，再缩进书写内容。</translation>
    </message>
    <message>
        <source>“%1” is not a valid value for the option “%2”.</source>
        <translation>“%1”不是选项“%2”的有效取值。</translation>
    </message>
    <message>
        <source>One language is missing</source>
        <translation>缺少一种语言</translation>
    </message>
    <message>
        <source>Not translated yet</source>
        <translation>尚未翻译</translation>
    </message>
    <message>
        <source>One language changed since the approval</source>
        <translation>审核通过后有一种语言发生了改动</translation>
    </message>
    <message>
        <source>Both languages are as approved</source>
        <translation>两种语言均与审核通过时一致</translation>
    </message>
    <message>
        <source>Both languages are present</source>
        <translation>两种语言齐全</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的取值只能是：%2。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
    <message>
        <source>Name the output folder with --out.</source>
        <translation>请用 --out 指定输出文件夹。</translation>
    </message>
    <message>
        <source>skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Write the approved pages as a static site.</source>
        <translation>把通过审核的页面导出为静态网站。</translation>
    </message>
    <message>
        <source>The output folder: new, empty, or holding an earlier export.</source>
        <translation>输出文件夹：可以是新的、空的，或只含此前导出内容的文件夹。</translation>
    </message>
    <message>
        <source>html (the default).</source>
        <translation>html（默认）。</translation>
    </message>
    <message>
        <source>Export every page, approved or not.</source>
        <translation>导出所有页面，无论是否通过审核。</translation>
    </message>
    <message>
        <source>The project has its settings already. Edit this file to change them.</source>
        <translation>项目已有设置。如需修改，请编辑此文件。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Write what was found about a project to its diglot.toml.</source>
        <translation>把识别出的项目设置写入 diglot.toml。</translation>
    </message>
    <message>
        <source>Usage: diglot-cli COMMAND [OPTION…]</source>
        <translation>用法：diglot-cli 命令 [选项…]</translation>
    </message>
    <message>
        <source>“diglot-cli COMMAND --help” describes a command.</source>
        <translation>运行“diglot-cli 命令 --help”可查看命令的说明。</translation>
    </message>
    <message>
        <source>Also read Python packages in this folder. May be repeated.</source>
        <translation>同时读取此文件夹中的 Python 包。可多次指定。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The command is written: %1</source>
        <translation>命令格式为：%1</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>This is a folder. Name a page or a docstring.</source>
        <translation>这是一个文件夹。请指定页面或文档字符串。</translation>
    </message>
    <message>
        <source>Diglot cannot read this kind of page.</source>
        <translation>Diglot 无法读取这类页面。</translation>
    </message>
    <message>
        <source>Print a page, or the docstring FILE.py::NAME.</source>
        <translation>输出一个页面，或文档字符串 FILE.py::NAME。</translation>
    </message>
    <message>
        <source>html (the default), or xml for the tree as it was read.</source>
        <translation>html（默认），或用 xml 输出解析得到的文档树。</translation>
    </message>
    <message>
        <source>sphinx (the default), or docutils for only what docutils knows.</source>
        <translation>sphinx（默认），或用 docutils 只识别 docutils 支持的标记。</translation>
    </message>
    <message>
        <source>There is no review action “%1”. Use submit, approve, request-changes or reset.</source>
        <translation>没有“%1”这个审核操作。请使用 submit、approve、request-changes 或 reset。</translation>
    </message>
    <message>
        <source>This is not a page of the project, nor the docstring of an entry on one.</source>
        <translation>这既不是项目中的页面，也不是页面中某个条目的文档字符串。</translation>
    </message>
    <message>
        <source>Record that a page was submitted, approved, sent back or reset.</source>
        <translation>记录页面的提交、通过、退回或重置。</translation>
    </message>
    <message>
        <source>The reviewer. By default, the name in git&apos;s configuration.</source>
        <translation>审核人。默认取 git 配置中的姓名。</translation>
    </message>
    <message>
        <source>List the pages with their languages and review state.</source>
        <translation>列出各页面及其语言和审核状态。</translation>
    </message>
    <message>
        <source>text (the default) or json.</source>
        <translation>text（默认）或 json。</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep, so it is left out.</source>
        <translation>此处嵌套超过 %1 层，已略去。</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep, so it is shown as plain text.</source>
        <translation>此处嵌套超过 %1 层，已按纯文本显示。</translation>
    </message>
    <message>
        <source>This line is indented less than the block above it. Line it up to continue that block, or put a blank line before it.</source>
        <translation>此行的缩进少于上方的块。如要接续该块，请与之对齐；否则请在前面加一个空行。</translation>
    </message>
    <message>
        <source>Files are not included here.</source>
        <translation>此处不引入文件。</translation>
    </message>
    <message>
        <source>The page includes more than %1 files or %2 MB.</source>
        <translation>页面引入的文件超过 %1 个或 %2 MB。</translation>
    </message>
    <message>
        <source>Put a blank line between “%1” and its code.</source>
        <translation>请在“%1”与代码之间加一个空行。</translation>
    </message>
    <message>
        <source>“%1” cannot be a class name.</source>
        <translation>“%1”不能用作类名。</translation>
    </message>
    <message>
        <source>“meta” must hold fields, such as “:keywords: text”.</source>
        <translation>“meta”的内容必须是字段，例如“:keywords: 文本”。</translation>
    </message>
    <message>
        <source>A role is declared as “name” or “name(base)”.</source>
        <translation>角色应声明为“name”或“name(base)”。</translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation>没有“%1”这个角色。</translation>
    </message>
    <message>
        <source>“replace” must hold a single paragraph.</source>
        <translation>“replace”的内容只能是一个段落。</translation>
    </message>
    <message>
        <source>“%1” is not a character code.</source>
        <translation>“%1”不是有效的字符编码。</translation>
    </message>
    <message>
        <source>“%1” can only define a substitution, as in “.. |name| %1::”.</source>
        <translation>“%1”只能用于定义替换，例如“.. |name| %1::”。</translation>
    </message>
    <message>
        <source>A figure&apos;s content must start with its caption, as a paragraph.</source>
        <translation>插图的内容必须以一段图题开头。</translation>
    </message>
    <message>
        <source>The text of “start-after” or “end-before” is not in the included file.</source>
        <translation>引入的文件中找不到“start-after”或“end-before”指定的文本。</translation>
    </message>
    <message>
        <source>“%1” includes itself, directly or through other files.</source>
        <translation>“%1”直接或间接地引入了自身。</translation>
    </message>
    <message>
        <source>Diglot does not download content. Keep the file in the project.</source>
        <translation>Diglot 不会下载内容。请把文件放在项目中。</translation>
    </message>
    <message>
        <source>“%1” is not in the included file.</source>
        <translation>引入的文件中找不到“%1”。</translation>
    </message>
    <message>
        <source>The table has too few rows or columns for its options.</source>
        <translation>表格的行数或列数不足，与选项不符。</translation>
    </message>
    <message>
        <source>“widths” has %1 values, but the table has %2 columns.</source>
        <translation>“widths”有 %1 个值，但表格有 %2 列。</translation>
    </message>
    <message>
        <source>“table” must hold exactly one table.</source>
        <translation>“table”的内容必须恰好是一个表格。</translation>
    </message>
    <message>
        <source>The table has no rows. Indent them below it, after a blank line.</source>
        <translation>表格没有任何行。请在其下方空一行，再缩进书写各行。</translation>
    </message>
    <message>
        <source>A quoted cell is not closed, or text follows its closing quote. Write a quote inside a cell twice.</source>
        <translation>单元格的引号没有闭合，或闭合引号之后还有文字。单元格内的引号请连写两次。</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>表格的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>“list-table” must hold a list of rows, each a list with the same number of cells.</source>
        <translation>“list-table”的内容必须是由各行组成的列表，且每行的单元格数相同。</translation>
    </message>
    <message>
        <source>A label is written “.. _name:”, with a colon at the end and a space before any address.</source>
        <translation>标签应写作“.. _name:”，以冒号结尾；如带地址，地址前要有空格。</translation>
    </message>
    <message>
        <source>A substitution is written “.. |name| replace:: text”, or with another directive that gives text or an image.</source>
        <translation>替换应写作“.. |name| replace:: 文本”，也可以使用其他生成文本或图片的指令。</translation>
    </message>
    <message>
        <source>The table has no bottom border.</source>
        <translation>表格缺少下边框。</translation>
    </message>
    <message>
        <source>This line of the table is not as wide as the top border. A Chinese character counts as two.</source>
        <translation>表格的这一行与上边框不等宽。一个汉字占两格。</translation>
    </message>
    <message>
        <source>The borders of this table do not form closed cells. A Chinese character counts as two.</source>
        <translation>表格的边框没有围成封闭的单元格。一个汉字占两格。</translation>
    </message>
    <message>
        <source>This line is indented more than the table above it.</source>
        <translation>此行的缩进多于上方的表格。</translation>
    </message>
    <message>
        <source>Text in backquotes can have one role or be a link, but not both.</source>
        <translation>反引号中的文本可以带一个角色，也可以是链接，但不能兼有。</translation>
    </message>
    <message>
        <source>“%1” is never closed. The closing mark must follow the text directly, and needs a space after it if a letter, a Chinese character or an opening bracket comes next.</source>
        <translation>“%1”没有闭合。结束标记必须紧跟文本；如果其后是字母、汉字或左括号，还需要加一个空格。</translation>
    </message>
    <message>
        <source>“::” announces a block of code, but no indented text follows it.</source>
        <translation>“::”表示后面是代码块，但其后没有缩进的文本。</translation>
    </message>
    <message>
        <source>Every line of this block of code must start with “%1”. Or indent the whole block.</source>
        <translation>此代码块的每一行都必须以“%1”开头。也可以缩进整个代码块。</translation>
    </message>
    <message>
        <source>This line is indented more than the paragraph above it. Line it up to continue the paragraph, or put a blank line before it.</source>
        <translation>此行的缩进多于上方的段落。如要接续该段，请与之对齐；否则请在前面加一个空行。</translation>
    </message>
    <message>
        <source>The role “%1” needs a number, not “%2”.</source>
        <translation>角色“%1”需要数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>The role “raw” cannot be used directly. Derive a role with a format from it.</source>
        <translation>角色“raw”不能直接使用。请由它派生一个带格式的角色。</translation>
    </message>
    <message>
        <source>A title or divider cannot stand inside an indented block. Remove the indentation, or use bold text.</source>
        <translation>缩进块中不能有标题或分隔线。请去掉缩进，或改用粗体。</translation>
    </message>
    <message>
        <source>The underline is shorter than its title. A Chinese character counts as two.</source>
        <translation>下划线比标题短。一个汉字占两格。</translation>
    </message>
    <message>
        <source>This title skips a level, so it is left out. Underline it like the titles of the level that you mean.</source>
        <translation>此标题跳过了一级，已略去。请使用与目标层级的标题相同的下划线。</translation>
    </message>
    <message>
        <source>Two lines of punctuation have no title between them.</source>
        <translation>两行标点之间缺少标题。</translation>
    </message>
    <message>
        <source>A line above a title needs an identical line below it. If this is a divider, put a blank line after it.</source>
        <translation>标题上方有线时，下方必须有一条相同的线。如果这是分隔线，请在其后加一个空行。</translation>
    </message>
    <message>
        <source>This rule does not line up with the columns of the table.</source>
        <translation>这条线没有与表格的各列对齐。</translation>
    </message>
    <message>
        <source>Text runs into the gap between two columns. A Chinese character counts as two.</source>
        <translation>文字越过了两列之间的空隙。一个汉字占两格。</translation>
    </message>
    <message>
        <source>This border is not as long as the top border of the table.</source>
        <translation>这条边框与表格的上边框不等长。</translation>
    </message>
    <message>
        <source>The table has no bottom border with a blank line after it.</source>
        <translation>表格缺少下边框，或下边框之后没有空行。</translation>
    </message>
    <message>
        <source>“%1” must be a list of paths in quotes, such as [&quot;docs&quot;].</source>
        <translation>“%1”必须是带引号的路径列表，例如 [&quot;docs&quot;]。</translation>
    </message>
    <message>
        <source>“dialect” must be one of: %1.</source>
        <translation>“dialect”的取值只能是：%1。</translation>
    </message>
    <message>
        <source>Each [[pairs]] table needs the paths “zh” and “en”.</source>
        <translation>每个 [[pairs]] 表都需要“zh”和“en”两个路径。</translation>
    </message>
    <message>
        <source>There is no setting “%1”, so it has no effect.</source>
        <translation>没有“%1”这项设置，它不会生效。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取此文件夹。</translation>
    </message>
    <message>
        <source>The Python source folder “%1” does not exist.</source>
        <translation>Python 源码文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>The Python source folder “%1” lies outside the project, and is not read until you allow it: in the window, or with --source.</source>
        <translation>Python 源码文件夹“%1”位于项目之外。在窗口中允许或用 --source 指定之后才会读取。</translation>
    </message>
    <message>
        <source>The docs folder “%1” is not in the project, or is hidden or ignored by git.</source>
        <translation>文档文件夹“%1”不在项目中，或是隐藏文件夹，或被 git 忽略。</translation>
    </message>
    <message>
        <source>The folder holds “%1”, which Diglot did not write. Choose an empty folder, or one with only an earlier export.</source>
        <translation>文件夹中的“%1”不是 Diglot 写入的。请选择空文件夹，或只含此前导出内容的文件夹。</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>这是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be written: %1</source>
        <translation>无法写入此文件夹：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入此文件：%1</translation>
    </message>
    <message>
        <source>It changed after it was approved (outdated).</source>
        <translation>通过审核后又有改动（outdated）。</translation>
    </message>
    <message>
        <source>It is not approved (%1).</source>
        <translation>尚未通过审核（%1）。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Links to what is not in the site became plain text: %1</source>
        <translation>以下链接的目标不在网站中，已改为纯文本：%1</translation>
    </message>
    <message>
        <source>The image “%1” is not in the project.</source>
        <translation>图片“%1”不在项目中。</translation>
    </message>
    <message>
        <source>Pages exported: %1. Left out: %2.</source>
        <translation>已导出 %1 个页面，略去 %2 个。</translation>
    </message>
    <message>
        <source>Not found in the Python sources.</source>
        <translation>在 Python 源码中未找到。</translation>
    </message>
    <message>
        <source>The docstring has no such example.</source>
        <translation>文档字符串中没有这个示例。</translation>
    </message>
    <message>
        <source>This link ends in two underscores, but no “.. __:” target is left for it.</source>
        <translation>此链接以两个下划线结尾，但没有与之对应的“.. __:”目标。</translation>
    </message>
    <message>
        <source>Nothing on this page is named “%1”. If the underscore is part of the text, write it as “\_”, or put the word in double backquotes.</source>
        <translation>本页没有名为“%1”的目标。如果下划线是正文的一部分，请写作“\_”，或用双反引号括起这个词。</translation>
    </message>
    <message>
        <source>The file does not define “%1”.</source>
        <translation>文件中没有定义“%1”。</translation>
    </message>
    <message>
        <source>The substitution “%1” is not defined.</source>
        <translation>替换“%1”未定义。</translation>
    </message>
    <message>
        <source>The substitution “%1” refers to itself, or grows past the limit.</source>
        <translation>替换“%1”引用了自身，或展开后超出上限。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>In review</source>
        <translation>审核中</translation>
    </message>
    <message>
        <source>Changes requested</source>
        <translation>需修改</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Diglot cannot show this kind of page, so it cannot be reviewed here.</source>
        <translation>Diglot 无法显示这类页面，因此不能在此审核。</translation>
    </message>
    <message>
        <source>A review needs the name of the reviewer.</source>
        <translation>审核需要审核人的姓名。</translation>
    </message>
    <message>
        <source>“action” must be one of: %1.</source>
        <translation>“action”的取值只能是：%1。</translation>
    </message>
    <message>
        <source>A review must say who acted, in “by”, and when, in “at”.</source>
        <translation>审核记录必须用“by”注明操作人，用“at”注明时间。</translation>
    </message>
    <message>
        <source>This approval does not say what was approved.</source>
        <translation>这条通过记录没有注明所通过的内容。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取此文件：%1</translation>
    </message>
    <message>
        <source>The path cannot be followed: a link is broken or a folder is closed to you.</source>
        <translation>无法访问此路径：链接已失效，或你无权进入其中的文件夹。</translation>
    </message>
    <message>
        <source>This lies outside the project, so Diglot does not use it.</source>
        <translation>它位于项目之外，Diglot 不会使用。</translation>
    </message>
    <message>
        <source>The file declares the encoding %1, which is unknown.</source>
        <translation>文件声明了未知的编码 %1。</translation>
    </message>
    <message>
        <source>The file is not valid %1 text. Save it as UTF-8 to use it here.</source>
        <translation>文件不是有效的 %1 文本。请另存为 UTF-8 后再使用。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, cannot hold the character “%2”.</source>
        <translation>文件的编码 %1 无法表示字符“%2”。</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>这不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>“version” must be a whole number from 1.</source>
        <translation>“version”必须是从 1 开始的整数。</translation>
    </message>
    <message>
        <source>This file has format version %1, and needs a newer Diglot.</source>
        <translation>此文件的格式版本为 %1，需要更新版本的 Diglot。</translation>
    </message>
    <message>
        <source>The file was changed by another program. Choose which version to keep.</source>
        <translation>文件已被其他程序修改。请选择要保留的版本。</translation>
    </message>
    <message>
        <source>This docstring has an escape that Python rejects. Repair it in the whole file.</source>
        <translation>此文档字符串含有 Python 不接受的转义。请在整个文件中修复。</translation>
    </message>
    <message>
        <source>This file exists already, but belongs to another page or is left out of the project.</source>
        <translation>此文件已存在，但属于另一个页面，或被排除在项目之外。</translation>
    </message>
    <message>
        <source>There is no docstring yet. Type to add one.</source>
        <translation>还没有文档字符串。直接输入即可添加。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Tab to insert</source>
        <translation>按 Tab 插入</translation>
    </message>
    <message>
        <source>Use the File on Disk</source>
        <translation>使用磁盘上的文件</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Could not reload.</source>
        <translation>无法重新载入。</translation>
    </message>
    <message>
        <source>Another program changed %1, which differs from the text here.</source>
        <translation>其他程序修改了 %1，其内容与此处不同。</translation>
    </message>
    <message>
        <source>%1 was deleted or renamed. Saving writes it again.</source>
        <translation>%1 已被删除或重命名。保存时会重新写入。</translation>
    </message>
    <message>
        <source>Document shown</source>
        <translation>显示的文档</translation>
    </message>
    <message>
        <source>%1 (whole file)</source>
        <translation>%1（整个文件）</translation>
    </message>
    <message>
        <source>Could not follow the link.</source>
        <translation>无法打开链接。</translation>
    </message>
    <message>
        <source>Could not create the page.</source>
        <translation>无法创建页面。</translation>
    </message>
    <message>
        <source>Create the Other Language</source>
        <translation>创建另一种语言</translation>
    </message>
    <message>
        <source>Add Python Source Folder…</source>
        <translation>添加 Python 源码文件夹…</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>预览：%1</translation>
    </message>
    <message>
        <source>Diglot cannot edit this kind of page.</source>
        <translation>Diglot 无法编辑这类页面。</translation>
    </message>
    <message>
        <source>Looking for the other language…</source>
        <translation>正在查找另一种语言…</translation>
    </message>
    <message>
        <source>%1 was not found in the Python sources.
If its code is in another repository, add that folder.</source>
        <translation>在 Python 源码中未找到 %1。
如果代码在另一个仓库中，请添加该文件夹。</translation>
    </message>
    <message>
        <source>This page has no Chinese version yet.</source>
        <translation>本页还没有中文版。</translation>
    </message>
    <message>
        <source>This page has no English version yet.</source>
        <translation>本页还没有英文版。</translation>
    </message>
    <message>
        <source>It will start as a copy to translate, in
%1</source>
        <translation>将复制现有内容供你翻译，保存为
%1</translation>
    </message>
    <message>
        <source>Could not save. Your text is still here, and the file on disk is unchanged.</source>
        <translation>无法保存。你的文字仍在这里，磁盘上的文件没有改动。</translation>
    </message>
    <message>
        <source>Save your changes before closing?</source>
        <translation>关闭前要保存修改吗？</translation>
    </message>
    <message>
        <source>Filter by name, title or state</source>
        <translation>按名称、标题或状态筛选</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Reading pages: %v of %m</source>
        <translation>正在读取页面：%v / %m</translation>
    </message>
    <message>
        <source>This folder has no reStructuredText or Markdown pages.</source>
        <translation>此文件夹中没有 reStructuredText 或 Markdown 页面。</translation>
    </message>
    <message>
        <source>Approved: %1 of %2</source>
        <translation>已通过：%1 / %2</translation>
    </message>
    <message>
        <source>Not editable: %1</source>
        <translation>不可编辑：%1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems. Mistakes in the markup appear here as you type.</source>
        <translation>没有问题。输入时出现的标记错误会列在这里。</translation>
    </message>
    <message>
        <source>the Chinese page</source>
        <translation>中文页面</translation>
    </message>
    <message>
        <source>the English page</source>
        <translation>英文页面</translation>
    </message>
    <message>
        <source>the docstring of %1</source>
        <translation>%1 的文档字符串</translation>
    </message>
    <message>
        <source>the signature of %1</source>
        <translation>%1 的签名</translation>
    </message>
    <message>
        <source>the example of %1</source>
        <translation>%1 的示例</translation>
    </message>
    <message>
        <source>the summary of %1</source>
        <translation>%1 的摘要</translation>
    </message>
    <message>
        <source>Submit the page when both languages are ready.</source>
        <translation>两种语言都写好后即可提交审核。</translation>
    </message>
    <message>
        <source>The page is waiting for a reviewer.</source>
        <translation>页面正在等待审核。</translation>
    </message>
    <message>
        <source>Make the changes, then submit the page again.</source>
        <translation>请完成修改后再次提交。</translation>
    </message>
    <message>
        <source>The page will be exported. Any change ends the approval.</source>
        <translation>页面将被导出。任何改动都会使审核失效。</translation>
    </message>
    <message>
        <source>Changed since the approval:</source>
        <translation>通过审核后发生改动的内容：</translation>
    </message>
    <message>
        <source>%1 submitted</source>
        <translation>%1 提交了审核</translation>
    </message>
    <message>
        <source>%1 approved</source>
        <translation>%1 通过了审核</translation>
    </message>
    <message>
        <source>%1 requested changes</source>
        <translation>%1 要求修改</translation>
    </message>
    <message>
        <source>%1 reset the review</source>
        <translation>%1 重置了审核</translation>
    </message>
    <message>
        <source>Review history</source>
        <translation>审核历史</translation>
    </message>
    <message>
        <source>Submit for Review</source>
        <translation>提交审核</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Request Changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>Reset to Draft</source>
        <translation>重置为草稿</translation>
    </message>
    <message>
        <source>Open a page of the project to review it.</source>
        <translation>打开项目中的页面即可审核。</translation>
    </message>
    <message>
        <source>&amp;Include pages that are not approved</source>
        <translation>包含未通过审核的页面(&amp;I)</translation>
    </message>
    <message>
        <source>Export Site</source>
        <translation>导出网站</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Approved pages: %1</source>
        <translation>已通过审核的页面：%1</translation>
    </message>
    <message>
        <source>What is left out, and why, will be listed here.</source>
        <translation>略去的内容及原因将列在这里。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open in Browser</source>
        <translation>在浏览器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>没有导出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>没有略去任何内容。</translation>
    </message>
    <message>
        <source>An editor for documentation kept in Chinese and English.</source>
        <translation>中英双语文档编辑器。</translation>
    </message>
    <message>
        <source>Open a writable copy of the sample project.</source>
        <translation>打开示例项目的可写副本。</translation>
    </message>
    <message>
        <source>A folder, a file, or the docstring FILE.py::NAME.</source>
        <translation>文件夹、文件，或文档字符串 FILE.py::NAME。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Could not open.</source>
        <translation>无法打开。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Sample Project</source>
        <translation>打开示例项目</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;All</source>
        <translation>全部保存(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close Page</source>
        <translation>关闭页面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Project Settings…</source>
        <translation>项目设置(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Args (参数)</source>
        <translation>参数（&amp;Args）</translation>
    </message>
    <message>
        <source>&amp;Returns (返回)</source>
        <translation>返回（&amp;Returns）</translation>
    </message>
    <message>
        <source>&amp;Examples (代码示例)</source>
        <translation>代码示例（&amp;Examples）</translation>
    </message>
    <message>
        <source>Could not insert the section.</source>
        <translation>无法插入小节。</translation>
    </message>
    <message>
        <source>Put the cursor inside a docstring first.</source>
        <translation>请先把光标放在文档字符串中。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Editors over Previews</source>
        <translation>编辑器在上，预览在下</translation>
    </message>
    <message>
        <source>Editors Only</source>
        <translation>仅编辑器</translation>
    </message>
    <message>
        <source>One Editor and Its Preview</source>
        <translation>单个编辑器及其预览</translation>
    </message>
    <message>
        <source>Previews Only</source>
        <translation>仅预览</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to Page…</source>
        <translation>转到页面(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Switch Language</source>
        <translation>切换语言(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Diglot</source>
        <translation>关于 Diglot(&amp;A)</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Pages and Python files</source>
        <translation>页面和 Python 文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Choose a Folder of Python Packages</source>
        <translation>选择存放 Python 包的文件夹</translation>
    </message>
    <message>
        <source>Could not save the settings.</source>
        <translation>无法保存设置。</translation>
    </message>
    <message>
        <source>Repair the settings file first.</source>
        <translation>请先修复设置文件。</translation>
    </message>
    <message>
        <source>An export is made from the saved files. Save your changes first?</source>
        <translation>导出使用的是已保存的文件。要先保存修改吗？</translation>
    </message>
    <message>
        <source>A review is of the saved files. Save your changes first?</source>
        <translation>审核针对的是已保存的文件。要先保存修改吗？</translation>
    </message>
    <message>
        <source>Could not record the review.</source>
        <translation>无法记录审核。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>The project is open with default settings.</source>
        <translation>项目已按默认设置打开。</translation>
    </message>
    <message>
        <source>This project asks to read Python sources outside its folder: %1</source>
        <translation>此项目请求读取其文件夹之外的 Python 源码：%1</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>已识别：%1</translation>
    </message>
    <message>
        <source>For example: docs/drafts, *.old.md</source>
        <translation>例如：docs/drafts、*.old.md</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>One path to a line, relative to the project. What you leave empty is found by itself. The settings are saved in diglot.toml, to be shared with your team.</source>
        <translation>每行一个路径，相对于项目。留空的项会自动识别。设置保存在 diglot.toml 中，可与团队共享。</translation>
    </message>
    <message>
        <source>&amp;Docs folders:</source>
        <translation>文档文件夹(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Python sources:</source>
        <translation>Python 源码(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Leave out:</source>
        <translation>排除(&amp;L)：</translation>
    </message>
    <message>
        <source>Chinese &amp;API style:</source>
        <translation>中文 API 风格(&amp;A)：</translation>
    </message>
    <message>
        <source>Choose a page on the left, or press Ctrl+P and type its name.</source>
        <translation>请在左侧选择页面，或按 Ctrl+P 输入页面名称。</translation>
    </message>
    <message>
        <source>Open a documentation repository, or drop its folder here.</source>
        <translation>打开一个文档仓库，或把它的文件夹拖到这里。</translation>
    </message>
    <message>
        <source>“%1” cannot stand inside an indented block.</source>
        <translation>“%1”不能出现在缩进块中。</translation>
    </message>
    <message>
        <source>A substitution cannot hold a mistake, a target, a footnote or an anonymous link.</source>
        <translation>替换中不能含有错误的标记、目标、脚注或匿名链接。</translation>
    </message>
    <message>
        <source>Sphinx does not know “%1”. Did you mean “%2”?</source>
        <translation>Sphinx 不认识“%1”。是否想写“%2”？</translation>
    </message>
    <message>
        <source>This markup touches Chinese text, so it is published as plain characters. Put a space on each side of it.</source>
        <translation>此标记紧挨着中文，发布后会原样显示为字符。请在其两侧各加一个空格。</translation>
    </message>
    <message>
        <source>Diglot does not know these roles and directives, and shows only their content: %1</source>
        <translation>Diglot 不认识以下角色和指令，只显示其内容：%1</translation>
    </message>
    <message>
        <source>This is not a Sphinx inventory of version 2, or it unpacks to more than %1 MB.</source>
        <translation>这不是第 2 版的 Sphinx 清单文件，或其解压后超过 %1 MB。</translation>
    </message>
    <message>
        <source>There is no page “%1”, so this line is left out.</source>
        <translation>没有“%1”这个页面，此行已略去。</translation>
    </message>
    <message>
        <source>the project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
</context>
</TS>
