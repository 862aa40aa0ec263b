# Linking and starting are the slow parts, so all suites of a layer share one executable.
# Each file `NAME_test.cpp` registers one suite, which CTest runs as the test NAME.
function(diglot_tests target)
    cmake_parse_arguments(ARG "" "MAIN" "FOLDERS;LINKS;PCH" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_executable(${target} ${ARG_MAIN} ${sources})
    target_link_libraries(${target} PRIVATE diglot_support ${ARG_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # Tests spend their time in the product, and compile much faster unoptimized.
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} PRIVATE ${ARG_PCH} <QSignalSpy> <QTemporaryDir> <QTest>)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600
                ENVIRONMENT "DIGLOT_CHECKOUT=${PROJECT_SOURCE_DIR};DIGLOT_PYTHON=${ORACLE_PYTHON}")
        endif()
    endforeach()
endfunction()

# Debian's packages of the oracles are for the system's Python, which a pyenv on PATH would hide.
find_program(ORACLE_PYTHON python3 HINTS /usr/bin REQUIRED)

diglot_library(support PCH diglot_text LINKS diglot_text Qt6::Test PRIVATE_LINKS Qt6::Network)

diglot_tests(app-tests MAIN app_main.cpp PCH <QtCore>
    FOLDERS text storage markup python containers project versioning bilingual assist checks render review publish drafting workspace cli fuzz robustness
    LINKS diglot_workspace Qt6::Network)
add_dependencies(app-tests diglot-cli diglot-pdf)

diglot_tests(ui-tests MAIN ui_main.cpp PCH <QtWidgets> FOLDERS ui compatibility
    LINKS diglot_shell Qt6::Network Qt6::WebEngineWidgets KF6::WidgetsAddons)
add_dependencies(ui-tests diglot-cli diglot-pdf)

# Only `dev fuzz` builds this, with Clang. Of app/assist it needs one file, and not the libraries above it.
add_executable(diglot-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/targets.cpp fuzz/catalogue_target.cpp
    ../app/assist/snippets/snippet.cpp)
target_include_directories(diglot-fuzz PRIVATE .)
target_link_libraries(diglot-fuzz PRIVATE diglot_markup diglot_containers -fsanitize=fuzzer)

add_subdirectory(sanitizers)

add_executable(diglot-bench benchmarks/holds.cpp benchmarks/main.cpp benchmarks/memory.cpp benchmarks/starting.cpp
    benchmarks/typing.cpp)
target_link_libraries(diglot-bench PRIVATE diglot_shell diglot_support Qt6::WebEngineWidgets)
target_precompile_headers(diglot-bench PRIVATE <QtWidgets> <QTest>)

# docs/conformance.md says what this measures.
add_executable(diglot-guard-survey EXCLUDE_FROM_ALL conformance/drafts/main.cpp)
target_link_libraries(diglot-guard-survey PRIVATE diglot_drafting)

set(compare ${ORACLE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/conformance/docutils_trees.py
    --cli $<TARGET_FILE:diglot-cli>)
add_test(NAME conformance COMMAND ${compare} --require 100 ${CMAKE_CURRENT_SOURCE_DIR}/conformance/fixtures)
# docs/conformance.md says which damaged tables differ on purpose.
add_test(NAME conformance_generated COMMAND ${compare} --require 97 --generated 200)
add_test(NAME python_markdown_generated COMMAND ${ORACLE_PYTHON} -B
    ${CMAKE_CURRENT_SOURCE_DIR}/conformance/sites/python_markdown.py --cli $<TARGET_FILE:diglot-cli> --require 71)
foreach(comparison python_symbols napoleon_sections)
    add_test(NAME ${comparison} COMMAND ${ORACLE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/conformance/${comparison}.py
        --cli $<TARGET_FILE:diglot-cli> ${PROJECT_SOURCE_DIR}/resources/sample
        ${CMAKE_CURRENT_SOURCE_DIR}/conformance)
endforeach()
add_test(NAME translations COMMAND ${ORACLE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/translations/check_catalogue.py
    $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME invariants COMMAND ${ORACLE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/architecture/invariants_test.py)
add_test(NAME dev COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dev/set_up_test.sh)
add_test(NAME dev_groups COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dev/groups_test.sh)
add_test(NAME dev_mermaid COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dev/mermaid_test.sh)
add_test(NAME usage COMMAND ${ORACLE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/packaging/usage_test.py ${PROJECT_BINARY_DIR})
foreach(name install_tree local_install)
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/packaging/${name}_test.sh ${PROJECT_BINARY_DIR})
endforeach()
# An archive is made of Debian's packages, and of programs that are not instrumented.
if(EXISTS /etc/debian_version AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    add_test(NAME archive COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/packaging/archive_test.sh ${PROJECT_BINARY_DIR})
endif()
