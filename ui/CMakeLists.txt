# All of the interface that needs no widget, which the CLI shares.
add_library(mazewright_headless STATIC)
mazewright_sources(mazewright_headless drawing model)
target_link_libraries(mazewright_headless PUBLIC mazewright_core Qt6::Gui Qt6::Svg PRIVATE ZLIB::ZLIB)
target_precompile_headers(mazewright_headless PRIVATE <QCoreApplication> <QFutureWatcher> <QJsonObject> <QPainter> <QUndoStack>)
set_target_properties(mazewright_headless PROPERTIES AUTOMOC ON)

add_library(mazewright_widgets STATIC)
mazewright_sources(mazewright_widgets widgets)
target_link_libraries(mazewright_widgets PUBLIC mazewright_headless Qt6::Widgets Qt6::PrintSupport)
target_precompile_headers(mazewright_widgets PRIVATE <QtWidgets>)
set_target_properties(mazewright_widgets PROPERTIES AUTOMOC ON)

# Only to ask an X server how it numbers its keys.
if(QT_FEATURE_xcb)
    find_package(X11 REQUIRED)
    target_link_libraries(mazewright_widgets PRIVATE X11::xcb)
    target_compile_definitions(mazewright_widgets PRIVATE MAZEWRIGHT_XCB)
endif()
