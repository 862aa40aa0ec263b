# What `cmake --install` puts in a prefix. The component `cli` needs nothing of the component `window`.
# No installed file names the prefix, so the tree can be moved.
include(GNUInstallDirs)
find_program(MANUALS_PYTHON python3 HINTS /usr/bin REQUIRED)
find_file(KATEX_NOTICE NAMES copyright LICENSE PATHS /usr/share/doc/libjs-katex ${KATEX_DIR} NO_DEFAULT_PATH REQUIRED)
file(GLOB generator CONFIGURE_DEPENDS manuals/*.py)
add_custom_target(installables ALL)

# Installs a program with the manual pages and completion that are generated from its --help.
function(diglot_install program component)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${program})
    add_custom_command(OUTPUT ${folder}/en.1 ${folder}/zh_CN.1 ${folder}/bash ${folder}/zsh
        COMMAND ${MANUALS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/manuals/generate.py $<TARGET_FILE:${program}> ${folder}
        DEPENDS ${program} ${generator} COMMENT "Generating the manual pages and completion of ${program}" VERBATIM)
    add_custom_target(${program}-manuals DEPENDS ${folder}/en.1)
    add_dependencies(installables ${program}-manuals)

    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${component})
    install(TARGETS ${program})
    install(FILES ${folder}/en.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${program}.1)
    install(FILES ${folder}/zh_CN.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/zh_CN/man1 RENAME ${program}.1)
    # Nobody types diglot-pdf, which has only its manual pages.
    if(NOT program STREQUAL diglot-pdf)
        install(FILES ${folder}/bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
        install(FILES ${folder}/zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _${program})
        install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${program})
        install(FILES ${KATEX_NOTICE} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${program} RENAME copyright-katex)
        install(FILES ${MERMAID_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${program}
            RENAME copyright-mermaid OPTIONAL)
    endif()
endfunction()

diglot_install(diglot-cli cli)
diglot_install(diglot window)
diglot_install(diglot-pdf window)
install(FILES desktop/diglot.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT window)
install(FILES desktop/org.example.diglot.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT window)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/diglot.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT window)
