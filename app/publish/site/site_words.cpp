#include "publish/site/site_words.h"

#include <QHash>

namespace diglot {

QString siteWord(const QString& key, Language language) {
    static const QHash<QString, PerLanguage<QString>> words{
        {"skip", {"跳到正文", "Skip to the content"}},
        {"menu", {"目录", "Menu"}},
        {"pages", {"页面", "Pages"}},
        {"trail", {"当前位置", "You are here"}},
        {"outline", {"本页内容", "On this page"}},
        {"neighbours", {"相邻页面", "Neighbouring pages"}},
        {"previous", {"上一页", "Previous"}},
        {"next", {"下一页", "Next"}},
        {"search", {"搜索", "Search"}},
        {"side by side", {"中英对照", "Side by side"}},
        {"theme", {"主题", "Theme"}},
        {"all pages", {"全部页面", "All pages"}},
        {"more", {"更多…", "More…"}},
        {"api index", {"API 索引", "API index"}},
        {"no entries", {"这些页面没有 API 条目。", "These pages have no API entries."}},
        {"only other", {"本页只有英文版。", "This page is only in Chinese."}},
        {"only own", {"本页还没有英文版。", "This page has no Chinese version yet."}},
        {"behind", {"本页的译文落后于英文版。", "This translation is behind the Chinese page."}},
        {"unfinished", {"本页尚未译完。", "This page has not been fully translated."}},
        {"read other", {"阅读英文版", "Read it in Chinese"}},
        {"nothing", {"还没有通过审核的页面。", "No page has been approved yet."}}};
    return words.value(key, {key, key})[language];
}

} // namespace diglot
