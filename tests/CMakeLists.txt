# Linking and starting are the slow parts, so all suites of a layer share one executable.
# Each file `NAME_test.cpp` registers one suite, which CTest runs as the test NAME.
function(diglot_tests target)
    cmake_parse_arguments(ARG "" "PCH;MAIN" "FOLDERS;LINKS" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
    add_executable(${target} ${ARG_MAIN} ${sources})
    target_link_libraries(${target} PRIVATE diglot_support ${ARG_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${target} PRIVATE ${ARG_PCH} <QSignalSpy> <QTemporaryDir> <QTest>)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600)
        endif()
    endforeach()
endfunction()

diglot_library(support PCH diglot_text LINKS diglot_text Qt6::Test)

diglot_tests(app-tests MAIN app_main.cpp PCH <QtCore>
    FOLDERS text storage
    LINKS diglot_storage)
