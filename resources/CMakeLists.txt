add_library(mazewright_resources OBJECT)
target_link_libraries(mazewright_resources PRIVATE Qt6::Core)

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bots/*.py bots/*.cpp python/*.py icons/*.svg levels/* *.qss)
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION ${CMAKE_CURRENT_BINARY_DIR}/translations)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(mazewright_resources data PREFIX / FILES ${embedded})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(mazewright_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_resources(mazewright_resources translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

install(FILES desktop/org.mazewright.Mazewright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/org.mazewright.Mazewright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/mazewright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)

install(FILES icons/mazewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazewright)

# Debian's policy wants manual pages and changelogs compressed, with no date inside.
function(install_compressed source destination name)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${source} COMMAND gzip -9nc ${source} > ${name}.gz)
    add_custom_target(compress-${name} ALL DEPENDS ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

if(UNIX)
    foreach(page mazewright.1 mazewright-cli.1)
        install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/desktop/${page} ${CMAKE_INSTALL_MANDIR}/man1 ${page})
    endforeach()
    install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${CMAKE_INSTALL_DATADIR}/doc/mazewright changelog)
endif()
