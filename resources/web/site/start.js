"use strict";
/* global enterSite, isAskedForBlocks, offerBlocks, keepReadersMenus, setUpMenus, setUpTheme, setUpSearch, setUpContent,
   setUpOutline, setUpLanguageSwitch, setUpSideBySide */

if (document.querySelector("body > main.entrance")) {
    enterSite();
} else if (isAskedForBlocks()) {
    offerBlocks();
} else {
    keepReadersMenus();
    setUpMenus();
    setUpTheme();
    setUpSearch();
    setUpContent();
    setUpOutline();
    setUpLanguageSwitch();
    setUpSideBySide();
}
