#include "render/page_words.h"

#include <QHash>

namespace diglot {

QString pageWord(const QString& key, Language language) {
    static const QHash<QString, PerLanguage<QString>> words{
        {"attention", {"注意", "Attention"}},
        {"caution", {"小心", "Caution"}},
        {"danger", {"危险", "Danger"}},
        {"error", {"错误", "Error"}},
        {"hint", {"提示", "Hint"}},
        {"important", {"重要", "Important"}},
        {"info", {"信息", "Info"}},
        {"success", {"成功", "Success"}},
        {"note", {"备注", "Note"}},
        {"tip", {"小技巧", "Tip"}},
        {"warning", {"警告", "Warning"}},
        {"seealso", {"参见", "See also"}},
        {"versionadded", {"在 %1 版本加入", "Added in version %1"}},
        {"versionchanged", {"在 %1 版本变更", "Changed in version %1"}},
        {"versionremoved", {"在 %1 版本移除", "Removed in version %1"}},
        {"deprecated", {"自 %1 版本弃用", "Deprecated since version %1"}},
        {"parameters", {"参数", "Parameters"}},
        {"keywords", {"关键字参数", "Keyword arguments"}},
        {"attributes", {"属性", "Attributes"}},
        {"raises", {"异常", "Raises"}},
        {"returns", {"返回", "Returns"}},
        {"return type", {"返回类型", "Return type"}},
        {"source", {"源代码", "source"}},
        {"inherited", {"继承自 %1", "Inherited from %1"}},
        {"modules", {"模块", "Modules"}},
        {"yields", {"生成", "Yields"}},
        {"todo", {"待处理", "Todo"}},
        {"only", {"仅适用于：%1", "Only for: %1"}},
        {"as written",
         {"此处标记有误，按原文显示。", "The markup here has a mistake, so it is shown as written."}},
        {"not included", {"未能包含此文件。%1", "This file could not be included. %1"}},
        {"documentation", {"文档", "Documentation"}},
        {"book contents", {"目录", "Contents"}},
        {"home", {"首页", "Home"}},
        {"other pages", {"其他页面", "Other pages"}},
        {"unapproved", {"本页尚未通过审核。", "This page has not been approved."}}};
    return words.value(key, {key, key})[language];
}

} // namespace diglot
