# Each library links only to those above it.
diglot_library(text LINKS Qt6::Core PRIVATE_LINKS ICU::uc PkgConfig::GIT2)
target_precompile_headers(diglot_text PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QHash> <QMap> <QRegularExpression> <QSet> <QStringList> <QUrl>
    <algorithm> <functional> <memory> <optional> <variant>)

diglot_library(storage MOC PCH diglot_text LINKS diglot_text
    PRIVATE_LINKS PkgConfig::GIT2 PkgConfig::TOML PkgConfig::YAML)
# Cached results are used only by a build of the same source.
file(GLOB_RECURSE digested CONFIGURE_DEPENDS *.cpp *.h ${PROJECT_SOURCE_DIR}/resources/dialects/*)
set(source_digest ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
add_custom_command(OUTPUT ${source_digest} DEPENDS ${digested} storage/cache/source_digest.cmake
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${source_digest}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/storage/cache/source_digest.cmake)
add_library(diglot_source_digest STATIC ${source_digest})
target_link_libraries(diglot_source_digest PRIVATE Qt6::Core)
target_link_libraries(diglot_storage PRIVATE diglot_source_digest)
diglot_library(markup PCH diglot_text LINKS diglot_storage PRIVATE_LINKS ${CMARK_EXTENSIONS} ${CMARK} PkgConfig::GUMBO)
find_path(STANDARD_INCLUDES isonum.txt PATHS /usr/share/docutils/parsers/rst/include REQUIRED)
file(GLOB standard_includes ${STANDARD_INCLUDES}/*.txt)
qt_add_resources(diglot_markup standard_includes PREFIX /standard-includes BASE ${STANDARD_INCLUDES}
    FILES ${standard_includes})
# Debian's packages are for the system's Python, which a pyenv on PATH would hide.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
set(emoji ${CMAKE_CURRENT_BINARY_DIR}/emoji.json)
add_custom_command(OUTPUT ${emoji} DEPENDS ${PROJECT_SOURCE_DIR}/packaging/emoji_table.py
    COMMAND ${SYSTEM_PYTHON} -B ${PROJECT_SOURCE_DIR}/packaging/emoji_table.py ${emoji})
qt_add_resources(diglot_markup emoji PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${emoji})
diglot_library(python PCH diglot_text LINKS diglot_storage PRIVATE_LINKS ICU::uc Qt6::Concurrent)
diglot_library(containers PCH diglot_text LINKS diglot_markup diglot_python)
diglot_library(project PCH diglot_text LINKS diglot_markup diglot_containers
    PRIVATE_LINKS Qt6::Concurrent ZLIB::ZLIB)
diglot_resources(diglot_project dialects snippets sphinx)
diglot_library(versioning PCH diglot_text LINKS diglot_project)
diglot_library(resolve PCH diglot_text LINKS diglot_project)
diglot_library(bilingual PCH diglot_text LINKS diglot_resolve PRIVATE_LINKS ICU::uc ICU::i18n)
diglot_library(assist PCH diglot_text LINKS diglot_bilingual)
diglot_library(checks PCH diglot_text LINKS diglot_assist PRIVATE_LINKS Qt6::Concurrent Qt6::Network)
diglot_library(review PCH diglot_text LINKS diglot_checks diglot_versioning)
diglot_library(render PCH diglot_text LINKS diglot_resolve PRIVATE_LINKS KF6::SyntaxHighlighting PkgConfig::GUMBO)
diglot_resources(diglot_render web scripts)
diglot_library(publish PCH diglot_text LINKS diglot_render diglot_review PRIVATE_LINKS Qt6::Concurrent)
diglot_library(drafting MOC PCH diglot_text LINKS diglot_publish PRIVATE_LINKS Qt6::Concurrent Qt6::Network)
diglot_library(workspace MOC PCH diglot_text LINKS diglot_assist diglot_drafting PRIVATE_LINKS Qt6::Concurrent)
diglot_resources(diglot_workspace spelling)
set_source_files_properties(workspace/application.cpp PROPERTIES
    COMPILE_DEFINITIONS DIGLOT_VERSION="${PROJECT_VERSION}")
qt_add_lrelease(TS_FILES ${PROJECT_SOURCE_DIR}/translations/diglot_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(diglot_workspace translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
diglot_library(cli PCH diglot_text LINKS diglot_workspace PRIVATE_LINKS Qt6::Concurrent)

add_executable(diglot-cli cli/main.cpp)
target_link_libraries(diglot-cli PRIVATE diglot_cli)

# KaTeX is embedded, so that the preview and exported sites need nothing from the system or the network.
find_path(KATEX_DIR katex.min.js PATHS /usr/share/javascript/katex REQUIRED)
set(katex ${CMAKE_CURRENT_BINARY_DIR}/katex)
file(READ ${KATEX_DIR}/katex.min.css katex_style)
# Every current browser reads WOFF2, so the other two font formats are left out.
string(REGEX REPLACE ", *url\\([^)]*\\.(woff|ttf)\\) *format\\([^)]*\\)" "" katex_style "${katex_style}")
file(CONFIGURE OUTPUT ${katex}/katex.min.css CONTENT "@katex_style@" @ONLY)
file(GLOB katex_files RELATIVE ${KATEX_DIR} ${KATEX_DIR}/katex.min.js ${KATEX_DIR}/fonts/*.woff2)
qt_add_resources(diglot_render katex_style PREFIX /katex BASE ${katex} FILES ${katex}/katex.min.css)
list(TRANSFORM katex_files PREPEND ${KATEX_DIR}/)
qt_add_resources(diglot_render katex PREFIX /katex BASE ${KATEX_DIR} FILES ${katex_files})

# So is Mermaid, if it is there. Without it, diagrams are shown as their source.
set(MERMAID_DIR $ENV{DIGLOT_CACHE}/mermaid CACHE PATH "The folder with Mermaid's mermaid.min.js and LICENSE")
file(GLOB mermaid CONFIGURE_DEPENDS ${MERMAID_DIR}/mermaid.min.js)
if(mermaid)
    qt_add_resources(diglot_render mermaid PREFIX /web BASE ${MERMAID_DIR} FILES ${mermaid})
endif()
