cmake_minimum_required(VERSION 3.25)
project(Diglot VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Paths are made relative so that a clone in another folder hits the same cache.
find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false
        sloppiness=pch_defines,time_macros,include_file_mtime,include_file_ctime depend_mode=true)
endif()

option(DIGLOT_WERROR "Treat compiler warnings as errors" ON)
# Aggregates with default members are initialized by their leading fields throughout.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${DIGLOT_WERROR}>:-Werror>)

# QList reaches its data through a cast that breaks the aliasing rules, and GCC 14 then drops elements.
add_compile_options(-fno-strict-aliasing)

find_package(Qt6 6.8 REQUIRED COMPONENTS
    Core Concurrent Gui Network Widgets WebEngineWidgets WebChannel Test LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(KF6CoreAddons REQUIRED)
find_package(KF6WidgetsAddons REQUIRED)
find_package(KF6BreezeIcons REQUIRED)
find_package(KF6Sonnet REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GIT2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
find_library(CMARK cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions REQUIRED)

# One folder is one library. PCH names the target whose precompiled header it shares.
function(diglot_library folder)
    cmake_parse_arguments(ARG "MOC" "PCH" "LINKS;PRIVATE_LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(diglot_${folder} STATIC ${sources})
    target_include_directories(diglot_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(diglot_${folder} PUBLIC ${ARG_LINKS} PRIVATE ${ARG_PRIVATE_LINKS})
    set_target_properties(diglot_${folder} PROPERTIES AUTOMOC ${ARG_MOC})
    if(ARG_PCH)
        target_precompile_headers(diglot_${folder} REUSE_FROM ${ARG_PCH})
    endif()
endfunction()

# Embeds folders of resources/ in a target, under their own names.
function(diglot_resources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
        list(FILTER files EXCLUDE REGEX "__pycache__|\\.d\\.ts$")
        qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    endforeach()
endfunction()

add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
