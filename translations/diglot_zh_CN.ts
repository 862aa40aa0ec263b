<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>Load Remote &amp;Images</source>
        <translation>加载远程图片(&amp;I)</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>这个文件是只读的。</translation>
    </message>
    <message>
        <source>Its folder was removed meanwhile.</source>
        <translation>它所在的文件夹在此期间被删除了。</translation>
    </message>
    <message>
        <source>The folder was removed during the export. Export again.</source>
        <translation>文件夹在导出过程中被删除了。请重新导出。</translation>
    </message>
    <message>
        <source>The file has more than %1 lines and punctuation marks, so it is not read. Split it.</source>
        <translation>文件的行数与标点数合计超过 %1，因此不予读取。请将其拆分。</translation>
    </message>
    <message>
        <source>The page grows to more than %1 million characters once it is put together, so it is not read.</source>
        <translation>页面展开后超过 %1 百万个字符，因此不予读取。</translation>
    </message>
    <message>
        <source>The markup has more than %1 mistakes. The rest are not listed.</source>
        <translation>标记错误超过 %1 处，其余的不再列出。</translation>
    </message>
    <message>
        <source>The page includes more than %1 files, %2 MB, or %3 lines and punctuation marks.</source>
        <translation>页面包含的内容超过了 %1 个文件、%2 MB，或合计 %3 个行与标点。</translation>
    </message>
    <message>
        <source>The tables of this page have more than %1 cells.</source>
        <translation>本页的表格共有超过 %1 个单元格。</translation>
    </message>
    <message>
        <source>Files include each other more than %1 levels deep.</source>
        <translation>文件的相互包含超过了 %1 层。</translation>
    </message>
    <message>
        <source>The keys in this file have more than %1 dots.</source>
        <translation>这个文件的键中含有超过 %1 个点号。</translation>
    </message>
    <message>
        <source>This is one of git&apos;s own files, so Diglot does not use it.</source>
        <translation>这是 git 自己的文件，Diglot 不会使用它。</translation>
    </message>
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
        <source>The output folder: new, empty, or holding an earlier export.</source>
        <translation>输出文件夹：可以是新的、空的，或只含此前导出内容的文件夹。</translation>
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
        <source>This is not a page of the project, nor the docstring of an entry on one.</source>
        <translation>这既不是项目中的页面，也不是页面中某个条目的文档字符串。</translation>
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
    <message>
        <source>A quotation mark opens a cell here, and nothing closes it.</source>
        <translation>这里的引号开始了一个单元格，但没有闭合。</translation>
    </message>
    <message>
        <source>The first row must name the columns “english” and “chinese”.</source>
        <translation>第一行必须含有列名“english”和“chinese”。</translation>
    </message>
    <message>
        <source>One language is behind</source>
        <translation>一种语言已落后</translation>
    </message>
    <message>
        <source>The languages are in step</source>
        <translation>两种语言已同步</translation>
    </message>
    <message>
        <source>There is no rule “%1”, so its setting has no effect.</source>
        <translation>没有名为“%1”的规则，这项设置不起作用。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>改为“%1”</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>%1 did not answer: %2</source>
        <translation>%1 没有响应：%2</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 的响应是 %2</translation>
    </message>
    <message>
        <source>Insert it in %1, to be translated</source>
        <translation>插入%1页面，等待翻译</translation>
    </message>
    <message>
        <source>the code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>the page&apos;s signature</source>
        <translation>页面签名</translation>
    </message>
    <message>
        <source>the Chinese list</source>
        <translation>中文列表</translation>
    </message>
    <message>
        <source>the docstring</source>
        <translation>文档字符串</translation>
    </message>
    <message>
        <source>Rewrite the signature from the code</source>
        <translation>按代码重写签名</translation>
    </message>
    <message>
        <source>Sync the list with the signature</source>
        <translation>按签名同步列表</translation>
    </message>
    <message>
        <source>Lengthen the underline</source>
        <translation>加长下划线</translation>
    </message>
    <message>
        <source>Put spaces around it</source>
        <translation>在两侧加空格</translation>
    </message>
    <message>
        <source>Indent the text below</source>
        <translation>缩进下面的文字</translation>
    </message>
    <message>
        <source>“%1” is out of alphabetical order.</source>
        <translation>“%1”没有按字母顺序排列。</translation>
    </message>
    <message>
        <source>A method or a listed name is out of alphabetical order, in a project that keeps them in order.</source>
        <translation>项目按字母顺序排列方法和名称，而这一项不符合顺序。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 has no heading or anchor “%2”.</source>
        <translation>%1 中没有标题或锚点“%2”。</translation>
    </message>
    <message>
        <source>No page has the label “%1”.</source>
        <translation>没有页面带有标签“%1”。</translation>
    </message>
    <message>
        <source>Nothing is documented under the name “%1”, so this is not a link.</source>
        <translation>没有名为“%1”的文档，因此这里不会成为链接。</translation>
    </message>
    <message>
        <source>A role names a label, a page, a file or an object of the project that does not exist.</source>
        <translation>角色引用了项目中不存在的标签、页面、文件或对象。</translation>
    </message>
    <message>
        <source>This line is indented more than the text of its bullet, which turns the line above into a bold term.</source>
        <translation>这一行比所在列表项的文字缩进得更多，上一行因此会变成加粗的术语。</translation>
    </message>
    <message>
        <source>Align it with the text above</source>
        <translation>与上一行的文字对齐</translation>
    </message>
    <message>
        <source>This line is not indented under the item above, so it is published as an item of its own.</source>
        <translation>这一行没有缩进到上一项之下，发布后会成为单独的一项。</translation>
    </message>
    <message>
        <source>Indent it</source>
        <translation>缩进这一行</translation>
    </message>
    <message>
        <source>The second line of a parameter is indented too much, which makes a definition list of it, or too little, which makes it a parameter of its own.</source>
        <translation>参数说明的第二行缩进过多，会变成定义列表；或者缩进过少，会变成另一个参数。</translation>
    </message>
    <message>
        <source>The docstring of %1 has no such example.</source>
        <translation>%1 的文档字符串中没有这个示例。</translation>
    </message>
    <message>
        <source>%1 is not in the Python sources.</source>
        <translation>Python 源码中没有 %1。</translation>
    </message>
    <message>
        <source>COPY-FROM names an object or an example that does not exist. Without the package&apos;s sources nothing is reported.</source>
        <translation>COPY-FROM 指向的对象或示例不存在。没有该包的源码时不作报告。</translation>
    </message>
    <message>
        <source>This project writes a property as “py:method” with the option “:property:”.</source>
        <translation>本项目用“py:method”加“:property:”选项来写属性。</translation>
    </message>
    <message>
        <source>This project writes a property as “py:property”.</source>
        <translation>本项目用“py:property”来写属性。</translation>
    </message>
    <message>
        <source>%1 is a property, but the page shows it as a method.</source>
        <translation>%1 是属性，页面却把它写成了方法。</translation>
    </message>
    <message>
        <source>%1 is a method, but the page shows it as a property.</source>
        <translation>%1 是方法，页面却把它写成了属性。</translation>
    </message>
    <message>
        <source>This is a class in the code, but a function here.</source>
        <translation>它在代码中是类，这里却写成了函数。</translation>
    </message>
    <message>
        <source>This is a function in the code, but a class here.</source>
        <translation>它在代码中是函数，这里却写成了类。</translation>
    </message>
    <message>
        <source>Two punctuation marks stand together.</source>
        <translation>两个标点符号连在了一起。</translation>
    </message>
    <message>
        <source>Two Chinese punctuation marks stand together where one is meant.</source>
        <translation>本应只有一个中文标点的地方出现了两个。</translation>
    </message>
    <message>
        <source>The label “%1” stands twice on this page.</source>
        <translation>标签“%1”在本页出现了两次。</translation>
    </message>
    <message>
        <source>The label “%1” is also in %2, so links to it may lead there.</source>
        <translation>%2 中也有标签“%1”，指向它的链接可能会跳到那里。</translation>
    </message>
    <message>
        <source>Two places in one language have the same label, so a link to it leads to only one of them.</source>
        <translation>同一种语言中有两处使用了相同的标签，链接只能到达其中一处。</translation>
    </message>
    <message>
        <source>Make the docstring raw</source>
        <translation>改为原始字符串</translation>
    </message>
    <message>
        <source>Double the backslashes</source>
        <translation>双写反斜杠</translation>
    </message>
    <message>
        <source>This sentence does not end with Chinese punctuation.</source>
        <translation>这句话没有以中文标点结尾。</translation>
    </message>
    <message>
        <source>End it with “%1”</source>
        <translation>以“%1”结尾</translation>
    </message>
    <message>
        <source>A Chinese sentence ends with no punctuation or with a Latin full stop, in a project that closes its sentences.</source>
        <translation>项目中的句子通常有句末标点，而这个中文句子没有，或者用了英文句点。</translation>
    </message>
    <message>
        <source>The title says “%1”, but the directive describes %2.</source>
        <translation>标题写的是“%1”，指令描述的却是 %2。</translation>
    </message>
    <message>
        <source>The file is named “%1”, but describes %2.</source>
        <translation>文件名是“%1”，描述的却是 %2。</translation>
    </message>
    <message>
        <source>The file name, the title and the directive of an API page do not name the same object.</source>
        <translation>API 页面的文件名、标题和指令所指的不是同一个对象。</translation>
    </message>
    <message>
        <source>This example has drifted from the docstring&apos;s: “%1” here, “%2” there.</source>
        <translation>这个示例已与文档字符串中的不一致：这里是“%1”，那里是“%2”。</translation>
    </message>
    <message>
        <source>An example that was copied to a Chinese page no longer has the same statements as the docstring&apos;s.</source>
        <translation>复制到中文页面的示例，其语句已与文档字符串中的不同。</translation>
    </message>
    <message>
        <source>A prompt is three “&gt;” and a space.</source>
        <translation>提示符应为三个“&gt;”加一个空格。</translation>
    </message>
    <message>
        <source>This line goes on with the statement above, so its prompt is “...”.</source>
        <translation>这一行是上一条语句的续行，提示符应为“...”。</translation>
    </message>
    <message>
        <source>An example&apos;s prompts are out of form, so doctest cannot run it and a copy button takes the wrong lines.</source>
        <translation>示例的提示符不规范，doctest 无法运行，复制按钮也会取错行。</translation>
    </message>
    <message>
        <source>This project&apos;s examples have “&gt;&gt;&gt;” prompts.</source>
        <translation>本项目的示例带有“&gt;&gt;&gt;”提示符。</translation>
    </message>
    <message>
        <source>This project puts its examples in a code-block.</source>
        <translation>本项目把示例放在 code-block 中。</translation>
    </message>
    <message>
        <source>This project writes its examples as “&gt;&gt;&gt;” sessions, with no code-block.</source>
        <translation>本项目把示例写成“&gt;&gt;&gt;”会话，不使用 code-block。</translation>
    </message>
    <message>
        <source>Convert the example</source>
        <translation>转换示例</translation>
    </message>
    <message>
        <source>An example is a code-block where the project writes sessions with prompts, or the other way round.</source>
        <translation>项目使用带提示符的会话，示例却写成了 code-block，或者相反。</translation>
    </message>
    <message>
        <source>A link to the web does not answer, or answers with an error. Links are checked only when you ask for it.</source>
        <translation>网页链接没有响应，或返回了错误。只有在你要求时才会检查链接。</translation>
    </message>
    <message>
        <source>The control character U+%1 changes the order in which text is shown.</source>
        <translation>控制字符 U+%1 会改变文字的显示顺序。</translation>
    </message>
    <message>
        <source>There is an invisible character here, U+%1.</source>
        <translation>这里有不可见字符 U+%1。</translation>
    </message>
    <message>
        <source>The text has a character that cannot be seen. One that changes the direction of text is a warning, since the source then reads otherwise than the page.</source>
        <translation>文字中有看不见的字符。改变文字方向的字符会使源文与页面读起来不同，因此列为警告。</translation>
    </message>
    <message>
        <source>By this project&apos;s pattern the page&apos;s label would be “%1”.</source>
        <translation>按本项目的惯例，页面的标签应为“%1”。</translation>
    </message>
    <message>
        <source>An API page&apos;s label is not formed from its object&apos;s name as the project&apos;s other labels are, so links that follow the pattern miss it.</source>
        <translation>API 页面的标签没有像其他标签那样由对象名构成，按惯例书写的链接会找不到它。</translation>
    </message>
    <message>
        <source>Put a space between “%1” and “%2”.</source>
        <translation>请在“%1”和“%2”之间加空格。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>加上空格</translation>
    </message>
    <message>
        <source>Chinese touches Latin letters or digits, in a project that puts a space between them.</source>
        <translation>项目在中文与拉丁字母、数字之间加空格，而这里没有加。</translation>
    </message>
    <message>
        <source>%1 is listed in %2 only.</source>
        <translation>%1 只列在%2页面中。</translation>
    </message>
    <message>
        <source>List it in %1 too</source>
        <translation>也列入%1页面</translation>
    </message>
    <message>
        <source>This is a Markdown heading. In reStructuredText a title is underlined.</source>
        <translation>这是 Markdown 的标题写法。reStructuredText 的标题用下划线表示。</translation>
    </message>
    <message>
        <source>This is a Markdown fence. In reStructuredText code stands under “.. code-block::”.</source>
        <translation>这是 Markdown 的代码围栏。reStructuredText 的代码写在“.. code-block::”之下。</translation>
    </message>
    <message>
        <source>This is a Markdown link. reStructuredText shows its brackets as they are.</source>
        <translation>这是 Markdown 的链接写法。reStructuredText 会原样显示这些括号。</translation>
    </message>
    <message>
        <source>A link, heading or fence is written as in Markdown, in a document that is reStructuredText.</source>
        <translation>reStructuredText 文档中的链接、标题或代码围栏用了 Markdown 的写法。</translation>
    </message>
    <message>
        <source>“%1” has a docstring, but is not on the Chinese page.</source>
        <translation>“%1”有文档字符串，但中文页面中没有它。</translation>
    </message>
    <message>
        <source>A public method or property has a docstring and no Chinese entry, in a project whose Chinese pages describe them.</source>
        <translation>项目的中文页面通常会描述公开的方法和属性，而这一个有文档字符串，却没有中文条目。</translation>
    </message>
    <message>
        <source>An entry, an autodoc directive or an autosummary list names something that the package no longer has. Without the package&apos;s sources nothing is reported.</source>
        <translation>条目、autodoc 指令或 autosummary 列表提到的对象已不在包中。没有该包的源码时不作报告。</translation>
    </message>
    <message>
        <source>This project writes a note with “.. note::”, which puts it in a box.</source>
        <translation>本项目用“.. note::”写说明，使它显示在方框中。</translation>
    </message>
    <message>
        <source>No toctree lists this page, so readers cannot browse to it.</source>
        <translation>没有任何 toctree 列出本页，读者无法通过目录找到它。</translation>
    </message>
    <message>
        <source>A page is in no toctree, though pages beside it are. Put “:orphan:” at its top if that is meant.</source>
        <translation>相邻的页面都在 toctree 中，而这个页面不在。如果是有意为之，请在页首加上“:orphan:”。</translation>
    </message>
    <message>
        <source>“%1” has a default in %2, but none in %3.</source>
        <translation>“%1”在%2中有默认值，在%3中却没有。</translation>
    </message>
    <message>
        <source>The default of “%1” is %2 in %3, but %4 in %5.</source>
        <translation>“%1”的默认值在%3中是 %2，在%5中却是 %4。</translation>
    </message>
    <message>
        <source>A default that the text or the Chinese signature gives is not the real one.</source>
        <translation>正文或中文签名给出的默认值与实际不符。</translation>
    </message>
    <message>
        <source>“%1” stands twice in %2.</source>
        <translation>“%1”在%2中出现了两次。</translation>
    </message>
    <message>
        <source>A signature or a list has one parameter twice.</source>
        <translation>签名或列表中有重复的参数。</translation>
    </message>
    <message>
        <source>There is no list of parameters in %1, though %2 takes: %3</source>
        <translation>%1缺少参数列表，而 %2 有这些参数：%3</translation>
    </message>
    <message>
        <source>Add the list</source>
        <translation>添加列表</translation>
    </message>
    <message>
        <source>An object takes parameters, and its description lists none. It is a warning when the other language has a list.</source>
        <translation>对象有参数，说明中却没有列出。如果另一种语言有列表，则列为警告。</translation>
    </message>
    <message>
        <source>“%1” is in %2, but not in %3.</source>
        <translation>%2中有“%1”，%3中却没有。</translation>
    </message>
    <message>
        <source>The code, the docstring, the Chinese signature and the Chinese list do not name the same parameters.</source>
        <translation>代码、文档字符串、中文签名和中文列表中的参数名不一致。</translation>
    </message>
    <message>
        <source>“%1” is called optional, but has no default in %2.</source>
        <translation>“%1”被标为可选，但它在%2中没有默认值。</translation>
    </message>
    <message>
        <source>“%1” has a default, and this project marks such parameters as optional.</source>
        <translation>“%1”有默认值，本项目会把这样的参数标为可选。</translation>
    </message>
    <message>
        <source>Mark it as optional</source>
        <translation>标为可选</translation>
    </message>
    <message>
        <source>“%1” comes before “%2” in %3, but after it in %4.</source>
        <translation>在%3中“%1”位于“%2”之前，在%4中却位于其后。</translation>
    </message>
    <message>
        <source>Parameters are listed in another order than the signature has, which misleads a reader who passes them by position.</source>
        <translation>参数的排列顺序与签名不同，会误导按位置传参的读者。</translation>
    </message>
    <message>
        <source>The type of “%1” is %2 in %3, but %4 in %5.</source>
        <translation>“%1”的类型在%3中是 %2，在%5中却是 %4。</translation>
    </message>
    <message>
        <source>A parameter&apos;s type differs between the two languages, or from its annotation. Types that overlap are only noted.</source>
        <translation>参数的类型在两种语言中不同，或与类型注解不同。类型部分重合时只给出提示。</translation>
    </message>
    <message>
        <source>“%1” has no type in %2.</source>
        <translation>%2中没有写“%1”的类型。</translation>
    </message>
    <message>
        <source>Add the type “%1”</source>
        <translation>添加类型“%1”</translation>
    </message>
    <message>
        <source>A listed parameter has no type, in a project that gives types.</source>
        <translation>项目通常会写明参数类型，而这个参数没有。</translation>
    </message>
    <message>
        <source>This text has no counterpart in %1.</source>
        <translation>这段文字没有对应的%1。</translation>
    </message>
    <message>
        <source>A paragraph, list item or table row has no counterpart in the other language.</source>
        <translation>段落、列表项或表格行在另一种语言中没有对应内容。</translation>
    </message>
    <message>
        <source>This code is in %1 only.</source>
        <translation>这段代码只有%1才有。</translation>
    </message>
    <message>
        <source>The code differs between the languages: “%1” in Chinese, “%2” in English.</source>
        <translation>两种语言的代码不同：中文是“%1”，英文是“%2”。</translation>
    </message>
    <message>
        <source>A block of code is in one language only. Code that differs is noted, leaving out comments, output and translated strings.</source>
        <translation>代码块只出现在一种语言中。代码有差异时给出提示，注释、输出和已翻译的字符串不计在内。</translation>
    </message>
    <message>
        <source>This formula is in %1 only.</source>
        <translation>这个公式只有%1才有。</translation>
    </message>
    <message>
        <source>A formula differs between the languages: %1 in Chinese, %2 in English.</source>
        <translation>两种语言的公式不同：中文是 %1，英文是 %2。</translation>
    </message>
    <message>
        <source>A formula is in one language only, or differs between them.</source>
        <translation>公式只出现在一种语言中，或在两种语言中不同。</translation>
    </message>
    <message>
        <source>This image is in %1 only.</source>
        <translation>这张图片只有%1才有。</translation>
    </message>
    <message>
        <source>The other language shows another image than this.</source>
        <translation>另一种语言显示的不是这张图片。</translation>
    </message>
    <message>
        <source>An image is in one language only. Images whose names differ by more than a language mark are noted.</source>
        <translation>图片只出现在一种语言中。图片名称除语言标记外还有不同时，给出提示。</translation>
    </message>
    <message>
        <source>The links here lead to different places in the two languages.</source>
        <translation>这里的链接在两种语言中指向不同的地方。</translation>
    </message>
    <message>
        <source>A link here is in %1 only.</source>
        <translation>这里有一个链接只有%1才有。</translation>
    </message>
    <message>
        <source>A link to the web is in one language only, or leads elsewhere. Parts of an address that name a language are ignored.</source>
        <translation>网页链接只出现在一种语言中，或指向不同的地方。地址中表示语言的部分不计在内。</translation>
    </message>
    <message>
        <source>The numbers differ: %1 in Chinese, %2 in English.</source>
        <translation>数字不同：中文是 %1，英文是 %2。</translation>
    </message>
    <message>
        <source>These numbers are in %1 only: %2</source>
        <translation>这些数字只有%1才有：%2</translation>
    </message>
    <message>
        <source>Text that says the same in both languages gives different numbers. Small numbers may be written as words.</source>
        <translation>两种语言中意思相同的文字给出了不同的数字。较小的数字可以用文字书写。</translation>
    </message>
    <message>
        <source>The section “%1” is in %2 only.</source>
        <translation>“%1”一节只有%2才有。</translation>
    </message>
    <message>
        <source>A section is in one language only. Sections that a project&apos;s Chinese pages always leave to the docstring are not asked for.</source>
        <translation>某一节只出现在一种语言中。项目的中文页面一向留给文档字符串的小节不作要求。</translation>
    </message>
    <message>
        <source>In Chinese text, write “%1” for “%2”.</source>
        <translation>在中文里，请用“%1”代替“%2”。</translation>
    </message>
    <message>
        <source>In English text, write “%1” for “%2”.</source>
        <translation>在英文里，请用“%1”代替“%2”。</translation>
    </message>
    <message>
        <source>Chinese text has half-width punctuation or full-width letters, or English text has full-width punctuation.</source>
        <translation>中文里有半角标点或全角字母，或英文里有全角标点。</translation>
    </message>
    <message>
        <source>This project writes an exception as “%1”.</source>
        <translation>本项目把异常写成“%1”。</translation>
    </message>
    <message>
        <source>An exception on a Chinese page is not a bullet with its name in bold, in a project that writes them so.</source>
        <translation>项目把异常写成名称加粗的列表项，而中文页面中的这一条不是。</translation>
    </message>
    <message>
        <source>A directive cannot be used as it is written. Most often its body is not indented, so that it is empty.</source>
        <translation>指令按现在的写法无法使用。最常见的原因是内容没有缩进，导致指令为空。</translation>
    </message>
    <message>
        <source>Bold, code or a role is not closed, or touches Chinese text, and is published as plain characters.</source>
        <translation>粗体、代码或角色没有闭合，或紧挨着汉字，发布后会显示为普通字符。</translation>
    </message>
    <message>
        <source>The indentation changes with no blank line before it, so the text is not laid out as it was meant.</source>
        <translation>缩进发生了变化，之前却没有空行，文字的排版会与本意不同。</translation>
    </message>
    <message>
        <source>Two colons announce a block of code, but none follows.</source>
        <translation>两个冒号表示后面是代码块，但后面没有。</translation>
    </message>
    <message>
        <source>The borders of a table do not fit its cells, so the table is left out. A Chinese character takes two columns.</source>
        <translation>表格的边框与单元格对不齐，整个表格会被略去。一个汉字占两列。</translation>
    </message>
    <message>
        <source>A title stands where none can, or its lines above and below differ.</source>
        <translation>标题出现在不允许的位置，或其上下两条线不一致。</translation>
    </message>
    <message>
        <source>A title is underlined so that it would skip a level.</source>
        <translation>按这种下划线，标题会跳过一个层级。</translation>
    </message>
    <message>
        <source>An underline is shorter than its title. A Chinese character takes two columns.</source>
        <translation>下划线比标题短。一个汉字占两列。</translation>
    </message>
    <message>
        <source>A label is not written as two dots, an underscore, a name and a colon.</source>
        <translation>标签没有写成两个点、一个下划线、名称加冒号的形式。</translation>
    </message>
    <message>
        <source>Text between vertical bars names a substitution that is not defined, or cannot be.</source>
        <translation>竖线之间的文字引用了未定义或无法定义的替换。</translation>
    </message>
    <message>
        <source>The text is nested more deeply than Diglot reads.</source>
        <translation>文字的嵌套层数超过了 Diglot 的上限。</translation>
    </message>
    <message>
        <source>A role or directive is a slip away from one that Sphinx knows.</source>
        <translation>角色或指令与 Sphinx 已有的某一个只差一点，可能是笔误。</translation>
    </message>
    <message>
        <source>A link names nothing on its page, or a toctree lists a page that does not exist.</source>
        <translation>链接所指的名称不在本页中，或 toctree 列出了不存在的页面。</translation>
    </message>
    <message>
        <source>An image is not in the project.</source>
        <translation>图片不在项目中。</translation>
    </message>
    <message>
        <source>This project puts “%1” between the type of a result and its description.</source>
        <translation>本项目在返回值的类型和说明之间使用“%1”。</translation>
    </message>
    <message>
        <source>This project leaves annotations out of its signatures.</source>
        <translation>本项目的签名不写类型注解。</translation>
    </message>
    <message>
        <source>This project copies the code&apos;s annotations into its signatures.</source>
        <translation>本项目的签名会照写代码中的类型注解。</translation>
    </message>
    <message>
        <source>A signature ends without a colon. With one, Sphinx cannot read it.</source>
        <translation>签名末尾不应有冒号，否则 Sphinx 无法解析。</translation>
    </message>
    <message>
        <source>This signature has full-width punctuation, which Python does not take.</source>
        <translation>这个签名含有全角标点，Python 不接受。</translation>
    </message>
    <message>
        <source>The brackets of this signature do not match.</source>
        <translation>这个签名的括号不配对。</translation>
    </message>
    <message>
        <source>A signature has unbalanced brackets, full-width punctuation or a colon at its end, so Sphinx cannot read it and nothing can link to it.</source>
        <translation>签名的括号不配对、含有全角标点或以冒号结尾，Sphinx 无法解析，其他地方也无法链接到它。</translation>
    </message>
    <message>
        <source>Text was added here in %1: “%2”</source>
        <translation>%1在这里新增了文字：“%2”</translation>
    </message>
    <message>
        <source>The counterpart of this text was removed in %1.</source>
        <translation>这段文字对应的%1已被删除。</translation>
    </message>
    <message>
        <source>This is behind the %1, which now says: “%2”</source>
        <translation>这段文字落后于%1，%1现在是：“%2”</translation>
    </message>
    <message>
        <source>One language has changed and the other has not followed. It is a warning if the page was approved or marked as in step before, and a note if only git&apos;s history shows it.</source>
        <translation>一种语言已改动，另一种还没有跟上。页面曾通过审核或标记为已同步时列为警告，仅凭 git 历史判断时列为提示。</translation>
    </message>
    <message>
        <source>A tab is as wide as each program likes. Use spaces.</source>
        <translation>制表符的宽度因程序而异，请使用空格。</translation>
    </message>
    <message>
        <source>Replace with spaces</source>
        <translation>替换为空格</translation>
    </message>
    <message>
        <source>A tab stands outside code. Editors show it at one width and the markup counts it at another.</source>
        <translation>代码之外出现了制表符。编辑器显示的宽度与标记语言计算的宽度不同。</translation>
    </message>
    <message>
        <source>The glossary bans “%1”.</source>
        <translation>术语表禁用“%1”。</translation>
    </message>
    <message>
        <source>The glossary has “%1” for “%2”.</source>
        <translation>术语表要求用“%1”代替“%2”。</translation>
    </message>
    <message>
        <source>The text has a variant that the glossary bans.</source>
        <translation>文字中有术语表禁用的说法。</translation>
    </message>
    <message>
        <source>A product&apos;s name is not in the upper and lower case that the glossary gives it.</source>
        <translation>产品名称的大小写与术语表不符。</translation>
    </message>
    <message>
        <source>The English has “%1” here, which the glossary translates as “%2”.</source>
        <translation>英文在这里用了“%1”，术语表中的译法是“%2”。</translation>
    </message>
    <message>
        <source>The English text has a term of the glossary, and its counterpart has none of that term&apos;s translations.</source>
        <translation>英文用了术语表中的术语，对应的中文却没有用它的任何一种译法。</translation>
    </message>
    <message>
        <source>The line ends with white space.</source>
        <translation>行末有空白字符。</translation>
    </message>
    <message>
        <source>A line ends with spaces or tabs. Code, and the two spaces of a Markdown line break, are left alone.</source>
        <translation>行末有空格或制表符。代码以及 Markdown 表示换行的两个空格不在此列。</translation>
    </message>
    <message>
        <source>This text is still to be translated.</source>
        <translation>这段文字还有待翻译。</translation>
    </message>
    <message>
        <source>This description is still to be written.</source>
        <translation>这条说明还有待补充。</translation>
    </message>
    <message>
        <source>This page has not been translated into %1.</source>
        <translation>本页尚未译成%1。</translation>
    </message>
    <message>
        <source>This text is still in %1.</source>
        <translation>这段文字仍是%1。</translation>
    </message>
    <message>
        <source>A page or a paragraph is still in the other language, or carries the mark that Diglot puts on text to be translated.</source>
        <translation>页面或段落仍是另一种语言，或带有 Diglot 加上的待翻译标记。</translation>
    </message>
    <message>
        <source>This project writes a default as code, in double backquotes.</source>
        <translation>本项目把默认值写成代码，放在双反引号中。</translation>
    </message>
    <message>
        <source>A default is plain text, in a project that writes defaults as code.</source>
        <translation>项目把默认值写成代码，而这里是普通文字。</translation>
    </message>
    <message>
        <source>Print a page&apos;s blocks, each with its counterpart, as JSON.</source>
        <translation>以 JSON 输出页面的各个段落及其对应内容。</translation>
    </message>
    <message>
        <source>Files that would be fixed: %1.</source>
        <translation>将会修复的文件：%1 个。</translation>
    </message>
    <message>
        <source>Files fixed: %1.</source>
        <translation>已修复的文件：%1 个。</translation>
    </message>
    <message>
        <source>This is neither a page nor a Python file.</source>
        <translation>这既不是页面，也不是 Python 文件。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Notes: %3.</source>
        <translation>错误 %1 个，警告 %2 个，提示 %3 个。</translation>
    </message>
    <message>
        <source>Find where the languages and the code disagree, and mistakes in markup and style.</source>
        <translation>找出两种语言与代码之间的出入，以及标记和格式上的错误。</translation>
    </message>
    <message>
        <source>text (the default), json, github or sarif.</source>
        <translation>text（默认）、json、github 或 sarif。</translation>
    </message>
    <message>
        <source>Apply the safe fixes, then report what is left.</source>
        <translation>先应用安全的修复，再报告剩下的问题。</translation>
    </message>
    <message>
        <source>Print what --fix would change, and change nothing.</source>
        <translation>输出 --fix 将做的修改，但不改动文件。</translation>
    </message>
    <message>
        <source>Report only what is new since this git revision.</source>
        <translation>只报告这个 git 版本之后新出现的问题。</translation>
    </message>
    <message>
        <source>Accept today&apos;s problems, so that later runs report only new ones.</source>
        <translation>接受现有的问题，以后只报告新问题。</translation>
    </message>
    <message>
        <source>Report accepted problems too.</source>
        <translation>同时报告已接受的问题。</translation>
    </message>
    <message>
        <source>Also ask the web for every link.</source>
        <translation>同时联网检查每个链接。</translation>
    </message>
    <message>
        <source>%1: %2% (public objects: %3)</source>
        <translation>%1：%2%（公开对象 %3 个）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>--min takes a number from 0 to 100.</source>
        <translation>--min 的值应为 0 到 100 之间的数。</translation>
    </message>
    <message>
        <source>The coverage is %1%, below %2%.</source>
        <translation>覆盖率为 %1%，低于 %2%。</translation>
    </message>
    <message>
        <source>List what the public API lacks: docstrings, parameters, examples and pages.</source>
        <translation>列出公开 API 缺少的文档字符串、参数、示例和页面。</translation>
    </message>
    <message>
        <source>Exit with 1 if the coverage is lower.</source>
        <translation>覆盖率低于此值时以状态 1 退出。</translation>
    </message>
    <message>
        <source>Write the approved pages as a site, a PDF or their sources.</source>
        <translation>把通过审核的页面导出为网站、PDF 或源文件。</translation>
    </message>
    <message>
        <source>html (the default), pdf or source.</source>
        <translation>html（默认）、pdf 或 source。</translation>
    </message>
    <message>
        <source>Export pages that are not approved too.</source>
        <translation>同时导出未通过审核的页面。</translation>
    </message>
    <message>
        <source>Export only this page. May be repeated.</source>
        <translation>只导出这个页面。可以重复使用。</translation>
    </message>
    <message>
        <source>both (the default), zh or en.</source>
        <translation>both（默认）、zh 或 en。</translation>
    </message>
    <message>
        <source>Make one PDF with the languages in facing columns.</source>
        <translation>生成一份两种语言左右对照的 PDF。</translation>
    </message>
    <message>
        <source>no longer needed: %1</source>
        <translation>不再需要：%1</translation>
    </message>
    <message>
        <source>out of date: %1</source>
        <translation>已过时：%1</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>缺少：%1</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>The API pages are up to date.</source>
        <translation>API 页面已是最新。</translation>
    </message>
    <message>
        <source>Write English stub pages and indexes for the public API.</source>
        <translation>为公开 API 生成英文占位页面和索引。</translation>
    </message>
    <message>
        <source>Write nothing, and exit with 1 if the pages are out of date.</source>
        <translation>不写入文件；页面已过时则以状态 1 退出。</translation>
    </message>
    <message>
        <source>Also write the missing Chinese pages, to be translated.</source>
        <translation>同时生成缺少的中文页面，等待翻译。</translation>
    </message>
    <message>
        <source>A suggestion needs the text that it replaces: give --quote or --line.</source>
        <translation>修改建议需要指明被替换的文字：请使用 --quote 或 --line。</translation>
    </message>
    <message>
        <source>The quoted text stands more than once. Quote more of it, or add --line.</source>
        <translation>引用的文字出现了不止一次。请多引用一些，或加上 --line。</translation>
    </message>
    <message>
        <source>There is no such text to comment on.</source>
        <translation>找不到要评论的文字。</translation>
    </message>
    <message>
        <source>No comment “%1” has a suggestion for the text as it is now.</source>
        <translation>评论“%1”不存在，或没有适用于当前文字的修改建议。</translation>
    </message>
    <message>
        <source>There is no review action “%1”. Use one of: %2.</source>
        <translation>没有名为“%1”的审核操作。可用的有：%2。</translation>
    </message>
    <message>
        <source>Record a decision or a comment on a page, or show its review.</source>
        <translation>记录对页面的审核决定或评论，或显示其审核情况。</translation>
    </message>
    <message>
        <source>Why the page is approved in spite of errors or open comments.</source>
        <translation>页面有错误或未解决的评论，却仍然通过的理由。</translation>
    </message>
    <message>
        <source>An item of the checklist, its number, or “all”. May be repeated.</source>
        <translation>检查清单中的一项、它的序号，或“all”。可以重复使用。</translation>
    </message>
    <message>
        <source>The text of a comment.</source>
        <translation>评论的内容。</translation>
    </message>
    <message>
        <source>The words that a comment is about.</source>
        <translation>评论所针对的文字。</translation>
    </message>
    <message>
        <source>The line of the document that a comment is about.</source>
        <translation>评论所针对的行。</translation>
    </message>
    <message>
        <source>What should stand there instead.</source>
        <translation>建议改成的文字。</translation>
    </message>
    <message>
        <source>The comment to answer, resolve, reopen or apply.</source>
        <translation>要回复、解决、重新打开或采纳的评论。</translation>
    </message>
    <message>
        <source>For “show”: markdown (the default) or json.</source>
        <translation>用于“show”：markdown（默认）或 json。</translation>
    </message>
    <message>
        <source>Put right:</source>
        <translation>改正后：</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>没有名为“%1”的规则。</translation>
    </message>
    <message>
        <source>List the rules of “check”, or explain one with an example.</source>
        <translation>列出“check”的规则，或举例说明其中一条。</translation>
    </message>
    <message>
        <source>This is not a Python file.</source>
        <translation>这不是 Python 文件。</translation>
    </message>
    <message>
        <source>List the classes and functions in a Python file or folder.</source>
        <translation>列出 Python 文件或文件夹中的类和函数。</translation>
    </message>
    <message>
        <source>“%1” must be a path in quotes.</source>
        <translation>“%1”必须是写在引号中的路径。</translation>
    </message>
    <message>
        <source>Under [rules], each value must be &quot;off&quot;, &quot;info&quot;, &quot;warning&quot; or &quot;error&quot;.</source>
        <translation>[rules] 下的值必须是 &quot;off&quot;、&quot;info&quot;、&quot;warning&quot; 或 &quot;error&quot;。</translation>
    </message>
    <message>
        <source>Under [review], “%1” is not a setting, or has the wrong kind of value.</source>
        <translation>[review] 下的“%1”不是有效的设置，或其值的类型不对。</translation>
    </message>
    <message>
        <source>The file has changed meanwhile. Try again.</source>
        <translation>文件在此期间已被修改，请重试。</translation>
    </message>
    <message>
        <source>Someone wrote or edited this page, so it is left as it is.</source>
        <translation>这个页面是人工编写或修改过的，因此保持原样。</translation>
    </message>
    <message>
        <source>This page exists, but does not describe %1.</source>
        <translation>这个页面已存在，但描述的不是 %1。</translation>
    </message>
    <message>
        <source>Put the cursor in a class or a function first.</source>
        <translation>请先把光标放在类或函数中。</translation>
    </message>
    <message>
        <source>%1 has this Chinese page already.</source>
        <translation>%1 已经有这个中文页面。</translation>
    </message>
    <message>
        <source>A PDF is printed by the program diglot-pdf, which is not installed. It comes with Diglot&apos;s window.</source>
        <translation>生成 PDF 需要 diglot-pdf 程序，但它尚未安装。该程序随 Diglot 的图形界面一起提供。</translation>
    </message>
    <message>
        <source>no docstring</source>
        <translation>没有文档字符串</translation>
    </message>
    <message>
        <source>incomplete parameters or types</source>
        <translation>参数或类型不全</translation>
    </message>
    <message>
        <source>no example</source>
        <translation>没有示例</translation>
    </message>
    <message>
        <source>no Chinese page</source>
        <translation>没有中文页面</translation>
    </message>
    <message>
        <source>on no page of the site</source>
        <translation>不在网站的任何页面中</translation>
    </message>
    <message>
        <source>It has no text in the chosen language.</source>
        <translation>它没有所选语言的内容。</translation>
    </message>
    <message>
        <source>No Python package was found. Add its folder as a source (--source).</source>
        <translation>没有找到 Python 包。请把它的文件夹添加为源码（--source）。</translation>
    </message>
    <message>
        <source>The package “%1” is not in the Python sources.</source>
        <translation>Python 源码中没有“%1”这个包。</translation>
    </message>
    <message>
        <source>Links to what is not in the export became plain text: %1</source>
        <translation>指向未导出内容的链接已变为纯文本：%1</translation>
    </message>
    <message>
        <source>Its docstrings stay in the Python sources, which are not exported.</source>
        <translation>它的文档字符串在 Python 源码中，而源码不会导出。</translation>
    </message>
    <message>
        <source>This text is computed when the package runs, so Diglot cannot show all of it.</source>
        <translation>这段文字在包运行时才生成，Diglot 无法完整显示。</translation>
    </message>
    <message>
        <source>%1 submitted this page, and the project asks that someone else approve it.</source>
        <translation>本页由 %1 提交，项目要求由其他人通过审核。</translation>
    </message>
    <message>
        <source>The project asks that these be ticked first: %1</source>
        <translation>项目要求先勾选这些项：%1</translation>
    </message>
    <message>
        <source>To approve the page all the same, give a reason (--reason). %1</source>
        <translation>如果仍要通过，请写明理由（--reason）。%1</translation>
    </message>
    <message>
        <source>A comment needs some text.</source>
        <translation>评论不能为空。</translation>
    </message>
    <message>
        <source>The page has no comment “%1”.</source>
        <translation>页面没有评论“%1”。</translation>
    </message>
    <message>
        <source>Both languages say the same</source>
        <translation>两种语言意思一致</translation>
    </message>
    <message>
        <source>The text reads well</source>
        <translation>文字通顺</translation>
    </message>
    <message>
        <source>The examples run</source>
        <translation>示例可以运行</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>Parameters match the code</source>
        <translation>参数与代码一致</translation>
    </message>
    <message>
        <source>Nothing is missing or behind</source>
        <translation>没有缺失或落后的内容</translation>
    </message>
    <message>
        <source>Links lead somewhere</source>
        <translation>链接都有效</translation>
    </message>
    <message>
        <source>All comments are resolved</source>
        <translation>评论都已解决</translation>
    </message>
    <message>
        <source>Unresolved comments: %1.</source>
        <translation>未解决的评论：%1 条。</translation>
    </message>
    <message>
        <source>%1 approved with the reason: %2</source>
        <translation>%1 通过了审核，理由是：%2</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>通过人</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Open comments</source>
        <translation>未解决的评论</translation>
    </message>
    <message>
        <source>Documentation review</source>
        <translation>文档审核</translation>
    </message>
    <message>
        <source>%1 marked the languages as in step</source>
        <translation>%1 把两种语言标记为已同步</translation>
    </message>
    <message>
        <source>%1 commented</source>
        <translation>%1 发表了评论</translation>
    </message>
    <message>
        <source>%1 resolved a comment</source>
        <translation>%1 解决了一条评论</translation>
    </message>
    <message>
        <source>%1 reopened a comment</source>
        <translation>%1 重新打开了一条评论</translation>
    </message>
    <message>
        <source>Git has no revision “%1”.</source>
        <translation>git 中没有版本“%1”。</translation>
    </message>
    <message>
        <source>The project is not in a git repository.</source>
        <translation>项目不在 git 仓库中。</translation>
    </message>
    <message>
        <source>Git does not have this version of the file.</source>
        <translation>git 中没有该文件的这个版本。</translation>
    </message>
    <message>
        <source>This version of the file is larger than %1 MB.</source>
        <translation>该文件的这个版本超过了 %1 MB。</translation>
    </message>
    <message>
        <source>The program cannot be started: %1</source>
        <translation>无法启动程序：%1</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds.</source>
        <translation>运行 %1 秒后已被终止。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已被终止。</translation>
    </message>
    <message>
        <source>The file cannot be removed: %1</source>
        <translation>无法删除文件：%1</translation>
    </message>
    <message>
        <source>This approval did not keep its texts. Choose a git revision.</source>
        <translation>这次审核没有保存当时的文字。请选择一个 git 版本。</translation>
    </message>
    <message>
        <source>The page has never been approved. Choose a git revision.</source>
        <translation>本页从未通过审核。请选择一个 git 版本。</translation>
    </message>
    <message>
        <source>This runs the project&apos;s code, so you must trust the project first.</source>
        <translation>这会运行项目的代码，请先信任此项目。</translation>
    </message>
    <message>
        <source>The project has no conf.py for Sphinx.</source>
        <translation>项目中没有 Sphinx 的 conf.py。</translation>
    </message>
    <message>
        <source>Put the cursor in a docstring that has a “&gt;&gt;&gt;” example.</source>
        <translation>请把光标放在含有“&gt;&gt;&gt;”示例的文档字符串中。</translation>
    </message>
    <message>
        <source>Alt+Enter offers a fix.</source>
        <translation>按 Alt+Enter 查看修复方法。</translation>
    </message>
    <message>
        <source>New Chinese Page from This Docstring</source>
        <translation>根据此文档字符串新建中文页面</translation>
    </message>
    <message>
        <source>This docstring has no Chinese page yet.</source>
        <translation>这个文档字符串还没有中文页面。</translation>
    </message>
    <message>
        <source>This text is borrowed from %1, and is edited there.</source>
        <translation>这段文字借用自 %1，修改也写在那里。</translation>
    </message>
    <message>
        <source>This text is assigned in %1, and is edited there.</source>
        <translation>这段文字在 %1 中赋值，修改也写在那里。</translation>
    </message>
    <message>
        <source>This text is in the stub %1, and is edited there.</source>
        <translation>这段文字在存根文件 %1 中，修改也写在那里。</translation>
    </message>
    <message>
        <source>This text is inherited from %1, and is edited there.</source>
        <translation>这段文字继承自 %1，修改也写在那里。</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Reply…</source>
        <translation>回复…</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>解决</translation>
    </message>
    <message>
        <source>Apply Suggestion</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>No comments. Select text in an editor or a preview, and press Ctrl+Alt+M.</source>
        <translation>还没有评论。在编辑器或预览中选中文字，然后按 Ctrl+Alt+M。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>%1% (public objects: %2)</source>
        <translation>%1%（公开对象 %2 个）</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Gaps to show</source>
        <translation>要显示的缺项</translation>
    </message>
    <message>
        <source>All gaps</source>
        <translation>全部缺项</translation>
    </message>
    <message>
        <source>Reading the public API…</source>
        <translation>正在读取公开 API…</translation>
    </message>
    <message>
        <source>No Python package was found. Add its folder under File.</source>
        <translation>没有找到 Python 包。请在“文件”菜单中添加它的文件夹。</translation>
    </message>
    <message>
        <source>Nothing is lacking.</source>
        <translation>没有缺项。</translation>
    </message>
    <message>
        <source>Waiting for review</source>
        <translation>等待审核</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>按文件夹</translation>
    </message>
    <message>
        <source>Waiting since</source>
        <translation>等待起始时间</translation>
    </message>
    <message>
        <source>Nothing is waiting. Pages come here when they are submitted, or change after approval.</source>
        <translation>没有等待审核的页面。页面提交审核或在通过后又有改动时，会出现在这里。</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>全部页面</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有改动。</translation>
    </message>
    <message>
        <source>Notes on style</source>
        <translation>格式提示</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Problems to show</source>
        <translation>要显示的问题</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>只列出前 %1 个。</translation>
    </message>
    <message>
        <source>Checking every page…</source>
        <translation>正在检查所有页面…</translation>
    </message>
    <message>
        <source>No problems. What the checks find appears here as you type.</source>
        <translation>没有问题。检查结果会随输入显示在这里。</translation>
    </message>
    <message>
        <source>Approvals so far: %1 of %2.</source>
        <translation>已有 %1 人通过，共需 %2 人。</translation>
    </message>
    <message>
        <source>Checklist and history</source>
        <translation>检查清单与历史</translation>
    </message>
    <message>
        <source>met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>%1的改动</translation>
    </message>
    <message>
        <source>Translated elsewhere</source>
        <translation>别处的译法</translation>
    </message>
    <message>
        <source>Use this translation</source>
        <translation>使用这条译文</translation>
    </message>
    <message>
        <source>Add your own in %1</source>
        <translation>可在 %1 中添加自己的片段</translation>
    </message>
    <message>
        <source>Put the cursor in a “&gt;&gt;&gt;” example, or in a code-block of Python.</source>
        <translation>请把光标放在“&gt;&gt;&gt;”示例或 Python 的 code-block 中。</translation>
    </message>
    <message>
        <source>Comparing with the signatures…</source>
        <translation>正在与签名比对…</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Put the cursor in an API entry or a docstring first.</source>
        <translation>请先把光标放在 API 条目或文档字符串中。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Could not make the change.</source>
        <translation>无法完成修改。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要修改的内容。</translation>
    </message>
    <message>
        <source>Files edited: %1. Ctrl+Z undoes it, and Ctrl+S saves it.</source>
        <translation>已修改 %1 个文件。按 Ctrl+Z 撤销，按 Ctrl+S 保存。</translation>
    </message>
    <message>
        <source>The project is still being read. Try again in a moment.</source>
        <translation>项目还在读取中，请稍后再试。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Changes and History</source>
        <translation>改动与历史</translation>
    </message>
    <message>
        <source>Any git revision, such as main</source>
        <translation>任意 git 版本，例如 main</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>源文(&amp;S)</translation>
    </message>
    <message>
        <source>The last approval</source>
        <translation>上次通过的版本</translation>
    </message>
    <message>
        <source>What changed since the last approval</source>
        <translation>上次通过后的改动</translation>
    </message>
    <message>
        <source>What changed since %1</source>
        <translation>%1 之后的改动</translation>
    </message>
    <message>
        <source>There is no fix for anything here.</source>
        <translation>这里没有可用的修复。</translation>
    </message>
    <message>
        <source>Working out the fixes…</source>
        <translation>正在计算修复…</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Asking the web for each link…</source>
        <translation>正在联网检查各个链接…</translation>
    </message>
    <message>
        <source>Web links</source>
        <translation>网页链接</translation>
    </message>
    <message>
        <source>Links checked: %1.</source>
        <translation>已检查 %1 个链接。</translation>
    </message>
    <message>
        <source>Put the cursor in a block that has no counterpart.</source>
        <translation>请把光标放在没有对应内容的段落中。</translation>
    </message>
    <message>
        <source>Put the languages in facing &amp;columns</source>
        <translation>两种语言左右对照(&amp;C)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两种语言</translation>
    </message>
    <message>
        <source>The chosen pages (%1)</source>
        <translation>选中的页面（%1 个）</translation>
    </message>
    <message>
        <source>&amp;Open the Result</source>
        <translation>打开结果(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Pages:</source>
        <translation>页面(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Languages:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Fix All on This Page…</source>
        <translation>修复本页的全部问题…</translation>
    </message>
    <message>
        <source>Fix All in the Project…</source>
        <translation>修复项目的全部问题…</translation>
    </message>
    <message>
        <source>&amp;Keyword Args (关键字参数)</source>
        <translation>关键字参数（&amp;Keyword Args）</translation>
    </message>
    <message>
        <source>&amp;Yields (生成)</source>
        <translation>生成（&amp;Yields）</translation>
    </message>
    <message>
        <source>Ra&amp;ises (异常)</source>
        <translation>异常（Ra&amp;ises）</translation>
    </message>
    <message>
        <source>&amp;Note (说明)</source>
        <translation>说明（&amp;Note）</translation>
    </message>
    <message>
        <source>&amp;Warning (警告)</source>
        <translation>警告（&amp;Warning）</translation>
    </message>
    <message>
        <source>&amp;Shape (形状)</source>
        <translation>形状（&amp;Shape）</translation>
    </message>
    <message>
        <source>A&amp;ttributes (属性)</source>
        <translation>属性（A&amp;ttributes）</translation>
    </message>
    <message>
        <source>Whole &amp;Docstring</source>
        <translation>完整的文档字符串(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Other Snippets</source>
        <translation>其他片段(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Convert Example</source>
        <translation>转换示例(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep the Languages Level</source>
        <translation>两种语言保持对齐(&amp;K)</translation>
    </message>
    <message>
        <source>Go to &amp;Counterpart</source>
        <translation>前往对应位置(&amp;C)</translation>
    </message>
    <message>
        <source>Next Thing to &amp;Translate</source>
        <translation>下一处待翻译的内容(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Insert Block in the Other Language</source>
        <translation>把段落插入另一种语言(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Mark as in Step</source>
        <translation>标记为已同步(&amp;M)</translation>
    </message>
    <message>
        <source>Sync Entry with Signature</source>
        <translation>按签名同步条目</translation>
    </message>
    <message>
        <source>Sync Page with Signatures</source>
        <translation>按签名同步页面</translation>
    </message>
    <message>
        <source>&amp;Comment…</source>
        <translation>评论(&amp;C)…</translation>
    </message>
    <message>
        <source>Changes and &amp;History…</source>
        <translation>改动与历史(&amp;H)…</translation>
    </message>
    <message>
        <source>Copy Review &amp;Summary</source>
        <translation>复制审核摘要(&amp;S)</translation>
    </message>
    <message>
        <source>Co&amp;mmit Page…</source>
        <translation>提交页面到 git(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Dashboard…</source>
        <translation>总览(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sync Project with Signatures…</source>
        <translation>按签名同步项目(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Generate API Pages…</source>
        <translation>生成 API 页面(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate with C&amp;hinese Pages…</source>
        <translation>生成 API 页面及中文页面(&amp;H)…</translation>
    </message>
    <message>
        <source>Check Web &amp;Links on This Page</source>
        <translation>检查本页的网页链接(&amp;L)</translation>
    </message>
    <message>
        <source>Check Web Links in the &amp;Project</source>
        <translation>检查项目的网页链接(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Build with Sphinx…</source>
        <translation>用 Sphinx 构建(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Run Example</source>
        <translation>运行示例(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Trust This Project…</source>
        <translation>信任此项目(&amp;T)…</translation>
    </message>
    <message>
        <source>Checking the pages…</source>
        <translation>正在检查页面…</translation>
    </message>
    <message>
        <source>Recording the review…</source>
        <translation>正在记录审核…</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>提交到 git…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy Review Summary</source>
        <translation>复制审核摘要</translation>
    </message>
    <message>
        <source>The summary is on the clipboard, as Markdown.</source>
        <translation>摘要已以 Markdown 格式复制到剪贴板。</translation>
    </message>
    <message>
        <source>A commit is of the saved files. Save your changes first?</source>
        <translation>提交的是已保存的文件。要先保存修改吗？</translation>
    </message>
    <message>
        <source>Could not commit.</source>
        <translation>无法提交。</translation>
    </message>
    <message>
        <source>There is nothing to commit.</source>
        <translation>没有可提交的内容。</translation>
    </message>
    <message>
        <source>Committing…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Files committed: %1.</source>
        <translation>已提交 %1 个文件。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>On the whole page</source>
        <translation>针对整个页面</translation>
    </message>
    <message>
        <source>&amp;Suggest a replacement</source>
        <translation>建议改法(&amp;S)</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>建议的文字</translation>
    </message>
    <message>
        <source>To approve all the same, give a reason. It is recorded with the approval.</source>
        <translation>如果仍要通过，请写明理由。理由会随审核一起记录。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Tick what you have checked on all these pages.</source>
        <translation>请勾选你在所有这些页面上都已检查的项。</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>The repository&apos;s hooks will run.</source>
        <translation>将会运行仓库的钩子。</translation>
    </message>
    <message>
        <source>The repository&apos;s hooks will not run until you trust the project, under Tools.</source>
        <translation>在“工具”菜单中信任此项目之前，仓库的钩子不会运行。</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Files to commit</source>
        <translation>要提交的文件</translation>
    </message>
    <message>
        <source>Build with Sphinx</source>
        <translation>用 Sphinx 构建</translation>
    </message>
    <message>
        <source>The build has finished. Its warnings are in the Problems panel.</source>
        <translation>构建已完成，警告列在问题面板中。</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>构建失败。</translation>
    </message>
    <message>
        <source>Python reads the saved files. Save your changes first?</source>
        <translation>Python 读取的是已保存的文件。要先保存修改吗？</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Building with Sphinx, running an example and git&apos;s hooks all run this project&apos;s code, with all your rights. Trust it only if you know where it comes from.</source>
        <translation>用 Sphinx 构建、运行示例和 git 钩子都会以你的全部权限运行此项目的代码。请只信任来源可靠的项目。</translation>
    </message>
    <message>
        <source>The Python to use:</source>
        <translation>要使用的 Python：</translation>
    </message>
    <message>
        <source>Withdraw Trust</source>
        <translation>撤销信任</translation>
    </message>
    <message>
        <source>Sphinx&apos;s warnings</source>
        <translation>Sphinx 的警告</translation>
    </message>
    <message>
        <source>Running the example…</source>
        <translation>正在运行示例…</translation>
    </message>
    <message>
        <source>Could not run the example.</source>
        <translation>无法运行示例。</translation>
    </message>
    <message>
        <source>The example gives the output that it shows. Statements run: %1.</source>
        <translation>示例的输出与所写的一致。共运行 %1 条语句。</translation>
    </message>
    <message>
        <source>The example gives other output than it shows.</source>
        <translation>示例的输出与所写的不同。</translation>
    </message>
    <message>
        <source>Update the Output</source>
        <translation>更新输出</translation>
    </message>
    <message>
        <source>For the block at the cursor, this shows what changed in the other language, and how similar text was translated elsewhere.</source>
        <translation>这里显示光标所在段落在另一种语言中的改动，以及相似内容在别处的译法。</translation>
    </message>
    <message>
        <source>This line is indented more than the line above, which turns that line into a bold term.</source>
        <translation>这一行比上一行缩进得更多，上一行因此会变成加粗的术语。</translation>
    </message>
    <message>
        <source>This project marks such a method with the option “:%1:”.</source>
        <translation>本项目用“:%1:”选项标注这类方法。</translation>
    </message>
    <message>
        <source>An entry&apos;s directive is not of its object&apos;s kind, or a property or static method is not written as the project writes them.</source>
        <translation>条目的指令与对象的种类不符，或者属性、静态方法的写法与项目的惯例不同。</translation>
    </message>
    <message>
        <source>Python reads the start of “%1” as an escape, so the published text loses it.</source>
        <translation>Python 会把“%1”的开头当作转义符，发布的文字因此缺少这一部分。</translation>
    </message>
    <message>
        <source>In a docstring that is not raw, Python turns the start of a command such as \frac or \beta into a control character, and \n in an example into a line end.</source>
        <translation>文档字符串不是原始字符串时，Python 会把 \frac、\beta 等命令的开头变成控制字符，把示例中的 \n 变成换行。</translation>
    </message>
    <message>
        <source>This page has no title, though the project&apos;s other API pages have.</source>
        <translation>项目的其他 API 页面都有标题，本页却没有。</translation>
    </message>
    <message>
        <source>Say what %1 does before listing its parameters.</source>
        <translation>请先说明 %1 的作用，再列出参数。</translation>
    </message>
    <message>
        <source>An entry begins with its parameters, where readers and summary tables expect a sentence on what it does.</source>
        <translation>条目一开头就是参数，而读者和摘要表需要的是一句功能说明。</translation>
    </message>
    <message>
        <source>This “x” is set as a variable. The sign of multiplication is “\times”.</source>
        <translation>这个“x”会被排成变量。乘号应写作“\times”。</translation>
    </message>
    <message>
        <source>This underscore lowers the next letter. Within a name, write “\_”.</source>
        <translation>这个下划线会把后一个字母变成下标。在名称中应写作“\_”。</translation>
    </message>
    <message>
        <source>A formula has the letter x between the sizes of a shape, or a name whose underscore makes a subscript.</source>
        <translation>公式在形状的各个尺寸之间用了字母 x，或名称中的下划线变成了下标。</translation>
    </message>
    <message>
        <source>%1 is public, but no list names it.</source>
        <translation>%1 是公开的，但没有任何列表列出它。</translation>
    </message>
    <message>
        <source>A name is in the autosummary lists of one language only, so the other language&apos;s site has no page for it. A public name that is in neither is noted.</source>
        <translation>某个名称只出现在一种语言的 autosummary 列表中，另一种语言的网站因此没有它的页面。两边都没有列出的公开名称会给出提示。</translation>
    </message>
    <message>
        <source>Begin the text on the line below “Note:”, so that it is put in a box.</source>
        <translation>请把文字写在“Note:”的下一行，使它显示在方框中。</translation>
    </message>
    <message>
        <source>A note is plain text, in a project that puts its notes in boxes.</source>
        <translation>项目把说明放在方框中，而这条说明是普通文字。</translation>
    </message>
    <message>
        <source>The first colon ends a parameter&apos;s name, so the one in this type cuts it in two.</source>
        <translation>第一个冒号表示参数名结束，类型中的这个冒号会把它截断。</translation>
    </message>
    <message>
        <source>This project puts a hyphen between spaces after a parameter&apos;s type.</source>
        <translation>本项目在参数类型之后写一个连字符，两侧各留一个空格。</translation>
    </message>
    <message>
        <source>A colon in a parameter&apos;s type cuts it in two. A Chinese parameter with another separator than the project&apos;s is noted.</source>
        <translation>参数类型中的冒号会把类型截断。中文参数的分隔符与项目惯例不同时，给出提示。</translation>
    </message>
    <message>
        <source>“%1” is marked as optional in %2 only.</source>
        <translation>只有%2把“%1”标为可选。</translation>
    </message>
    <message>
        <source>A parameter with no default is called optional. Where a project or the other language marks optional parameters, one that is not marked is noted too.</source>
        <translation>没有默认值的参数被标为可选。如果项目或另一种语言会标注可选参数，漏标的也会给出提示。</translation>
    </message>
    <message>
        <source>The heading “%1” is in %2 only.</source>
        <translation>标题“%1”只有%2才有。</translation>
    </message>
    <message>
        <source>These results run together as one paragraph. Put a bullet before each.</source>
        <translation>这些返回值会连成一段。请在每一项前加上列表符号。</translation>
    </message>
    <message>
        <source>The type of a result is divided from its description with another mark than the project uses, or several results lack bullets.</source>
        <translation>返回值的类型与说明之间的分隔符与项目的惯例不同，或多个返回值缺少列表符号。</translation>
    </message>
    <message>
        <source>This project calls this section “%1”.</source>
        <translation>本项目把这一节叫作“%1”。</translation>
    </message>
    <message>
        <source>A docstring&apos;s section is titled in the singular where the project uses the plural, or the other way round.</source>
        <translation>项目的小节标题用复数，文档字符串却用了单数，或者相反。</translation>
    </message>
    <message>
        <source>“%1” is annotated as %2 here, but as %3 in the code.</source>
        <translation>“%1”的类型注解在这里是 %2，在代码中却是 %3。</translation>
    </message>
    <message>
        <source>A Chinese signature has annotations where the project omits them, lacks them where the project writes them, or has others than the code.</source>
        <translation>中文签名的类型注解与项目写或不写的惯例不符，或与代码中的不同。</translation>
    </message>
    <message>
        <source>Callers do not pass “self”, so a signature leaves it out.</source>
        <translation>调用者不传入“self”，签名中应省略它。</translation>
    </message>
    <message>
        <source>This draft is damaged, or was kept by a newer Diglot. Its text can be opened in any editor.</source>
        <translation>这份草稿已损坏，或由更新版本的 Diglot 保存。其中的文字可以用任何编辑器打开。</translation>
    </message>
    <message>
        <source>Both versions changed the same lines. Compare them, and choose one.</source>
        <translation>两个版本修改了相同的行。请比较后选择其中一个。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1</source>
        <translation>这不是有效的正则表达式：%1</translation>
    </message>
    <message>
        <source>There are more than %1 matches. Search for something longer.</source>
        <translation>匹配项超过 %1 个。请输入更长的内容。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Could not merge.</source>
        <translation>无法合并。</translation>
    </message>
    <message>
        <source>Put the cursor in a label, or in a reference to one.</source>
        <translation>请把光标放在标签或对标签的引用中。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>A new name for “%1”, which no other label has:</source>
        <translation>“%1”的新名称（不能与其他标签重名）：</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>在项目中查找(&amp;J)…</translation>
    </message>
    <message>
        <source>Rename &amp;Label…</source>
        <translation>重命名标签(&amp;L)…</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>补全(&amp;M)</translation>
    </message>
    <message>
        <source>Put the cursor in a link to something in the project.</source>
        <translation>请把光标放在指向项目内部的链接中。</translation>
    </message>
    <message>
        <source>There is no place to go back or forward to.</source>
        <translation>没有可以后退或前进的位置。</translation>
    </message>
    <message>
        <source>Go to Anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>A page, API name, heading or command. Begin with &gt; for commands, or @ for the outline.</source>
        <translation>页面、API 名称、标题或命令。以 &gt; 开头只找命令，以 @ 开头显示大纲。</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>No recovery draft can be kept, so save often. %1</source>
        <translation>无法保存恢复草稿，请经常保存。%1</translation>
    </message>
    <message>
        <source>Diglot ended with unsaved text: %1</source>
        <translation>Diglot 上次退出时有未保存的文字：%1</translation>
    </message>
    <message>
        <source>This is how the recovered text differs from the files as they are now.</source>
        <translation>以下是恢复的文字与当前文件的差异。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>These changes will be lost for good.</source>
        <translation>这些修改将永久丢失。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>That cannot be done at the cursor.</source>
        <translation>无法在光标处执行此操作。</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>粗体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>链接(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Promote Section</source>
        <translation>提升章节级别(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Demote Section</source>
        <translation>降低章节级别(&amp;D)</translation>
    </message>
    <message>
        <source>Re-&amp;wrap Paragraph</source>
        <translation>重排段落(&amp;W)</translation>
    </message>
    <message>
        <source>Move Lines Up</source>
        <translation>上移行</translation>
    </message>
    <message>
        <source>Move Lines Down</source>
        <translation>下移行</translation>
    </message>
    <message>
        <source>Duplicate Lines</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>切换注释</translation>
    </message>
    <message>
        <source>Add Table Row</source>
        <translation>添加表格行</translation>
    </message>
    <message>
        <source>Remove Table Row</source>
        <translation>删除表格行</translation>
    </message>
    <message>
        <source>Add Table Column</source>
        <translation>添加表格列</translation>
    </message>
    <message>
        <source>Remove Table Column</source>
        <translation>删除表格列</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>跳转(&amp;G)</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>快速跳转(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>大纲(&amp;O)…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>Find &amp;References to Label</source>
        <translation>查找标签的引用(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>This file exists already.</source>
        <translation>这个文件已存在。</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>首选项(&amp;N)…</translation>
    </message>
    <message>
        <source>N&amp;ew Page…</source>
        <translation>新建页面(&amp;E)…</translation>
    </message>
    <message>
        <source>Open a page first. The new one goes beside it.</source>
        <translation>请先打开一个页面，新页面会建在它旁边。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>File name, without language mark or extension</source>
        <translation>文件名，不含语言标记和扩展名</translation>
    </message>
    <message>
        <source>Chinese title</source>
        <translation>中文标题</translation>
    </message>
    <message>
        <source>English title</source>
        <translation>英文标题</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Release notes</source>
        <translation>发布说明</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A new language shows when Diglot next starts. No two commands may have the same key.</source>
        <translation>界面语言在下次启动时生效。不同的命令不能使用相同的快捷键。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Language of the interface</source>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Text size: </source>
        <translation>字号：</translation>
    </message>
    <message>
        <source>Show &amp;white space</source>
        <translation>显示空白字符(&amp;W)</translation>
    </message>
    <message>
        <source>Chinese characters: %1 · English words: %2</source>
        <translation>中文 %1 字 · 英文 %2 词</translation>
    </message>
    <message>
        <source>Check, review and export documentation kept in Chinese and English.</source>
        <translation>检查、审核并导出中英双语文档。</translation>
    </message>
    <message>
        <source>diglot-cli COMMAND [OPTION…]</source>
        <translation>diglot-cli 命令 [选项…]</translation>
    </message>
    <message>
        <source>The exit status is 0 on success, 1 if a check finds something, and 2 if the command fails.</source>
        <translation>退出状态：0 表示成功，1 表示检查发现问题，2 表示命令执行失败。</translation>
    </message>
    <message>
        <source>There is no option “%1” before a command.</source>
        <translation>命令之前不能使用选项“%1”。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本号。</translation>
    </message>
    <message>
        <source>Print a book that Diglot has laid out.</source>
        <translation>把 Diglot 排好版的书稿输出为 PDF。</translation>
    </message>
    <message>
        <source>It is started by an export to PDF, and needs no display.</source>
        <translation>导出 PDF 时会自动调用此程序，无需图形显示环境。</translation>
    </message>
    <message>
        <source>diglot [OPTION…] [PATH…]</source>
        <translation>diglot [选项…] [PATH…]</translation>
    </message>
    <message>
        <source>PATH is a folder, a file, or the docstring FILE.py::NAME. Without one, the last project is opened.</source>
        <translation>PATH 可以是文件夹、文件或文档字符串 FILE.py::NAME。省略时打开上次的项目。</translation>
    </message>
    <message>
        <source>Qt&apos;s own options, such as -platform, are accepted too.</source>
        <translation>也可以使用 Qt 自带的选项，例如 -platform。</translation>
    </message>
    <message>
        <source>a box with a remark</source>
        <translation>提示框</translation>
    </message>
    <message>
        <source>a box with a warning</source>
        <translation>警告框</translation>
    </message>
    <message>
        <source>a box with a title of your own</source>
        <translation>自定标题的提示框</translation>
    </message>
    <message>
        <source>a heading that stays out of the contents</source>
        <translation>不进入目录的标题</translation>
    </message>
    <message>
        <source>a block of code</source>
        <translation>代码块</translation>
    </message>
    <message>
        <source>code that Sphinx can test</source>
        <translation>可由 Sphinx 测试的代码</translation>
    </message>
    <message>
        <source>the language of the code blocks that follow</source>
        <translation>其后代码块的语言</translation>
    </message>
    <message>
        <source>code from a file</source>
        <translation>来自文件的代码</translation>
    </message>
    <message>
        <source>the text of another file</source>
        <translation>另一个文件的内容</translation>
    </message>
    <message>
        <source>HTML or LaTeX as it is</source>
        <translation>原样输出的 HTML 或 LaTeX</translation>
    </message>
    <message>
        <source>a formula in LaTeX</source>
        <translation>LaTeX 公式</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a picture with a caption</source>
        <translation>带标题的图片</translation>
    </message>
    <message>
        <source>a table with a caption</source>
        <translation>带标题的表格</translation>
    </message>
    <message>
        <source>the pages below this one</source>
        <translation>本页的下级页面</translation>
    </message>
    <message>
        <source>the sections of this page</source>
        <translation>本页的章节目录</translation>
    </message>
    <message>
        <source>numbers the sections</source>
        <translation>为章节编号</translation>
    </message>
    <message>
        <source>terms that can be linked to</source>
        <translation>可被链接的术语</translation>
    </message>
    <message>
        <source>an entry in the index</source>
        <translation>索引项</translation>
    </message>
    <message>
        <source>a table of API names with their summaries</source>
        <translation>API 名称及其摘要的表格</translation>
    </message>
    <message>
        <source>an API entry from its docstring</source>
        <translation>由文档字符串生成的 API 条目</translation>
    </message>
    <message>
        <source>a Python API entry, written here</source>
        <translation>在此处撰写的 Python API 条目</translation>
    </message>
    <message>
        <source>the module of the entries that follow</source>
        <translation>其后条目所属的模块</translation>
    </message>
    <message>
        <source>an entry for an option or a setting</source>
        <translation>选项或设置的条目</translation>
    </message>
    <message>
        <source>what changed, and in which version</source>
        <translation>哪个版本有何变化</translation>
    </message>
    <message>
        <source>a quotation</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>lines that keep their breaks</source>
        <translation>保留换行的文本</translation>
    </message>
    <message>
        <source>content in tabs</source>
        <translation>分标签页显示的内容</translation>
    </message>
    <message>
        <source>content that opens on a click</source>
        <translation>点击后展开的内容</translation>
    </message>
    <message>
        <source>a link shown as a button</source>
        <translation>显示为按钮的链接</translation>
    </message>
    <message>
        <source>lays out its content</source>
        <translation>安排内容的版式</translation>
    </message>
    <message>
        <source>a style for the next block</source>
        <translation>下一块的样式</translation>
    </message>
    <message>
        <source>content for some builds only</source>
        <translation>只在部分构建中出现的内容</translation>
    </message>
    <message>
        <source>work that is still to do</source>
        <translation>待办事项</translation>
    </message>
    <message>
        <source>defines or chooses a role</source>
        <translation>定义或选用角色</translation>
    </message>
    <message>
        <source>the text of a substitution</source>
        <translation>替换引用的内容</translation>
    </message>
    <message>
        <source>lists the page&apos;s links as footnotes</source>
        <translation>把本页的链接列为脚注</translation>
    </message>
    <message>
        <source>facts about the page</source>
        <translation>页面的元信息</translation>
    </message>
    <message>
        <source>a C or C++ API entry</source>
        <translation>C 或 C++ API 条目</translation>
    </message>
    <message>
        <source>a label to link to</source>
        <translation>供链接的标签</translation>
    </message>
    <message>
        <source>a style&apos;s name</source>
        <translation>样式名</translation>
    </message>
    <message>
        <source>words shown with it</source>
        <translation>随附的说明文字</translation>
    </message>
    <message>
        <source>words for readers who cannot see it</source>
        <translation>无法看图时的替代文字</translation>
    </message>
    <message>
        <source>its size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>left, center or right</source>
        <translation>left、center 或 right</translation>
    </message>
    <message>
        <source>where a click leads</source>
        <translation>点击后前往的地址</translation>
    </message>
    <message>
        <source>how many levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>lets * match many pages</source>
        <translation>允许用 * 匹配多个页面</translation>
    </message>
    <message>
        <source>what is listed</source>
        <translation>列出哪些内容</translation>
    </message>
    <message>
        <source>the order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>numbering</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>lines to stress</source>
        <translation>要突出的行</translation>
    </message>
    <message>
        <source>how the text is read</source>
        <translation>文本的解析方式</translation>
    </message>
    <message>
        <source>the part to take</source>
        <translation>截取的范围</translation>
    </message>
    <message>
        <source>how space is treated</source>
        <translation>空白的处理方式</translation>
    </message>
    <message>
        <source>the table&apos;s headings</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>how the file is read</source>
        <translation>文件的读取方式</translation>
    </message>
    <message>
        <source>which members are shown</source>
        <translation>显示哪些成员</translation>
    </message>
    <message>
        <source>names the base classes</source>
        <translation>列出基类</translation>
    </message>
    <message>
        <source>whether it is linked to</source>
        <translation>是否被链接</translation>
    </message>
    <message>
        <source>a part of the signature</source>
        <translation>签名的组成部分</translation>
    </message>
    <message>
        <source>a page for each name</source>
        <translation>每个名称一个页面</translation>
    </message>
    <message>
        <source>a link to a Python API entry</source>
        <translation>链接到 Python API 条目</translation>
    </message>
    <message>
        <source>a link to a label</source>
        <translation>链接到标签</translation>
    </message>
    <message>
        <source>a link by number to a figure, table or formula</source>
        <translation>按编号链接到图、表或公式</translation>
    </message>
    <message>
        <source>a link to a page</source>
        <translation>链接到页面</translation>
    </message>
    <message>
        <source>a link to a term</source>
        <translation>链接到术语</translation>
    </message>
    <message>
        <source>a link to anything of that name</source>
        <translation>链接到任何同名目标</translation>
    </message>
    <message>
        <source>a link to a file to download</source>
        <translation>供下载文件的链接</translation>
    </message>
    <message>
        <source>a link to an option or a setting</source>
        <translation>链接到选项或设置</translation>
    </message>
    <message>
        <source>code, a path or a command</source>
        <translation>代码、路径或命令</translation>
    </message>
    <message>
        <source>an abbreviation, with its meaning in brackets</source>
        <translation>缩写，括号内为全称</translation>
    </message>
    <message>
        <source>the words on a button or in a menu</source>
        <translation>按钮或菜单上的文字</translation>
    </message>
    <message>
        <source>lowered or raised text</source>
        <translation>下标或上标</translation>
    </message>
    <message>
        <source>“%1” is not a Python signature.</source>
        <translation>“%1”不是 Python 签名。</translation>
    </message>
    <message>
        <source>The file is not valid %1 text.</source>
        <translation>此文件不是有效的 %1 文本。</translation>
    </message>
    <message>
        <source>Save or undo your edits first.</source>
        <translation>请先保存或撤销你的修改。</translation>
    </message>
    <message>
        <source>This word list was written by a newer Diglot.</source>
        <translation>此词表由更新版本的 Diglot 写入。</translation>
    </message>
    <message>
        <source>The file on disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>Your version</source>
        <translation>你的版本</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以其他编码重新打开…</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>转存为 UTF-8</translation>
    </message>
    <message>
        <source>Could not save.</source>
        <translation>无法保存。</translation>
    </message>
    <message>
        <source>%1 is read and saved as %2. Sphinx and diglot-cli expect UTF-8.</source>
        <translation>%1 正以 %2 读取和保存。Sphinx 和 diglot-cli 需要 UTF-8。</translation>
    </message>
    <message>
        <source>There is no English dictionary. Install hunspell-en-us.</source>
        <translation>没有英文词典。请安装 hunspell-en-us。</translation>
    </message>
    <message>
        <source>Add “%1” to the Project&apos;s Words</source>
        <translation>把“%1”加入项目词表</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Apply to &amp;Similar Entries…</source>
        <translation>应用到相似条目(&amp;S)…</translation>
    </message>
    <message>
        <source>Rename Pa&amp;ge…</source>
        <translation>重命名页面(&amp;G)…</translation>
    </message>
    <message>
        <source>Rename &amp;API Entry…</source>
        <translation>重命名 API 条目(&amp;A)…</translation>
    </message>
    <message>
        <source>Check English S&amp;pelling</source>
        <translation>检查英文拼写(&amp;P)</translation>
    </message>
    <message>
        <source>The new page goes beside %1, and after it in the toctree. An API page goes beside those of its module.</source>
        <translation>新页面将放在 %1 旁边，并在 toctree 中排在它之后。API 页面则放在同一模块的页面旁边。</translation>
    </message>
    <message>
        <source>Full API name; add its parameters if the code is not in the project</source>
        <translation>完整的 API 名称；如果代码不在项目中，请写上参数</translation>
    </message>
    <message>
        <source>API page</source>
        <translation>API 页面</translation>
    </message>
    <message>
        <source>Spelling is not checked. %1</source>
        <translation>未检查拼写。%1</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The usual font, in which Chinese is exactly two columns wide</source>
        <translation>默认字体，汉字恰好占两列</translation>
    </message>
    <message>
        <source>Renaming changes the files on disk, so they must be saved first.</source>
        <translation>重命名会改动磁盘上的文件，因此需要先保存。</translation>
    </message>
    <message>
        <source>Could not rename.</source>
        <translation>无法重命名。</translation>
    </message>
    <message>
        <source>Open a page first.</source>
        <translation>请先打开一个页面。</translation>
    </message>
    <message>
        <source>Both languages are renamed, and the toctrees and links that lead to them follow.</source>
        <translation>两种语言的文件都会改名，指向它们的 toctree 和链接随之更新。</translation>
    </message>
    <message>
        <source>%1 is renamed in all pages and docstrings. Python code is left as it is.</source>
        <translation>将在所有页面和文档字符串中重命名 %1。Python 代码保持不变。</translation>
    </message>
    <message>
        <source>Show the Changes…</source>
        <translation>查看改动…</translation>
    </message>
    <message>
        <source>These places read as this one did. Those that were the same are ticked.</source>
        <translation>以下位置与此处修改前的内容相似。完全相同的已勾选。</translation>
    </message>
    <message>
        <source>Apply to Similar Entries</source>
        <translation>应用到相似条目</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Put the cursor in a block that you have changed.</source>
        <translation>请把光标放在你修改过的块中。</translation>
    </message>
    <message>
        <source>No other place reads as this one did.</source>
        <translation>没有其他位置与此处修改前的内容相似。</translation>
    </message>
    <message>
        <source>Add Cursor Above</source>
        <translation>在上方添加光标</translation>
    </message>
    <message>
        <source>Add Cursor Below</source>
        <translation>在下方添加光标</translation>
    </message>
    <message>
        <source>Select Next Occurrence</source>
        <translation>选中下一处相同文本</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展开(&amp;U)</translation>
    </message>
    <message>
        <source>Fold All</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>被略去的内容</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Nothing is underlined in this editor.</source>
        <translation>此编辑器中没有带下划线的问题。</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>下一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>This cannot be copied by itself. Put the cursor in the text under it.</source>
        <translation>这一部分不能单独复制。请把光标放在它下面的正文中。</translation>
    </message>
    <message>
        <source>The other page has no table for this row.</source>
        <translation>另一侧的页面中没有与这一行对应的表格。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the other table has %2 columns.</source>
        <translation>这一行有 %1 个单元格，而另一侧的表格有 %2 列。</translation>
    </message>
    <message>
        <source>The copy would not be read at its level, or in its list or table.</source>
        <translation>复制后的内容无法保持原有级别，或无法加入对应的列表或表格。</translation>
    </message>
    <message>
        <source>This is not prose, so a mark here would only be more text.</source>
        <translation>这里不是正文，加上的标记只会成为普通字符。</translation>
    </message>
    <message>
        <source>The mark would not be read as one. Select words within one paragraph, and clear of other markup.</source>
        <translation>这个标记不会生效。请在同一段落内选择文字，并避开其他标记。</translation>
    </message>
    <message>
        <source>The item would not be read at its new level.</source>
        <translation>该列表项无法调整到新的层级。</translation>
    </message>
    <message>
        <source>“%1” would not be read as a title.</source>
        <translation>“%1”不会被识别为标题。</translation>
    </message>
    <message>
        <source>Diglot does not know this directive, so it leaves its text alone.</source>
        <translation>Diglot 不认识这个指令，因此不会改动其中的文字。</translation>
    </message>
    <message>
        <source>The line ends in this paragraph may have a meaning, so they stay.</source>
        <translation>这一段中的换行可能有特定含义，因此保持不变。</translation>
    </message>
    <message>
        <source>The result would not be read as a table.</source>
        <translation>修改后的内容不会被识别为表格。</translation>
    </message>
    <message>
        <source>Put the cursor in a cell, and not on a border.</source>
        <translation>请把光标放在单元格内，而不是边框上。</translation>
    </message>
    <message>
        <source>The table cannot do without this row.</source>
        <translation>这一行是表格必需的，不能删除。</translation>
    </message>
    <message>
        <source>The table cannot do without this column.</source>
        <translation>这一列是表格必需的，不能删除。</translation>
    </message>
    <message>
        <source>This section is at the top level already.</source>
        <translation>这一节已经是最高级别。</translation>
    </message>
    <message>
        <source>Markdown has only six levels of headings.</source>
        <translation>Markdown 只有六级标题。</translation>
    </message>
    <message>
        <source>In reST a section can only go under another. Add a title of its old level above it.</source>
        <translation>在 reST 中，章节只能降到另一节之下。请先在它上方添加一个同级标题。</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>保留本方</translation>
    </message>
    <message>
        <source>Keep Theirs</source>
        <translation>保留对方</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>保留双方</translation>
    </message>
    <message>
        <source>A merge left two versions here. Keep ours, theirs or both.</source>
        <translation>合并在这里留下了两个版本。请选择保留本方、对方或双方。</translation>
    </message>
    <message>
        <source>A merge left its markers here. Choose the text, and delete them.</source>
        <translation>合并在这里留下了冲突标记。请确定要保留的文字，然后删除标记。</translation>
    </message>
    <message>
        <source>The file has a merge conflict, so its pages are not fixed.</source>
        <translation>该文件有合并冲突，因此不会修复相关页面。</translation>
    </message>
    <message>
        <source>The file has a merge conflict. Resolve it first.</source>
        <translation>该文件有合并冲突，请先解决。</translation>
    </message>
    <message>
        <source>A merge left its markers in a page, in a file that it includes or in the Python file of its docstrings. Until they are gone, the page is not checked further, fixed, approved or exported.</source>
        <translation>合并在页面、页面包含的文件或其文档字符串所在的 Python 文件中留下了冲突标记。清除之前，该页面不会做其他检查，也不能修复、批准或导出。</translation>
    </message>
    <message>
        <source>Take only the build with this tag, as Sphinx does with -t. May be repeated.</source>
        <translation>只采用带有此标签的构建，相当于 Sphinx 的 -t。可以多次指定。</translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds, 1 or more.</source>
        <translation>--time-limit 的值是秒数，至少为 1。</translation>
    </message>
    <message>
        <source>Give up on a PDF that takes longer to print. The default is %1.</source>
        <translation>生成一个 PDF 超过这个时间就放弃。默认值为 %1。</translation>
    </message>
    <message>
        <source>This would also change how the included file %1 is read.</source>
        <translation>这还会改变所包含的文件 %1 的解析结果。</translation>
    </message>
    <message>
        <source>This would also change how “%1” is read.</source>
        <translation>这还会改变“%1”的解析结果。</translation>
    </message>
    <message>
        <source>This would break the markup. %1</source>
        <translation>这会破坏标记。%1</translation>
    </message>
    <message>
        <source>The other page&apos;s markup has no way to write “%1”.</source>
        <translation>另一侧页面的标记语言无法表示“%1”。</translation>
    </message>
    <message>
        <source>The lines of this table differ in their number of cells, as they do where a cell spans others. Line it up by hand.</source>
        <translation>这个表格各行的单元格数量不同，可能含有合并单元格。请手动对齐。</translation>
    </message>
    <message>
        <source>Reading the pages…</source>
        <translation>正在读取页面…</translation>
    </message>
    <message>
        <source>Printing %1. Sheets: %2.</source>
        <translation>正在生成 %1，共 %2 页。</translation>
    </message>
    <message>
        <source>Laying out %1…</source>
        <translation>正在排版 %1…</translation>
    </message>
    <message>
        <source>Printing was stopped at the time limit of %1 seconds. Raise the limit, or export fewer pages.</source>
        <translation>生成 PDF 已超过 %1 秒的时限，因而中止。请放宽时限，或减少导出的页面。</translation>
    </message>
    <message>
        <source>The program crashed or was killed.</source>
        <translation>程序崩溃或被终止。</translation>
    </message>
    <message>
        <source>This image cannot be shown, so the PDF has only its name.</source>
        <translation>这张图片无法显示，PDF 中只保留了它的名称。</translation>
    </message>
    <message>
        <source>a site</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>a PDF (%1)</source>
        <translation>PDF（%1）</translation>
    </message>
    <message>
        <source>source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>This folder holds %1, exported on %2. Pages: %3. Files: %4. A new export deletes all of it.</source>
        <translation>此文件夹中已有 %2 导出的%1，共 %3 个页面、%4 个文件。再次导出会将其全部删除。</translation>
    </message>
    <message>
        <source>%1. It may be damaged, and its new text is in %2.</source>
        <translation>%1。该文件可能已损坏，新的内容保存在 %2 中。</translation>
    </message>
    <message>
        <source>The file cannot be renamed: %1</source>
        <translation>无法重命名该文件：%1</translation>
    </message>
    <message>
        <source>%1 had been changed already, and could not be put back.</source>
        <translation>%1 已被修改，且无法还原。</translation>
    </message>
    <message>
        <source>The file has changed meanwhile.</source>
        <translation>该文件在此期间已发生变化。</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>前往冲突处</translation>
    </message>
    <message>
        <source>The upper version, which follows “&lt;&lt;&lt;&lt;&lt;&lt;&lt;”.</source>
        <translation>上面的版本，即“&lt;&lt;&lt;&lt;&lt;&lt;&lt;”之后的内容。</translation>
    </message>
    <message>
        <source>The lower version, which follows “=======”.</source>
        <translation>下面的版本，即“=======”之后的内容。</translation>
    </message>
    <message>
        <source>The upper version, then the lower.</source>
        <translation>先是上面的版本，然后是下面的版本。</translation>
    </message>
    <message>
        <source>Merge conflicts: %1. This one is in %2, at line %3.</source>
        <translation>共有 %1 处合并冲突。这一处在 %2 的第 %3 行。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要替换吗？</translation>
    </message>
    <message>
        <source>Its process ended.</source>
        <translation>它的进程已退出。</translation>
    </message>
    <message>
        <source>The preview failed, and was started again. %1</source>
        <translation>预览出错，已重新启动。%1</translation>
    </message>
    <message>
        <source>The preview failed, and may be out of date. Your next edit starts it again. %1</source>
        <translation>预览出错，显示的内容可能已过时。下次编辑时会重新启动。%1</translation>
    </message>
    <message>
        <source>Documents that are left out: %1.</source>
        <translation>未处理的文档：%1 个。</translation>
    </message>
    <message>
        <source>Files written: %1. Ctrl+Z undoes it.</source>
        <translation>已写入 %1 个文件。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Files that would change: %1. Untick what should stay as it is.</source>
        <translation>将修改 %1 个文件。不想修改的内容请取消勾选。</translation>
    </message>
    <message>
        <source>Show One &amp;Build</source>
        <translation>只显示一种构建(&amp;B)</translation>
    </message>
    <message>
        <source>The build that is shown</source>
        <translation>当前显示的构建</translation>
    </message>
    <message>
        <source>All Builds</source>
        <translation>所有构建</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>构建：%1</translation>
    </message>
    <message>
        <source>Some pages cannot be fixed.</source>
        <translation>有些页面无法修复。</translation>
    </message>
    <message>
        <source>White space</source>
        <translation>空白字符</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>Changes to make</source>
        <translation>要做的修改</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1（新建）</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（删除）</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source> minutes for each PDF</source>
        <translation> 分钟（每个 PDF）</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>时限(&amp;T)：</translation>
    </message>
    <message>
        <source>Could not recover the text.</source>
        <translation>无法恢复文本。</translation>
    </message>
    <message>
        <source>Another program changed the same lines in %1. Its version stays on disk until you have chosen between the two.</source>
        <translation>另一个程序修改了 %1 中的相同几行。在你做出选择之前，磁盘上仍保留它的版本。</translation>
    </message>
    <message>
        <source>Files recovered: %1.</source>
        <translation>已恢复 %1 个文件。</translation>
    </message>
    <message>
        <source>This is saved at once. Ctrl+Z undoes it.</source>
        <translation>此操作会立即保存。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>The text has changed meanwhile. Select it again.</source>
        <translation>文字在此期间已发生变化，请重新选择。</translation>
    </message>
    <message>
        <source>Undo Only Here</source>
        <translation>只在此文件中撤销</translation>
    </message>
    <message>
        <source>Redo Only Here</source>
        <translation>只在此文件中重做</translation>
    </message>
    <message>
        <source>This step changed several files, and cannot be taken in all of them.</source>
        <translation>这一步修改了多个文件，但无法在所有文件中执行。</translation>
    </message>
    <message>
        <source>content for some settings only</source>
        <translation>仅在某些配置下发布的内容</translation>
    </message>
    <message>
        <source>a list with items for some builds only</source>
        <translation>部分条目仅用于某些构建的列表</translation>
    </message>
    <message>
        <source>the block was added</source>
        <translation>新增了这一段</translation>
    </message>
    <message>
        <source>“%1” became “%2”</source>
        <translation>“%1”改成了“%2”</translation>
    </message>
    <message>
        <source>“%1” was added</source>
        <translation>增加了“%1”</translation>
    </message>
    <message>
        <source>“%1” was removed</source>
        <translation>删去了“%1”</translation>
    </message>
    <message>
        <source>In an edit that is not committed, %1.</source>
        <translation>在尚未提交的改动中，%1。</translation>
    </message>
    <message>
        <source>In commit %1 of %2 (%3), %4.</source>
        <translation>在 %2 的提交 %1（%3）中，%4。</translation>
    </message>
    <message>
        <source>Keep the stars as text</source>
        <translation>把星号保留为文字</translation>
    </message>
    <message>
        <source>%1 are in %2, but not in %3.</source>
        <translation>%1 在%2中，但不在%3中。</translation>
    </message>
    <message>
        <source>Column %1 of this row differs: “%2” in Chinese, “%3” in English.</source>
        <translation>这一行的第 %1 列不一致：中文为“%2”，英文为“%3”。</translation>
    </message>
    <message>
        <source>A cell of a table that holds a number or a mark for yes or no differs between the languages.</source>
        <translation>表格中填写数字或“是／否”标记的单元格在两种语言中不一致。</translation>
    </message>
    <message>
        <source>A name differs: %1 in Chinese, %2 in English.</source>
        <translation>名称不一致：中文为 %1，英文为 %2。</translation>
    </message>
    <message>
        <source>Text that says the same in both languages writes a name in code in two ways.</source>
        <translation>两种语言中意思相同的文字，代码里的名称却写法不同。</translation>
    </message>
    <message>
        <source>A unit differs: “%1” in Chinese, “%2” in English.</source>
        <translation>单位不一致：中文为“%1”，英文为“%2”。</translation>
    </message>
    <message>
        <source>The same number or rate has one unit in Chinese and another in English.</source>
        <translation>同一个数值或频率在中文和英文中单位不同。</translation>
    </message>
    <message>
        <source>Most of this page is missing in %1.</source>
        <translation>本页的大部分内容在%1中缺失。</translation>
    </message>
    <message>
        <source>--staged only reads. Use it without --fix and --write-baseline.</source>
        <translation>--staged 只做读取，不能与 --fix 或 --write-baseline 同用。</translation>
    </message>
    <message>
        <source>These two stars are read as emphasis, and are not published. Put a backslash before each.</source>
        <translation>这两个星号被当作强调标记，不会显示。请在每个星号前加反斜杠。</translation>
    </message>
    <message>
        <source>(List them under “markup” in diglot.toml to hide this.)</source>
        <translation>（在 diglot.toml 的“markup”中列出它们，即可隐藏本提示。）</translation>
    </message>
    <message>
        <source>Paths with these placeholders are not checked, since the build fills them in: %1</source>
        <translation>含有这些占位符的路径由构建过程填写，因此不作检查：%1</translation>
    </message>
    <message>
        <source>This clone is shallow, so it is not known which translations are behind. “git fetch --unshallow” gets the history.</source>
        <translation>这是浅克隆，无法得知哪些译文已落后。运行“git fetch --unshallow”可获取历史。</translation>
    </message>
    <message>
        <source>This clone is partial, so it may not be known which translations are behind. “git fetch --refetch --no-filter” gets the earlier texts.</source>
        <translation>这是部分克隆，可能无法得知哪些译文已落后。运行“git fetch --refetch --no-filter”可获取旧版文本。</translation>
    </message>
    <message>
        <source>“%1” must be a list of names in quotes.</source>
        <translation>“%1”必须是由带引号的名称组成的列表。</translation>
    </message>
    <message>
        <source>“site” must be a table: write [site] on a line above its settings.</source>
        <translation>“site”必须是表：请在其设置的上方单独写一行 [site]。</translation>
    </message>
    <message>
        <source>Labels of other projects are not known, so a reference to an unknown label is reported only if it looks like a slip. Name a local copy of each objects.inv in “intersphinx_mapping” to have them all checked.</source>
        <translation>其他项目的标签无从得知，因此只有看似笔误的未知标签才会报告。在“intersphinx_mapping”中指定各个 objects.inv 的本地副本，即可全部检查。</translation>
    </message>
    <message>
        <source>These settings are computed, and Diglot does not run the file: %1. Give their values under [site] in diglot.toml.</source>
        <translation>这些设置要经计算得出，而 Diglot 不会运行该文件：%1。请在 diglot.toml 的 [site] 下给出它们的值。</translation>
    </message>
    <message>
        <source>Settings are imported from %1, which is not in the project. Give those that pages depend on under [site] in diglot.toml.</source>
        <translation>设置导入自 %1，但它不在项目中。请在 diglot.toml 的 [site] 下给出页面所依赖的设置。</translation>
    </message>
    <message>
        <source>Git is in the middle of “git %1”. Finish it with “git %1 --continue”, or give it up with “git %1 --abort”, before you commit a page.</source>
        <translation>“git %1”尚未完成。提交页面之前，请用“git %1 --continue”完成，或用“git %1 --abort”放弃。</translation>
    </message>
    <message>
        <source>This clone is shallow: “git fetch --unshallow” gets the history.</source>
        <translation>这是浅克隆：运行“git fetch --unshallow”可获取历史。</translation>
    </message>
    <message>
        <source>Git cannot tell where this branch left “%1”.</source>
        <translation>Git 无法确定本分支从“%1”的何处分出。</translation>
    </message>
    <message>
        <source>This clone is partial, and lacks the earlier text. “git fetch --refetch --no-filter” gets it.</source>
        <translation>这是部分克隆，缺少旧版文本。运行“git fetch --refetch --no-filter”可获取。</translation>
    </message>
    <message>
        <source>A comment at the end of this page would not be read as one.</source>
        <translation>在这个页面末尾添加的注释不会被识别为注释。</translation>
    </message>
    <message>
        <source>Its rules are written in a way that Diglot does not edit. Set “%1” to “off” there yourself.</source>
        <translation>Diglot 无法编辑这种写法的规则。请手动把其中的“%1”设为“off”。</translation>
    </message>
    <message>
        <source>The repository&apos;s git settings name a program to run (%1). Trust the project to use git from here.</source>
        <translation>仓库的 git 配置指定了要运行的程序（%1）。信任该项目后才能在这里使用 git。</translation>
    </message>
    <message>
        <source>The repository&apos;s git settings name “%1”, which is not one of its remotes. Trust the project to use git from here.</source>
        <translation>仓库的 git 配置指定了“%1”，但它不是该仓库的远程仓库。信任该项目后才能在这里使用 git。</translation>
    </message>
    <message>
        <source>The remote “%1” lies inside the repository, and its hooks would run. Trust the project to use git from here.</source>
        <translation>远程仓库“%1”位于本仓库之内，它的钩子会被运行。信任该项目后才能在这里使用 git。</translation>
    </message>
    <message>
        <source>It still has conflict markers. Choose a version of each conflict, and save.</source>
        <translation>文件中仍有冲突标记。请为每处冲突选择一个版本，然后保存。</translation>
    </message>
    <message>
        <source>This rebase has a step that runs a program. Trust the project to go on from here.</source>
        <translation>这次变基中有一步要运行程序。信任该项目后才能在这里继续。</translation>
    </message>
    <message>
        <source>Few pages pair, because most are written in %1 only.</source>
        <translation>配对的页面很少，因为大多数页面只有%1。</translation>
    </message>
    <message>
        <source>Few pages pair, because the paths differ by more than a mark of the language, as %1 and %2 do. Name the folders that belong together under “pairs” in the settings.</source>
        <translation>配对的页面很少，因为路径的差别不只是语言标记，例如 %1 和 %2。请在设置的“pairs”中指明哪些文件夹互相对应。</translation>
    </message>
    <message>
        <source>No site generator&apos;s configuration was found, so the pages are read as plain files.</source>
        <translation>没有找到站点生成器的配置，因此页面按普通文件读取。</translation>
    </message>
    <message>
        <source>Sites: %1</source>
        <translation>站点：%1</translation>
    </message>
    <message>
        <source>Pages in both languages: %1. Only in Chinese: %2. Only in English: %3.</source>
        <translation>双语页面 %1 个，只有中文的 %2 个，只有英文的 %3 个。</translation>
    </message>
    <message>
        <source>Chinese API pages whose Python code was not found: %1. Their English is in its docstrings.</source>
        <translation>有 %1 个中文 API 页面没有找到对应的 Python 代码，而它们的英文就在代码的文档字符串中。</translation>
    </message>
    <message>
        <source>Python packages are read from: %1</source>
        <translation>Python 包的位置：%1</translation>
    </message>
    <message>
        <source>No Python package was found, so there are no docstrings to compare.</source>
        <translation>没有找到 Python 包，因此没有可供对照的文档字符串。</translation>
    </message>
    <message>
        <source>Changed since the last commit. Click the bar to see how.</source>
        <translation>上次提交后有改动。点击竖条即可查看。</translation>
    </message>
    <message>
        <source>This has no counterpart in the other language.</source>
        <translation>这一段在另一种语言中没有对应内容。</translation>
    </message>
    <message>
        <source>This is behind the other language.</source>
        <translation>这一段落后于另一种语言。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已改名</translation>
    </message>
    <message>
        <source>Give Up…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>改动的文件</translation>
    </message>
    <message>
        <source>What changed? Ctrl+Enter commits.</source>
        <translation>改了什么？按 Ctrl+回车提交。</translation>
    </message>
    <message>
        <source>Asking git…</source>
        <translation>正在等待 git…</translation>
    </message>
    <message>
        <source>Show the Changes</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Unstage</source>
        <translation>取消暂存</translation>
    </message>
    <message>
        <source>Everything is committed.</source>
        <translation>所有改动都已提交。</translation>
    </message>
    <message>
        <source>No branch</source>
        <translation>不在分支上</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉取</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>已暂存</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已改动</translation>
    </message>
    <message>
        <source>Git is in the middle of “git %1”. Resolve each conflict in its page, then continue.</source>
        <translation>“git %1”尚未完成。请在各页面中解决冲突，然后继续。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Commit All</source>
        <translation>全部提交</translation>
    </message>
    <message>
        <source>Commit Staged</source>
        <translation>提交暂存的改动</translation>
    </message>
    <message>
        <source>Save Edited Files (%1)</source>
        <translation>保存编辑过的文件（%1）</translation>
    </message>
    <message>
        <source>This file cannot be shown as text.</source>
        <translation>这个文件无法显示为文本。</translation>
    </message>
    <message>
        <source>%1, against the last commit</source>
        <translation>%1，与上次提交对比</translation>
    </message>
    <message>
        <source>Git cannot be used here.</source>
        <translation>这里无法使用 git。</translation>
    </message>
    <message>
        <source>Git signs each commit with a name and an address. They are kept for this repository.</source>
        <translation>Git 会在每次提交中记下姓名和邮箱。这两项只为本仓库保存。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Your e-mail address</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>Add Remote</source>
        <translation>添加远程仓库</translation>
    </message>
    <message>
        <source>This repository has no remote yet. It will be called origin.</source>
        <translation>这个仓库还没有远程仓库。新添加的将命名为 origin。</translation>
    </message>
    <message>
        <source>Its address, or its folder</source>
        <translation>地址或文件夹</translation>
    </message>
    <message>
        <source>Could not add the remote.</source>
        <translation>无法添加远程仓库。</translation>
    </message>
    <message>
        <source>Could not stage.</source>
        <translation>无法暂存。</translation>
    </message>
    <message>
        <source>Could not unstage.</source>
        <translation>无法取消暂存。</translation>
    </message>
    <message>
        <source>%1 (new, and will be deleted)</source>
        <translation>%1（新文件，将被删除）</translation>
    </message>
    <message>
        <source>Files whose saved changes will be lost for good: %1.</source>
        <translation>%1 个文件中已保存的改动将永久丢失。</translation>
    </message>
    <message>
        <source>Could not discard.</source>
        <translation>无法丢弃改动。</translation>
    </message>
    <message>
        <source>Committed.</source>
        <translation>已提交。</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The files go back to how they were before “git %1”. Conflicts that you have resolved are lost.</source>
        <translation>文件将恢复到“git %1”之前的状态，已解决的冲突也会丢失。</translation>
    </message>
    <message>
        <source>Could not give it up.</source>
        <translation>无法放弃该操作。</translation>
    </message>
    <message>
        <source>Create Branch</source>
        <translation>创建分支</translation>
    </message>
    <message>
        <source>It starts from the current commit, and your changes come along.</source>
        <translation>新分支从当前提交开始，你的改动会一并带过去。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Could not create the branch.</source>
        <translation>无法创建分支。</translation>
    </message>
    <message>
        <source>You are now on the branch %1.</source>
        <translation>已切换到分支 %1。</translation>
    </message>
    <message>
        <source>Switch Branch</source>
        <translation>切换分支</translation>
    </message>
    <message>
        <source>Text that you have not saved stays in its editor.</source>
        <translation>尚未保存的文字会留在编辑器中。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>New Branch…</source>
        <translation>新建分支…</translation>
    </message>
    <message>
        <source>Switching…</source>
        <translation>正在切换…</translation>
    </message>
    <message>
        <source>Could not switch.</source>
        <translation>无法切换分支。</translation>
    </message>
    <message>
        <source>Pulling…</source>
        <translation>正在拉取…</translation>
    </message>
    <message>
        <source>Could not pull.</source>
        <translation>无法拉取。</translation>
    </message>
    <message>
        <source>The branch has all that its remote has.</source>
        <translation>该分支已包含远程仓库的全部提交。</translation>
    </message>
    <message>
        <source>Pushing…</source>
        <translation>正在推送…</translation>
    </message>
    <message>
        <source>Could not push.</source>
        <translation>无法推送。</translation>
    </message>
    <message>
        <source>The remote has all of this branch&apos;s commits.</source>
        <translation>远程仓库已包含该分支的全部提交。</translation>
    </message>
    <message>
        <source>This line has not changed since the last commit.</source>
        <translation>这一行在上次提交后没有改动。</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>跳转到行</translation>
    </message>
    <message>
        <source>From %1 to %2. A colon and a column may follow.</source>
        <translation>范围是 %1 到 %2。后面可以加上冒号和列号。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>That problem is no longer there.</source>
        <translation>该问题已不存在。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>This turns the rule off for the whole project.</source>
        <translation>这会在整个项目中关闭该规则。</translation>
    </message>
    <message>
        <source>A comment silences the rule in the whole of each file. Problems in docstrings stay.</source>
        <translation>添加的注释会在整个文件中忽略该规则。文档字符串中的问题不受影响。</translation>
    </message>
    <message>
        <source>Problems accepted in %1: %2. Each comes back when its line is edited.</source>
        <translation>已将 %2 个问题记入 %1。所在的行被编辑后，问题会重新出现。</translation>
    </message>
    <message>
        <source>Choose Folders…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Show the Missing</source>
        <translation>查看缺少的页面</translation>
    </message>
    <message>
        <source>Edit the Settings</source>
        <translation>编辑设置</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>In a folder, such as docs/api</source>
        <translation>限定文件夹，如 docs/api</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole word</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Prose only</source>
        <translation>仅正文</translation>
    </message>
    <message>
        <source>Leave out code, formulas, addresses and labels</source>
        <translation>跳过代码、公式、网址和标签</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>两种语言</translation>
    </message>
    <message>
        <source>Language to search</source>
        <translation>要搜索的语言</translation>
    </message>
    <message>
        <source>Replace in File</source>
        <translation>在该文件中替换</translation>
    </message>
    <message>
        <source>Replace All…</source>
        <translation>全部替换…</translation>
    </message>
    <message>
        <source>In File</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>全部…</translation>
    </message>
    <message>
        <source>Show in the Editor</source>
        <translation>在编辑器中显示</translation>
    </message>
    <message>
        <source>Type to search the pages and their docstrings.</source>
        <translation>输入文字，即可搜索页面及其文档字符串。</translation>
    </message>
    <message>
        <source>Matches: %1. Files: %2.</source>
        <translation>在 %2 个文件中找到 %1 处。</translation>
    </message>
    <message>
        <source>Put the cursor on an empty line between two blocks.</source>
        <translation>请把光标放在两段之间的空行上。</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and after the last adds a row.</source>
        <translation>按 Tab 前往下一个单元格；在最后一格按 Tab 会新增一行。</translation>
    </message>
    <message>
        <source>Insert Image</source>
        <translation>插入图片</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>How the changes are shown</source>
        <translation>改动的显示方式</translation>
    </message>
    <message>
        <source>Ren&amp;dered</source>
        <translation>渲染效果(&amp;D)</translation>
    </message>
    <message>
        <source>Open pages</source>
        <translation>打开的页面</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>untranslated</source>
        <translation>未翻译</translation>
    </message>
    <message>
        <source>Pages to show</source>
        <translation>要显示的页面</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少一种语言</translation>
    </message>
    <message>
        <source>Untranslated</source>
        <translation>未翻译</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Awaiting review</source>
        <translation>等待审核</translation>
    </message>
    <message>
        <source>Order of the pages</source>
        <translation>页面的排列方式</translation>
    </message>
    <message>
        <source>Site order</source>
        <translation>按站点顺序</translation>
    </message>
    <message>
        <source>Filter by rule, path or words</source>
        <translation>按规则、路径或文字筛选</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>By page</source>
        <translation>按页面</translation>
    </message>
    <message>
        <source>Grouping of the problems</source>
        <translation>问题的分组方式</translation>
    </message>
    <message>
        <source>Ignore…</source>
        <translation>忽略…</translation>
    </message>
    <message>
        <source>Accept into the Baseline</source>
        <translation>记入基线</translation>
    </message>
    <message>
        <source>Problems that the baseline accepts</source>
        <translation>已记入基线的问题</translation>
    </message>
    <message>
        <source>What else to list</source>
        <translation>还要列出的内容</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>记入基线</translation>
    </message>
    <message>
        <source>Accepted: %1.</source>
        <translation>已记入基线 %1 个。</translation>
    </message>
    <message>
        <source>The filter lets nothing through.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Problems: %1. With a safe fix: %2.</source>
        <translation>共 %1 个问题，其中 %2 个可以安全修复。</translation>
    </message>
    <message>
        <source>There is no earlier version to compare with.</source>
        <translation>没有可供对比的早期版本。</translation>
    </message>
    <message>
        <source>Unchanged since the approval.</source>
        <translation>通过审核后没有改动。</translation>
    </message>
    <message>
        <source>Unchanged since the last commit.</source>
        <translation>上次提交后没有改动。</translation>
    </message>
    <message>
        <source>Changed since the last commit:</source>
        <translation>上次提交后的改动：</translation>
    </message>
    <message>
        <source>Blocks behind: %1</source>
        <translation>落后 %1 段</translation>
    </message>
    <message>
        <source>This block in %1</source>
        <translation>这一段的%1</translation>
    </message>
    <message>
        <source>Looking for similar text…</source>
        <translation>正在查找相似的内容…</translation>
    </message>
    <message>
        <source>No similar text has been translated elsewhere.</source>
        <translation>其他地方没有相似内容的译文。</translation>
    </message>
    <message>
        <source>Copy Link Address</source>
        <translation>复制链接地址</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>%1 个页面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Close Other Pages</source>
        <translation>关闭其他页面</translation>
    </message>
    <message>
        <source>Reopen Closed Page</source>
        <translation>重新打开关闭的页面</translation>
    </message>
    <message>
        <source>No page has been closed.</source>
        <translation>还没有关闭过页面。</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>表格(&amp;B)</translation>
    </message>
    <message>
        <source>I&amp;mage…</source>
        <translation>图片(&amp;M)…</translation>
    </message>
    <message>
        <source>Show in the Page List</source>
        <translation>在页面列表中显示</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>改动(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Commit…</source>
        <translation>提交(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Switch Branch…</source>
        <translation>切换分支(&amp;S)…</translation>
    </message>
    <message>
        <source>Show This Change</source>
        <translation>查看此处改动</translation>
    </message>
    <message>
        <source>Revert This Change</source>
        <translation>还原此处改动</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>历史…</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写作</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Close the Side Panel</source>
        <translation>收起侧边面板</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual Text Size</source>
        <translation>恢复文字大小</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>Show this page&apos;s problems</source>
        <translation>查看本页的问题</translation>
    </message>
    <message>
        <source>Translate what is behind</source>
        <translation>翻译落后的段落</translation>
    </message>
    <message>
        <source>Show the comments</source>
        <translation>查看评论</translation>
    </message>
    <message>
        <source>Review this page</source>
        <translation>审核本页</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题 %1 个</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>提示 %1 条</translation>
    </message>
    <message>
        <source>Comments: %1</source>
        <translation>评论 %1 条</translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>行 %1，列 %2</translation>
    </message>
    <message>
        <source>Grow the Selection</source>
        <translation>扩大选区</translation>
    </message>
    <message>
        <source>Shrink the Selection</source>
        <translation>缩小选区</translation>
    </message>
    <message>
        <source>Delete Lines</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Join Lines</source>
        <translation>合并行</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>跳转到行(&amp;L)…</translation>
    </message>
    <message>
        <source>Next in the Problem List</source>
        <translation>问题列表中的下一个</translation>
    </message>
    <message>
        <source>Previous in the Problem List</source>
        <translation>问题列表中的上一个</translation>
    </message>
    <message>
        <source>The list of problems is empty.</source>
        <translation>问题列表是空的。</translation>
    </message>
    <message>
        <source>the top folder</source>
        <translation>顶层文件夹</translation>
    </message>
    <message>
        <source>These two cells have the same text, so there is nothing to move.</source>
        <translation>这两个单元格的文字相同，无需移动。</translation>
    </message>
    <message>
        <source>The cell above is of another type.</source>
        <translation>上方单元格的类型不同。</translation>
    </message>
    <message>
        <source>Until it is edited or confirmed, readers get the original.</source>
        <translation>在修改或确认之前，读者看到的是原文。</translation>
    </message>
    <message>
        <source>Since it was translated, %1. Until it is edited or confirmed, readers get the original.</source>
        <translation>翻译之后，%1。在修改或确认之前，读者看到的是原文。</translation>
    </message>
    <message>
        <source>A catalogue has a mistake that gettext’s tools reject and Sphinx reads past, such as a line without quotes or a message that is defined twice.</source>
        <translation>翻译目录中有 gettext 工具会拒绝、而 Sphinx 会跳过的错误，例如某行没有引号，或某条消息定义了两次。</translation>
    </message>
    <message>
        <source>Remove the leading space</source>
        <translation>删除开头的空格</translation>
    </message>
    <message>
        <source>Escape it with a backslash</source>
        <translation>用反斜杠转义</translation>
    </message>
    <message>
        <source>Sphinx publishes only the first paragraph of this translation, and drops the rest.</source>
        <translation>Sphinx 只会发布这条译文的第一段，其余部分会被丢弃。</translation>
    </message>
    <message>
        <source>Sphinx reads this translation as a list or another block, and publishes the original instead.</source>
        <translation>Sphinx 会把这条译文读成列表或其他块，因而改为发布原文。</translation>
    </message>
    <message>
        <source>A translation in a catalogue does not read as one paragraph or title, so Sphinx drops it without a word.</source>
        <translation>翻译目录中的译文不能读成单个段落或标题，Sphinx 会不加提示地丢弃它。</translation>
    </message>
    <message>
        <source>The original links to “%1”, and the translation does not.</source>
        <translation>原文链接到“%1”，译文没有。</translation>
    </message>
    <message>
        <source>The original refers to “%1”, and the translation does not.</source>
        <translation>原文引用了“%1”，译文没有。</translation>
    </message>
    <message>
        <source>The original has the code “%1”, and the translation does not.</source>
        <translation>原文有代码“%1”，译文没有。</translation>
    </message>
    <message>
        <source>The original has the formula “%1”, and the translation does not.</source>
        <translation>原文有公式“%1”，译文没有。</translation>
    </message>
    <message>
        <source>The original has the note or substitution “%1”, and the translation does not.</source>
        <translation>原文有脚注或替换“%1”，译文没有。</translation>
    </message>
    <message>
        <source>A translation in a catalogue has lost a link, a role, a literal, a formula or a footnote of its original.</source>
        <translation>翻译目录中的译文丢失了原文的链接、角色、行内代码、公式或脚注。</translation>
    </message>
    <message>
        <source>This translation is fuzzy.</source>
        <translation>这条译文待确认。</translation>
    </message>
    <message>
        <source>This message has no translation.</source>
        <translation>这条消息还没有译文。</translation>
    </message>
    <message>
        <source>From here on, %1 messages have no translation.</source>
        <translation>从这里开始，有 %1 条消息还没有译文。</translation>
    </message>
    <message>
        <source>The catalogues are up to date.</source>
        <translation>翻译目录已是最新。</translation>
    </message>
    <message>
        <source>Bring the gettext catalogues up to date with the pages.</source>
        <translation>根据页面更新 gettext 翻译目录。</translation>
    </message>
    <message>
        <source>Write nothing, and exit with 1 if a catalogue is out of date.</source>
        <translation>不写入任何文件；如有翻译目录需要更新，则以 1 退出。</translation>
    </message>
    <message>
        <source>Start catalogues for this language: zh_CN or en.</source>
        <translation>为这种语言创建翻译目录：zh_CN 或 en。</translation>
    </message>
    <message>
        <source>This line is not in quotes, so Sphinx leaves it out.</source>
        <translation>这一行没有加引号，Sphinx 会忽略它。</translation>
    </message>
    <message>
        <source>This message has no msgstr.</source>
        <translation>这条消息没有 msgstr。</translation>
    </message>
    <message>
        <source>This message is defined a second time. Sphinx uses the first translation.</source>
        <translation>这条消息重复定义了。Sphinx 使用的是第一条译文。</translation>
    </message>
    <message>
        <source>This message has a second msgstr.</source>
        <translation>这条消息有第二个 msgstr。</translation>
    </message>
    <message>
        <source>A quote is missing, so Sphinx loses a character of this line.</source>
        <translation>缺少一个引号，Sphinx 会丢掉这一行的一个字符。</translation>
    </message>
    <message>
        <source>A quote or a backslash in this line needs a backslash before it.</source>
        <translation>这一行中的引号或反斜杠前面需要加反斜杠。</translation>
    </message>
    <message>
        <source>The catalogue has more than %1 messages.</source>
        <translation>翻译目录中的消息超过 %1 条。</translation>
    </message>
    <message>
        <source>This is not a gettext catalogue: it has no msgid.</source>
        <translation>这不是 gettext 翻译目录：其中没有 msgid。</translation>
    </message>
    <message>
        <source>The catalogue has no header that names its charset, so gettext’s tools reject it.</source>
        <translation>翻译目录缺少声明字符集的文件头，gettext 工具会拒绝它。</translation>
    </message>
    <message>
        <source>A translation can be read only within its project.</source>
        <translation>译文只能在所属的项目中读取。</translation>
    </message>
    <message>
        <source>This is not part of any message, so it cannot be translated. Change it in the original.</source>
        <translation>这里不属于任何消息，因此不能翻译。请在原文中修改。</translation>
    </message>
    <message>
        <source>A translation is one paragraph, as its original is. To add another, change the original.</source>
        <translation>译文和原文一样只能是一个段落。如需增加段落，请修改原文。</translation>
    </message>
    <message>
        <source>This message has a mistake in the catalogue. Repair it in the whole file first.</source>
        <translation>这条消息在翻译目录中有错误。请先在整个文件中修复。</translation>
    </message>
    <message>
        <source>More text follows the end of the notebook.</source>
        <translation>Notebook 结束之后还有多余的文字。</translation>
    </message>
    <message>
        <source>The file ends before the notebook does.</source>
        <translation>Notebook 尚未结束，文件就结束了。</translation>
    </message>
    <message>
        <source>A merge conflict begins here.</source>
        <translation>此处开始有合并冲突。</translation>
    </message>
    <message>
        <source>A JSON value is expected here.</source>
        <translation>此处应为 JSON 值。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON 的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>A comma or “%1” is expected here.</source>
        <translation>此处应为逗号或“%1”。</translation>
    </message>
    <message>
        <source>A name in double quotes is expected here.</source>
        <translation>此处应为带双引号的名称。</translation>
    </message>
    <message>
        <source>A colon is expected here.</source>
        <translation>此处应为冒号。</translation>
    </message>
    <message>
        <source>A string is not closed on its line.</source>
        <translation>字符串未在本行结束。</translation>
    </message>
    <message>
        <source>A string holds a control character without an escape.</source>
        <translation>字符串含有未转义的控制字符。</translation>
    </message>
    <message>
        <source>A string holds an escape that JSON does not have.</source>
        <translation>字符串含有 JSON 不支持的转义。</translation>
    </message>
    <message>
        <source>This cell’s “cell_type” is not “markdown”, “code” or “raw”.</source>
        <translation>此单元格的“cell_type”不是“markdown”、“code”或“raw”。</translation>
    </message>
    <message>
        <source>The cells hold more than %1 MB of text besides their outputs.</source>
        <translation>除输出外，单元格的文字超过 %1 MB。</translation>
    </message>
    <message>
        <source>This cell’s “source” is not a string or a list of strings.</source>
        <translation>此单元格的“source”既不是字符串，也不是字符串列表。</translation>
    </message>
    <message>
        <source>This is a pointer of Git LFS. Run “git lfs pull” to get the notebook.</source>
        <translation>这是 Git LFS 的指针文件。请运行“git lfs pull”获取 Notebook。</translation>
    </message>
    <message>
        <source>Only version 4 of the notebook format is read. Save the file again in Jupyter.</source>
        <translation>只能读取第 4 版的 Notebook 格式。请在 Jupyter 中重新保存此文件。</translation>
    </message>
    <message>
        <source>This is no notebook: it has no list named “cells”.</source>
        <translation>这不是 Notebook：其中没有名为“cells”的列表。</translation>
    </message>
    <message>
        <source>The notebook has more than %1 cells.</source>
        <translation>Notebook 的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>Text belongs in a cell, under a border. The Cell menu adds one.</source>
        <translation>文字应写在单元格内，即分隔线的下方。可以用“单元格”菜单添加单元格。</translation>
    </message>
    <message>
        <source>This line is a cell’s border. The Cell menu joins, removes and changes cells.</source>
        <translation>这一行是单元格的分隔线。请用“单元格”菜单合并、删除或更改单元格。</translation>
    </message>
    <message>
        <source>This message has a mistake that an update would make worse. Repair it first.</source>
        <translation>这条消息有错误，更新会使情况更糟。请先修复。</translation>
    </message>
    <message>
        <source>%1: %2 new, %3 fuzzy, %4 obsolete</source>
        <translation>%1：新增 %2 条，待确认 %3 条，废弃 %4 条</translation>
    </message>
    <message>
        <source>“%1” is no code of Simplified Chinese or English. Try zh_CN or en.</source>
        <translation>“%1”不是简体中文或英文的语言代码。请使用 zh_CN 或 en。</translation>
    </message>
    <message>
        <source>Catalogues belong to a Sphinx site, and the project has no conf.py.</source>
        <translation>翻译目录属于 Sphinx 站点，而这个项目没有 conf.py。</translation>
    </message>
    <message>
        <source>The project has no Chinese or English catalogue. Start one with --language %1.</source>
        <translation>项目中没有中文或英文的翻译目录。可以用 --language %1 创建。</translation>
    </message>
    <message>
        <source>No page “%1” is translated by this catalogue.</source>
        <translation>这个翻译目录没有对应的页面“%1”。</translation>
    </message>
    <message>
        <source>This cell has no attachment named “%1”.</source>
        <translation>此单元格没有名为“%1”的附件。</translation>
    </message>
    <message>
        <source>The page is too large to be translated.</source>
        <translation>页面太大，无法翻译。</translation>
    </message>
    <message>
        <source>the outputs of the Chinese notebook</source>
        <translation>中文 Notebook 的输出</translation>
    </message>
    <message>
        <source>the outputs of the English notebook</source>
        <translation>英文 Notebook 的输出</translation>
    </message>
    <message>
        <source>The file can be read now. Save it, and open it again.</source>
        <translation>文件现在可以读取了。请保存后重新打开。</translation>
    </message>
    <message>
        <source>The page has no text to translate.</source>
        <translation>这个页面没有需要翻译的文字。</translation>
    </message>
    <message>
        <source>Could not update the catalogues.</source>
        <translation>无法更新翻译目录。</translation>
    </message>
    <message>
        <source>The project has no catalogues yet. These would start its translation into %1.</source>
        <translation>项目还没有翻译目录。以下文件将用于把它翻译为 %1。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>已翻译 %1 条，共 %2 条</translation>
    </message>
    <message>
        <source>%1, %2 fuzzy</source>
        <translation>%1，待确认 %2 条</translation>
    </message>
    <message>
        <source>Locked: this is part of no message</source>
        <translation>已锁定：这里不属于任何消息</translation>
    </message>
    <message>
        <source>Fuzzy: edit it, or confirm it</source>
        <translation>待确认：请修改或确认</translation>
    </message>
    <message>
        <source>Untranslated: type over it</source>
        <translation>未翻译：直接输入即可替换</translation>
    </message>
    <message>
        <source>Its translation will be kept in the catalogue
%1</source>
        <translation>译文将保存在翻译目录
%1</translation>
    </message>
    <message>
        <source>&amp;Update Catalogues…</source>
        <translation>更新翻译目录(&amp;U)…</translation>
    </message>
    <message>
        <source>Ce&amp;ll</source>
        <translation>单元格(&amp;L)</translation>
    </message>
    <message>
        <source>Add &amp;Markdown Cell Below</source>
        <translation>在下方添加 Markdown 单元格(&amp;M)</translation>
    </message>
    <message>
        <source>Add &amp;Code Cell Below</source>
        <translation>在下方添加代码单元格(&amp;C)</translation>
    </message>
    <message>
        <source>Add Markdown Cell &amp;Above</source>
        <translation>在上方添加 Markdown 单元格(&amp;A)</translation>
    </message>
    <message>
        <source>Add Code Cell A&amp;bove</source>
        <translation>在上方添加代码单元格(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Remove Cell</source>
        <translation>删除单元格(&amp;R)</translation>
    </message>
    <message>
        <source>Move Cell &amp;Up</source>
        <translation>上移单元格(&amp;U)</translation>
    </message>
    <message>
        <source>Move Cell &amp;Down</source>
        <translation>下移单元格(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Split Cell</source>
        <translation>拆分单元格(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the Cell Above</source>
        <translation>与上方单元格合并(&amp;J)</translation>
    </message>
    <message>
        <source>Se&amp;lect Cell</source>
        <translation>选中单元格(&amp;L)</translation>
    </message>
    <message>
        <source>Change to Markdown Cell</source>
        <translation>改为 Markdown 单元格</translation>
    </message>
    <message>
        <source>Change to Code Cell</source>
        <translation>改为代码单元格</translation>
    </message>
    <message>
        <source>Change to Raw Cell</source>
        <translation>改为原始单元格</translation>
    </message>
    <message>
        <source>Change to reST Cell</source>
        <translation>改为 reST 单元格</translation>
    </message>
    <message>
        <source>The project has no page to translate.</source>
        <translation>项目中没有需要翻译的页面。</translation>
    </message>
    <message>
        <source>which translations are fuzzy</source>
        <translation>哪些译文待确认</translation>
    </message>
    <message>
        <source>Changes in %1 places</source>
        <translation>会同时改动 %1 处</translation>
    </message>
    <message>
        <source>Front matter cannot be copied as a block of text.</source>
        <translation>front matter 不能作为文本段落复制。</translation>
    </message>
    <message>
        <source>Front matter is data. Write this key in the other page yourself.</source>
        <translation>front matter 是数据，请自行在另一个页面中填写这个键。</translation>
    </message>
    <message>
        <source>The mark of a draft needs its “language” and its “text”.</source>
        <translation>机器初稿的标记必须包含“language”和“text”。</translation>
    </message>
    <message>
        <source>This is not a TMX file.</source>
        <translation>这不是 TMX 文件。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>XML 格式有误：%1</translation>
    </message>
    <message>
        <source>No unit in this file has both English and Simplified Chinese.</source>
        <translation>此文件中没有同时包含英文和简体中文的翻译单元。</translation>
    </message>
    <message>
        <source>The terms would not be read back as they were written. Give the file a first row that names the columns “english” and “chinese”.</source>
        <translation>这些术语写入后无法按原样读回。请在文件第一行写明列名“english”和“chinese”。</translation>
    </message>
    <message>
        <source>“%1” is in the repository but not on the site, where this link leads nowhere.</source>
        <translation>“%1”在仓库中，但不在站点中，因此这个链接在站点上无效。</translation>
    </message>
    <message>
        <source>The site has no page or file at “%1”.</source>
        <translation>站点中没有位于“%1”的页面或文件。</translation>
    </message>
    <message>
        <source>This page has no heading or anchor “%1”.</source>
        <translation>本页没有名为“%1”的标题或锚点。</translation>
    </message>
    <message>
        <source>The “%1” is “%2” here and “%3” in English, so the languages do not lead to each other.</source>
        <translation>此处的“%1”是“%2”，英文中却是“%3”，因此无法在两种语言之间切换。</translation>
    </message>
    <message>
        <source>The “%1” is set in %2 only, so the languages have different addresses.</source>
        <translation>只有%2设置了“%1”，因此两种语言的地址不同。</translation>
    </message>
    <message>
        <source>A page&apos;s front matter cannot be read, or its “slug” or “id” differs between the languages.</source>
        <translation>页面的 front matter 无法读取，或者两种语言的“slug”或“id”不一致。</translation>
    </message>
    <message>
        <source>A section of a docstring is laid out so that mkdocstrings overlooks it, or leaves a line out.</source>
        <translation>文档字符串中小节的写法会使 mkdocstrings 无法识别该小节，或漏掉其中一行。</translation>
    </message>
    <message>
        <source>A page of a Markdown site includes a file, or a part of one, that is not in the project.</source>
        <translation>Markdown 站点的页面引入了项目中不存在的文件或文件片段。</translation>
    </message>
    <message>
        <source>MkDocs will not show a list, a table or code as GitHub does. It needs a blank line above a list, and four spaces to nest one.</source>
        <translation>MkDocs 显示的列表、表格或代码将与 GitHub 不同。列表上方需要空行，嵌套需要缩进四个空格。</translation>
    </message>
    <message>
        <source>A machine drafted this, and nobody has confirmed it yet.</source>
        <translation>这是机器初稿，尚未经人确认。</translation>
    </message>
    <message>
        <source>This page has the mark of a machine draft that cannot be read. %1</source>
        <translation>此页面有一个无法读取的机器初稿标记。%1</translation>
    </message>
    <message>
        <source>A machine drafted a block, and nobody has confirmed it. The page cannot be approved until someone has.</source>
        <translation>某一段是机器初稿，尚未经人确认。确认之前，页面不能通过审核。</translation>
    </message>
    <message>
        <source>The writer&apos;s own service finds that two counterparts differ in fact. It is asked only when you say so, and may be wrong.</source>
        <translation>你自己的服务认为两种语言的对应段落在事实上有出入。只有你要求时才会询问服务，它的判断可能有误。</translation>
    </message>
    <message>
        <source>A link leads to a file that is not in the project. A link to a heading that a Markdown page lacks is noted. On a Markdown site, pages and anchors are found by the rules of its generator, and both are warnings.</source>
        <translation>链接指向的文件不在项目中。若链接指向 Markdown 页面中不存在的标题，则给出提示。在 Markdown 站点中，页面和锚点按其生成器的规则查找，两种情况都是警告。</translation>
    </message>
    <message>
        <source>This link leads to the English page, though there is a Chinese one.</source>
        <translation>此链接指向英文页面，但该页面有中文版。</translation>
    </message>
    <message>
        <source>This link leads to the Chinese page, though there is an English one.</source>
        <translation>此链接指向中文页面，但该页面有英文版。</translation>
    </message>
    <message>
        <source>A link on a Markdown site leads into the other language, though the page exists in its own. A link to the page&apos;s own counterpart, or one whose words name a language, is left alone.</source>
        <translation>Markdown 站点中的链接指向了另一种语言，而该页面有本语言的版本。指向本页对应版本的链接，以及文字中写明了语言的链接除外。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比对</translation>
    </message>
    <message>
        <source>Answers that were dropped, since they could not be understood or quote what is not there: %1.</source>
        <translation>因无法理解或引文不存在而丢弃的回答：%1 条。</translation>
    </message>
    <message>
        <source>Also ask your own service whether counterparts say the same.</source>
        <translation>同时询问你自己的服务，对应段落的意思是否一致。</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>正在生成初稿</translation>
    </message>
    <message>
        <source>Drafted: %1. Refused: %2. Not answered: %3.</source>
        <translation>已生成初稿：%1。已拒绝：%2。未获回复：%3。</translation>
    </message>
    <message>
        <source>Have your own service draft what is missing or behind, and verify each reply.</source>
        <translation>用你自己的服务为缺失或落后的内容生成初稿，并校验每条回复。</translation>
    </message>
    <message>
        <source>The language to write: both (the default), zh or en.</source>
        <translation>要写入的语言：both（默认）、zh 或 en。</translation>
    </message>
    <message>
        <source>Print the drafts as a patch, and change nothing.</source>
        <translation>以补丁形式输出初稿，不修改任何文件。</translation>
    </message>
    <message>
        <source>Machine drafts confirmed: %1.</source>
        <translation>已确认的机器初稿：%1。</translation>
    </message>
    <message>
        <source>The address of a service with OpenAI&apos;s chat protocol. By default, the one in Preferences. Its key is DIGLOT_API_KEY.</source>
        <translation>兼容 OpenAI 聊天协议的服务地址，默认使用首选项中的地址。密钥取自 DIGLOT_API_KEY。</translation>
    </message>
    <message>
        <source>The service&apos;s model. By default, the one in Preferences.</source>
        <translation>服务所用的模型，默认使用首选项中的模型。</translation>
    </message>
    <message>
        <source>How long to wait for one reply. By default, 120.</source>
        <translation>等待一条回复的时长，默认为 120。</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds from 1 to %1.</source>
        <translation>--timeout 的取值是 1 到 %1 之间的秒数。</translation>
    </message>
    <message>
        <source>“%1” was edited while it was being drafted, so its draft is left out.</source>
        <translation>“%1”在生成初稿期间被修改过，因此没有采用它的初稿。</translation>
    </message>
    <message>
        <source>There is no translation to confirm yet.</source>
        <translation>还没有可确认的译文。</translation>
    </message>
    <message>
        <source>A block of more than %1 characters is not sent.</source>
        <translation>超过 %1 个字符的段落不会发送。</translation>
    </message>
    <message>
        <source>The counterpart of this text was removed, and a draft removes nothing.</source>
        <translation>这段文字的对应内容已被删除，而初稿不会删除任何内容。</translation>
    </message>
    <message>
        <source>What differs here is not prose, so a person has to see to it.</source>
        <translation>这里不一致的不是正文，需要人工处理。</translation>
    </message>
    <message>
        <source>The draft was refused. %1</source>
        <translation>初稿被拒绝。%1</translation>
    </message>
    <message>
        <source>The code %1 of the source is missing or changed.</source>
        <translation>原文中的代码 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The formula %1 of the source is missing or changed.</source>
        <translation>原文中的公式 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The link %1 of the source is missing, or its address has changed.</source>
        <translation>原文中的链接 %1 丢失，或地址被改动。</translation>
    </message>
    <message>
        <source>The reference %1 of the source is missing or changed.</source>
        <translation>原文中的引用 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The tag %1 of the source is missing or changed.</source>
        <translation>原文中的标签 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The placeholder %1 of the source is missing or changed.</source>
        <translation>原文中的占位符 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The markup of %1 in the source is missing.</source>
        <translation>原文中 %1 的标记丢失了。</translation>
    </message>
    <message>
        <source>The reply has a stray “%1”, which would be published as it is.</source>
        <translation>回复中有多余的“%1”，它会原样出现在发布的页面上。</translation>
    </message>
    <message>
        <source>The reply has %1, which the source does not have.</source>
        <translation>回复中有 %1，而原文没有。</translation>
    </message>
    <message>
        <source>The source itself would not be read as this block, so no reply can be verified.</source>
        <translation>原文放在此处也不会被解析为这个段落，因此无法校验回复。</translation>
    </message>
    <message>
        <source>The reply is not in %1.</source>
        <translation>回复不是%1。</translation>
    </message>
    <message>
        <source>Some of the reply is not translated: “%1”</source>
        <translation>回复中有未翻译的内容：“%1”</translation>
    </message>
    <message>
        <source>The reply has a remark besides the translation.</source>
        <translation>回复中除译文外还有附加说明。</translation>
    </message>
    <message>
        <source>The reply is far longer than its source.</source>
        <translation>回复比原文长得多。</translation>
    </message>
    <message>
        <source>The reply is far shorter than its source.</source>
        <translation>回复比原文短得多。</translation>
    </message>
    <message>
        <source>The number %1 of the source is missing or changed.</source>
        <translation>原文中的数字 %1 丢失或被改动。</translation>
    </message>
    <message>
        <source>The reply would not be read as the same kind of block.</source>
        <translation>回复不会被解析为同一类型的段落。</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>回复为空。</translation>
    </message>
    <message>
        <source>The reply has a character that cannot be seen.</source>
        <translation>回复中有不可见字符。</translation>
    </message>
    <message>
        <source>The reply is more than the one block that was asked for.</source>
        <translation>只请求了一段，回复却不止一段。</translation>
    </message>
    <message>
        <source>The service&apos;s answers cannot be kept here: %1</source>
        <translation>无法在此处保存服务的回答：%1</translation>
    </message>
    <message>
        <source>The service finds a difference between “%1” and “%2”. %3</source>
        <translation>服务认为“%1”与“%2”有出入。%3</translation>
    </message>
    <message>
        <source>The list of parameters does not match the signature. Bring it in line first.</source>
        <translation>参数列表与签名不一致，请先同步。</translation>
    </message>
    <message>
        <source>The two languages divide this text differently, so a person has to revise it.</source>
        <translation>两种语言对这段文字的分段不同，需要人工修订。</translation>
    </message>
    <message>
        <source>A cell of several lines in a drawn table has to be translated by a person.</source>
        <translation>网格表格或简单表格中的多行单元格需要人工翻译。</translation>
    </message>
    <message>
        <source>Its answer is larger than %1 MB.</source>
        <translation>它的响应超过了 %1 MB。</translation>
    </message>
    <message>
        <source>The reply was cut off at the service&apos;s limit of length.</source>
        <translation>回复达到服务的长度上限，被截断了。</translation>
    </message>
    <message>
        <source>The service declined to answer.</source>
        <translation>服务拒绝回答。</translation>
    </message>
    <message>
        <source>The service broke off its reply.</source>
        <translation>服务中断了回复。</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>服务的说明：%1</translation>
    </message>
    <message>
        <source>The service wants a key (%1). Set one in Preferences, or in DIGLOT_API_KEY.</source>
        <translation>服务需要密钥（%1）。请在首选项或 DIGLOT_API_KEY 中设置。</translation>
    </message>
    <message>
        <source>The service does not accept the key (%1).</source>
        <translation>服务不接受此密钥（%1）。</translation>
    </message>
    <message>
        <source>The service knows no such address or model (%1). Most addresses end in /v1.</source>
        <translation>服务没有这个地址或模型（%1）。地址通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>The service points to another address (%1), and Diglot sends text only to the one that you named.</source>
        <translation>服务指向了另一个地址（%1），而 Diglot 只向你指定的地址发送文字。</translation>
    </message>
    <message>
        <source>The account at the service has no credit left (%1).</source>
        <translation>该服务的账户额度已用完（%1）。</translation>
    </message>
    <message>
        <source>The service rejects the request (%1).</source>
        <translation>服务拒绝了请求（%1）。</translation>
    </message>
    <message>
        <source>The service asks to wait for %1 seconds (%2). Try again then.</source>
        <translation>服务要求等待 %1 秒（%2），请届时再试。</translation>
    </message>
    <message>
        <source>The service is getting too many requests (%1).</source>
        <translation>服务收到的请求过多（%1）。</translation>
    </message>
    <message>
        <source>The service has failed (%1).</source>
        <translation>服务出错（%1）。</translation>
    </message>
    <message>
        <source>The service did not answer within %1 seconds.</source>
        <translation>服务在 %1 秒内没有响应。</translation>
    </message>
    <message>
        <source>The service at %1 cannot be reached: %2</source>
        <translation>无法连接 %1 上的服务：%2</translation>
    </message>
    <message>
        <source>The connection to the service broke off: %1</source>
        <translation>与服务的连接中断了：%1</translation>
    </message>
    <message>
        <source>What the service sent is not a chat completion.</source>
        <translation>服务返回的内容不是聊天回复。</translation>
    </message>
    <message>
        <source>No service is set. Name one in Preferences, or with --service and --model.</source>
        <translation>尚未设置服务。请在首选项中设置，或用 --service 和 --model 指定。</translation>
    </message>
    <message>
        <source>The address of a service starts with http:// or https://, as in http://localhost:8080/v1.</source>
        <translation>服务地址应以 http:// 或 https:// 开头，例如 http://localhost:8080/v1。</translation>
    </message>
    <message>
        <source>The address of a service cannot hold a name or a password. Give the key by itself.</source>
        <translation>服务地址中不能包含用户名或密码，请单独提供密钥。</translation>
    </message>
    <message>
        <source>The key has a character that no key can have. Copy it again.</source>
        <translation>密钥中含有无效字符，请重新复制。</translation>
    </message>
    <message>
        <source>Requests: %1, with %2 characters of the project&apos;s text and of instructions. They go to %3, on this computer.</source>
        <translation>共 %1 个请求，含项目文字和指令 %2 个字符，将发送到本机的 %3。</translation>
    </message>
    <message>
        <source>Requests: %1, with %2 characters of the project&apos;s text and of instructions. They leave this computer, for %3.</source>
        <translation>共 %1 个请求，含项目文字和指令 %2 个字符，将离开本机，发送到 %3。</translation>
    </message>
    <message>
        <source>mkdocstrings shows “%1” as plain text, since no blank line stands above it.</source>
        <translation>“%1”上方没有空行，mkdocstrings 会把它显示为普通文本。</translation>
    </message>
    <message>
        <source>mkdocstrings shows “%1” as plain text, since a blank line follows it.</source>
        <translation>“%1”后面有空行，mkdocstrings 会把它显示为普通文本。</translation>
    </message>
    <message>
        <source>mkdocstrings leaves this line out. Indent it if it goes on with the one above, or put a colon after its name.</source>
        <translation>mkdocstrings 会漏掉此行。如果它是上一行的延续，请增加缩进；否则请在名称后加上冒号。</translation>
    </message>
    <message>
        <source>Add a blank line</source>
        <translation>添加空行</translation>
    </message>
    <message>
        <source>MkDocs finds no end to this code. Its lines need the indentation of this one, and the last must be the same fence.</source>
        <translation>MkDocs 找不到这段代码的结尾。各行的缩进应与本行一致，最后一行应是相同的围栏。</translation>
    </message>
    <message>
        <source>MkDocs does not know what follows this fence, and so shows the code as text.</source>
        <translation>MkDocs 无法识别代码围栏后面的内容，因此会把代码显示为普通文本。</translation>
    </message>
    <message>
        <source>MkDocs does not take this for a fence, since it does not begin its line.</source>
        <translation>此标记不在行首，MkDocs 不会把它当作代码围栏。</translation>
    </message>
    <message>
        <source>MkDocs shows this item as text. To nest it, indent it by %1 spaces.</source>
        <translation>MkDocs 会把此项显示为普通文本。如需嵌套，请缩进 %1 个空格。</translation>
    </message>
    <message>
        <source>MkDocs shows this list as a part of the paragraph. It needs a blank line above it.</source>
        <translation>MkDocs 会把此列表并入段落。它的上方需要一个空行。</translation>
    </message>
    <message>
        <source>MkDocs shows this table as a part of the paragraph. It needs a blank line above it.</source>
        <translation>MkDocs 会把此表格并入段落。它的上方需要一个空行。</translation>
    </message>
    <message>
        <source>MkDocs does not nest this item. It needs %1 spaces more than the item above it.</source>
        <translation>MkDocs 不会嵌套此项。它需要比上一项多缩进 %1 个空格。</translation>
    </message>
    <message>
        <source>MkDocs adds this item to the list above it, with a bullet and no number.</source>
        <translation>MkDocs 会把此项并入上方的列表，显示为圆点而不是编号。</translation>
    </message>
    <message>
        <source>MkDocs adds this item to the list above it, with a number. To nest it, indent it by %1 spaces.</source>
        <translation>MkDocs 会把此项并入上方的列表并为其编号。如需嵌套，请缩进 %1 个空格。</translation>
    </message>
    <message>
        <source>MkDocs ends the list here. To belong to the item above it, this needs %1 spaces.</source>
        <translation>MkDocs 会在此处结束列表。若要归入上一项，需要缩进 %1 个空格。</translation>
    </message>
    <message>
        <source>MkDocs numbers this item 1. To go on counting, indent what stands between the items by %1 spaces.</source>
        <translation>MkDocs 会把此项重新编号为 1。如需继续编号，请把两项之间的内容缩进 %1 个空格。</translation>
    </message>
    <message>
        <source>%1 has no section “%2”.</source>
        <translation>%1 中没有名为“%2”的片段。</translation>
    </message>
    <message>
        <source>The page includes too much, so this is left out.</source>
        <translation>页面引入的内容过多，因此略去此处。</translation>
    </message>
    <message>
        <source>The file has no region or heading “%1”.</source>
        <translation>该文件中没有名为“%1”的区域或标题。</translation>
    </message>
    <message>
        <source>A MkDocs configuration must consist of keys and their values.</source>
        <translation>MkDocs 的配置必须由键和值组成。</translation>
    </message>
    <message>
        <source>“%1” must be a path.</source>
        <translation>“%1”必须是路径。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1”必须是列表。</translation>
    </message>
    <message>
        <source>This configuration inherits from itself.</source>
        <translation>此配置继承了它自身。</translation>
    </message>
    <message>
        <source>The inherited configuration “%1” is not in the project.</source>
        <translation>继承的配置“%1”不在项目中。</translation>
    </message>
    <message>
        <source>Diglot does not run the configuration, and goes by the folders where it is computed: %1</source>
        <translation>Diglot 不会运行配置文件，以下需要计算的设置改为根据文件夹推断：%1</translation>
    </message>
    <message>
        <source>This script has more than %1 characters.</source>
        <translation>此脚本超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>A comma is missing before this.</source>
        <translation>此处之前缺少逗号。</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>这个“%1”没有闭合。</translation>
    </message>
    <message>
        <source>This “%1” closes nothing.</source>
        <translation>这个“%1”没有对应的起始符号。</translation>
    </message>
    <message>
        <source>Diglot shows only the objects of the Python handler.</source>
        <translation>Diglot 只显示 Python 处理器的对象。</translation>
    </message>
    <message>
        <source>Machine drafts that nobody has confirmed: %1. Read and confirm them first (review confirm).</source>
        <translation>有 %1 段机器初稿尚未经人确认。请先阅读并确认（review confirm）。</translation>
    </message>
    <message>
        <source>This YAML is nested more than %1 levels deep.</source>
        <translation>此 YAML 的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>With its aliases written out, this YAML has more than %1 values.</source>
        <translation>展开别名后，此 YAML 的值超过了 %1 个。</translation>
    </message>
    <message>
        <source>This YAML has more than %1 characters.</source>
        <translation>此 YAML 超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1</source>
        <translation>这不是有效的 YAML：%1</translation>
    </message>
    <message>
        <source>Insert this block in the other language first.</source>
        <translation>请先把这一段插入另一种语言。</translation>
    </message>
    <message>
        <source>The markup that this site has turned on has no such block.</source>
        <translation>此站点启用的标记中没有这种块。</translation>
    </message>
    <message>
        <source>The service is still at work. Wait for it, or cancel it.</source>
        <translation>服务仍在处理中。请等待完成，或取消。</translation>
    </message>
    <message>
        <source>Open Preferences</source>
        <translation>打开首选项</translation>
    </message>
    <message>
        <source>This needs a service of your own, on this computer or hosted. Give its address in the preferences.</source>
        <translation>此功能需要你自己的服务，本机或云端的均可。请在首选项中填写它的地址。</translation>
    </message>
    <message>
        <source>Could not use the service.</source>
        <translation>无法使用服务。</translation>
    </message>
    <message>
        <source>Looking for what is left to translate…</source>
        <translation>正在查找待翻译的内容…</translation>
    </message>
    <message>
        <source>There is nothing to draft.</source>
        <translation>没有需要生成初稿的内容。</translation>
    </message>
    <message>
        <source>Put the cursor in a block that is missing or behind.</source>
        <translation>请把光标放在缺失或落后的段落中。</translation>
    </message>
    <message>
        <source>This page has no translated text to compare.</source>
        <translation>此页面没有可比对的译文。</translation>
    </message>
    <message>
        <source>Nothing is being sent.</source>
        <translation>当前没有正在发送的内容。</translation>
    </message>
    <message>
        <source>These are the first %1 requests.</source>
        <translation>以上是前 %1 个请求。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Machine drafts</source>
        <translation>机器初稿</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Into both languages</source>
        <translation>译为两种语言</translation>
    </message>
    <message>
        <source>Only into Chinese</source>
        <translation>只译为中文</translation>
    </message>
    <message>
        <source>Only into English</source>
        <translation>只译为英文</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>将要发送的内容</translation>
    </message>
    <message>
        <source>Send further single blocks &amp;without asking, until Diglot closes</source>
        <translation>关闭 Diglot 之前，发送单个段落时不再询问(&amp;W)</translation>
    </message>
    <message>
        <source>Each request holds one block of this page in both languages. What the service finds is a hint, and what it passes may still differ.</source>
        <translation>每个请求包含本页一个段落的两种语言。服务的发现仅供参考，它没有指出的地方也可能有出入。</translation>
    </message>
    <message>
        <source>Does it say the same?</source>
        <translation>意思一致吗？</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>正在生成初稿…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The service found no difference in fact.</source>
        <translation>服务没有发现事实上的出入。</translation>
    </message>
    <message>
        <source>Differences that the service found: %1.</source>
        <translation>服务发现 %1 处出入。</translation>
    </message>
    <message>
        <source>Answers that could not be used: %1.</source>
        <translation>有 %1 条回答无法使用。</translation>
    </message>
    <message>
        <source>Drafted: %1.</source>
        <translation>已生成 %1 段初稿。</translation>
    </message>
    <message>
        <source>Not drafted: %1.</source>
        <translation>有 %1 段未生成。</translation>
    </message>
    <message>
        <source>Read each draft and confirm it. Ctrl+Z undoes those of a page.</source>
        <translation>请逐段阅读并确认。按 Ctrl+Z 可撤销一个页面的全部初稿。</translation>
    </message>
    <message>
        <source>Diglot never writes a key to a file, so it has this one only until it closes. To give it each time, set DIGLOT_API_KEY.</source>
        <translation>Diglot 从不把密钥写入文件，因此这个密钥只保留到程序关闭。如需每次都能使用，请设置 DIGLOT_API_KEY。</translation>
    </message>
    <message>
        <source>Give the key again in the preferences, or set DIGLOT_API_KEY.</source>
        <translation>请在首选项中重新填写密钥，或设置 DIGLOT_API_KEY。</translation>
    </message>
    <message>
        <source>Service for machine drafts</source>
        <translation>机器初稿服务</translation>
    </message>
    <message>
        <source>Forget Key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Any that speaks OpenAI&apos;s chat protocol. Nothing is sent until you ask.</source>
        <translation>兼容 OpenAI 聊天协议即可。未经你要求，不会发送任何内容。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>The service answers.</source>
        <translation>服务响应正常。</translation>
    </message>
    <message>
        <source>Taken from DIGLOT_API_KEY</source>
        <translation>取自 DIGLOT_API_KEY</translation>
    </message>
    <message>
        <source>Kept in the system&apos;s keychain</source>
        <translation>已保存在系统密钥环中</translation>
    </message>
    <message>
        <source>Kept until Diglot closes</source>
        <translation>保留到 Diglot 关闭</translation>
    </message>
    <message>
        <source>None, as for most local servers</source>
        <translation>无（本机服务通常不需要）</translation>
    </message>
    <message>
        <source>Sending one short request, with nothing of your pages…</source>
        <translation>正在发送一条简短的请求，其中不含页面内容…</translation>
    </message>
    <message>
        <source>Could not use the keychain.</source>
        <translation>无法使用密钥环。</translation>
    </message>
    <message>
        <source>Nothing is missing, behind or drafted.</source>
        <translation>没有缺失、落后或待确认的内容。</translation>
    </message>
    <message>
        <source>Nothing is left to translate in %1.</source>
        <translation>%1 已没有待翻译的内容。</translation>
    </message>
    <message>
        <source>The block is confirmed. Ctrl+Z undoes it.</source>
        <translation>已确认这一段。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Translations to avoid</source>
        <translation>禁用的译法</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The glossary is saved in %1.</source>
        <translation>术语表已保存到 %1。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Could not read the glossary.</source>
        <translation>无法读取术语表。</translation>
    </message>
    <message>
        <source>Add to Glossary</source>
        <translation>添加到术语表</translation>
    </message>
    <message>
        <source>The glossary is kept in %1. Put “|” between several translations, with the preferred one first.</source>
        <translation>术语表保存在 %1 中。多个译法之间用“|”分隔，首选译法放在最前。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>&amp;Add Term</source>
        <translation>添加术语(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove Term</source>
        <translation>删除术语(&amp;R)</translation>
    </message>
    <message>
        <source>No translated text has these words.</source>
        <translation>已翻译的内容中没有这些词。</translation>
    </message>
    <message>
        <source>Places: %1. The shortest %2 are shown.</source>
        <translation>共 %1 处，显示其中最短的 %2 处。</translation>
    </message>
    <message>
        <source>Places: %1.</source>
        <translation>共 %1 处。</translation>
    </message>
    <message>
        <source>Look Up Translations</source>
        <translation>查找译法</translation>
    </message>
    <message>
        <source>Words in either language</source>
        <translation>中文或英文词语</translation>
    </message>
    <message>
        <source>Put the cursor in a block that is to be translated.</source>
        <translation>请把光标放在待翻译的段落中。</translation>
    </message>
    <message>
        <source>Translation memories</source>
        <translation>翻译记忆库</translation>
    </message>
    <message>
        <source>This match from %1 is not exact. Edit what differs.</source>
        <translation>这条来自 %1 的译文并非完全匹配，请修改不同之处。</translation>
    </message>
    <message>
        <source>Put the cursor in the translation first.</source>
        <translation>请先把光标放在译文中。</translation>
    </message>
    <message>
        <source>The source has no further literal, link or formula.</source>
        <translation>原文中没有更多的行内代码、链接或公式。</translation>
    </message>
    <message>
        <source>The memory has no exact match for what this page lacks.</source>
        <translation>翻译记忆中没有与本页所缺内容完全匹配的译文。</translation>
    </message>
    <message>
        <source>Blocks filled from memory: %1. Ctrl+Z undoes it.</source>
        <translation>已用翻译记忆填充 %1 段。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Import Memory</source>
        <translation>导入翻译记忆</translation>
    </message>
    <message>
        <source>Reading the memory…</source>
        <translation>正在读取翻译记忆…</translation>
    </message>
    <message>
        <source>Could not import the memory.</source>
        <translation>无法导入翻译记忆。</translation>
    </message>
    <message>
        <source>Pairs imported: %1. Known already: %2. In other languages: %3.</source>
        <translation>已导入 %1 对，已存在 %2 对，其他语言 %3 对。</translation>
    </message>
    <message>
        <source>Nothing has been translated yet.</source>
        <translation>还没有已翻译的内容。</translation>
    </message>
    <message>
        <source>Export Memory</source>
        <translation>导出翻译记忆</translation>
    </message>
    <message>
        <source>Pairs exported: %1.</source>
        <translation>已导出 %1 对。</translation>
    </message>
    <message>
        <source>Could not export the memory.</source>
        <translation>无法导出翻译记忆。</translation>
    </message>
    <message>
        <source>Avoid: %1</source>
        <translation>禁用：%1</translation>
    </message>
    <message>
        <source>%1 of %2 words</source>
        <translation>%1 / %2 字词</translation>
    </message>
    <message>
        <source>%1: %2 words are missing, %3 behind and %4 drafted.</source>
        <translation>%1：缺失 %2 字词，落后 %3 字词，初稿 %4 字词。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Draft it</source>
        <translation>生成初稿</translation>
    </message>
    <message>
        <source>This page has no counterpart in %1.</source>
        <translation>此页面还没有%1版本。</translation>
    </message>
    <message>
        <source>Start it as a copy</source>
        <translation>复制原文并开始翻译</translation>
    </message>
    <message>
        <source>Draft the page</source>
        <translation>为本页生成初稿</translation>
    </message>
    <message>
        <source>Insert it, to be translated</source>
        <translation>插入以便翻译</translation>
    </message>
    <message>
        <source>It needs none</source>
        <translation>无需对应内容</translation>
    </message>
    <message>
        <source>It is right as it stands</source>
        <translation>无需修改，确认</translation>
    </message>
    <message>
        <source>This is not translated yet.</source>
        <translation>这一段尚未翻译。</translation>
    </message>
    <message>
        <source>This is a machine&apos;s draft. Read it against its source.</source>
        <translation>这是机器初稿，请对照原文阅读。</translation>
    </message>
    <message>
        <source>Type its next literal, link or formula</source>
        <translation>输入原文的下一个行内代码、链接或公式</translation>
    </message>
    <message>
        <source>Does It Say the Sam&amp;e?</source>
        <translation>意思一致吗？(&amp;E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Tra&amp;nslation</source>
        <translation>翻译(&amp;N)</translation>
    </message>
    <message>
        <source>Con&amp;firm Block</source>
        <translation>确认段落(&amp;F)</translation>
    </message>
    <message>
        <source>Block Needs No Counte&amp;rpart</source>
        <translation>段落无需对应内容(&amp;R)</translation>
    </message>
    <message>
        <source>Type the Source&apos;s &amp;Next Literal</source>
        <translation>输入原文的下一个行内代码(&amp;N)</translation>
    </message>
    <message>
        <source>Take the Best &amp;Match</source>
        <translation>采用最佳匹配(&amp;M)</translation>
    </message>
    <message>
        <source>Fill Page from M&amp;emory</source>
        <translation>用翻译记忆填充页面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Look Up Translations…</source>
        <translation>查找译法(&amp;L)…</translation>
    </message>
    <message>
        <source>Imp&amp;ort Memory…</source>
        <translation>导入翻译记忆(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport Memory…</source>
        <translation>导出翻译记忆(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Add to Glossary…</source>
        <translation>添加到术语表(&amp;A)…</translation>
    </message>
    <message>
        <source>Edit &amp;Glossary…</source>
        <translation>编辑术语表(&amp;G)…</translation>
    </message>
    <message>
        <source>Draft &amp;Block…</source>
        <translation>为段落生成初稿(&amp;B)…</translation>
    </message>
    <message>
        <source>Draft &amp;Page…</source>
        <translation>为页面生成初稿(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Draft All That Is Missing or Behind…</source>
        <translation>为全部缺失或落后的内容生成初稿(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Cancel Sending</source>
        <translation>取消发送(&amp;C)</translation>
    </message>
    <message>
        <source>The system has no keychain, or it did not answer (%1).</source>
        <translation>系统没有密钥环，或密钥环没有响应（%1）。</translation>
    </message>
    <message>
        <source>a diagram</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>This image stands more often in %1.</source>
        <translation>这张图片在%1中出现的次数更多。</translation>
    </message>
    <message>
        <source>Docusaurus publishes no translation that lacks an original, so their problems are only notes. Such pages, with this one: %1.</source>
        <translation>Docusaurus 不会发布没有原文的译文，因此其中的问题只作为提示。包括本页在内，这样的页面共有 %1 个。</translation>
    </message>
    <message>
        <source>It has no bookmarks, since Diglot cannot read what this version of Qt prints.</source>
        <translation>Diglot 无法读取此版本的 Qt 生成的 PDF，因此其中没有书签。</translation>
    </message>
    <message>
        <source>Listed names that have no page to approve: %1. They get pages when those that are not approved are included (--all).</source>
        <translation>列出的名称中有 %1 个没有可供审核的页面。导出时包含未通过审核的页面（--all），即可为它们生成页面。</translation>
    </message>
    <message>
        <source>“export” must be a table: write [export] on a line above its settings.</source>
        <translation>“export”必须是表：请在其设置上方单独写一行 [export]。</translation>
    </message>
    <message>
        <source>Under [export], “accent” must be a colour such as &quot;#1c64c8&quot;.</source>
        <translation>在 [export] 下，“accent”必须是颜色，例如 &quot;#1c64c8&quot;。</translation>
    </message>
    <message>
        <source>Under [export], “address” must be a web address such as &quot;https://example.org/docs/&quot;.</source>
        <translation>在 [export] 下，“address”必须是网址，例如 &quot;https://example.org/docs/&quot;。</translation>
    </message>
    <message>
        <source>Under [export], “%1” is not a setting, or has the wrong kind of value.</source>
        <translation>在 [export] 下，“%1”不是设置项，或其值的类型不对。</translation>
    </message>
    <message>
        <source>Links to places that are not there lead to the top of their page: %1</source>
        <translation>指向不存在位置的链接已改为指向所在页面的顶部：%1</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Fixing</source>
        <translation>正在修复</translation>
    </message>
    <message>
        <source>Check what git would commit, and report only what is new in it.</source>
        <translation>检查 git 将要提交的内容，只报告其中新出现的问题。</translation>
    </message>
    <message>
        <source>Reading the pages</source>
        <translation>正在读取页面</translation>
    </message>
    <message>
        <source>Extracting the messages</source>
        <translation>正在提取消息</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>正在读取历史</translation>
    </message>
    <message>
        <source>No browser was found. Install xdg-utils.</source>
        <translation>未找到浏览器，请安装 xdg-utils。</translation>
    </message>
</context>
</TS>
