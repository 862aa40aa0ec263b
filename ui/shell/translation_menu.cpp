#include "shell/translation_menu.h"

#include "features/drafting/draft_commands.h"
#include "features/translating/block_commands.h"
#include "features/translating/glossary_commands.h"
#include "features/translating/lookup_dialog.h"
#include "features/translating/memory_commands.h"
#include "shell/menu_builder.h"

#include <QMenu>

namespace diglot {

void addTranslationMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("Tra&nslation"));
    menus.add("go.next-to-translate", Tr::tr("Next Thing to &Translate"), "F8", Needs::Project,
              goToNextToTranslate);
    menus.add("page.confirm", Tr::tr("Con&firm Block"), "Ctrl+Return", Needs::Page, confirmBlock);
    menus.add("page.copy-block", Tr::tr("&Insert Block in the Other Language"), "Shift+F7", Needs::Page,
              insertCounterpart);
    menus.add("page.leave-block-alone", Tr::tr("Block Needs No Counte&rpart"), {}, Needs::Page,
              leaveBlockAlone);
    menus.add("translate.carry-over", Tr::tr("Type the Source's &Next Literal"), "Ctrl+,", Needs::Page,
              carryOver);
    menus.menu->addSeparator();
    menus.add("translate.take-match", Tr::tr("Take the Best &Match"), "Ctrl+M", Needs::Page, takeMatch);
    menus.add("memory.fill-page", Tr::tr("Fill Page from M&emory"), "Ctrl+Shift+F7", Needs::Page,
              fillPageFromMemory);
    menus.add("memory.look-up", Tr::tr("&Look Up Translations…"), "Ctrl+Alt+K", Needs::Project,
              lookUpTranslations);
    menus.add("memory.import", Tr::tr("Imp&ort Memory…"), {}, Needs::Project, importMemory);
    menus.add("memory.export", Tr::tr("E&xport Memory…"), {}, Needs::Project, exportMemory);
    menus.menu->addSeparator();
    menus.add("glossary.add", Tr::tr("&Add to Glossary…"), "Ctrl+Alt+G", Needs::Project, addToGlossary);
    menus.add("glossary.edit", Tr::tr("Edit &Glossary…"), {}, Needs::Project, editGlossary);
    menus.menu->addSeparator();
    menus.add("draft.block", Tr::tr("Draft &Block…"), "Shift+F8", Needs::Page, draftBlock);
    menus.add("draft.page", Tr::tr("Draft &Page…"), "Ctrl+Shift+F8", Needs::Page,
              [](Workbench& window) { draftAllIn(window, Extent::Page); });
    menus.add("draft.project", Tr::tr("&Draft All That Is Missing or Behind…"), {}, Needs::Project,
              [](Workbench& window) { draftAllIn(window, Extent::Project); });
    menus.add("service.cancel", Tr::tr("&Cancel Sending"), {}, Needs::Project, cancelService);
}

} // namespace diglot
