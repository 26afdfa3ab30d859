# What the window does, without a widget. QtGui is for QUndoStack.
add_library(mazewright_model STATIC)
mazewright_sources(mazewright_model model)
target_link_libraries(mazewright_model PUBLIC mazewright_core Qt6::Gui)
target_precompile_headers(mazewright_model PRIVATE <QCoreApplication> <QFutureWatcher> <QJsonObject> <QUndoStack>)
set_target_properties(mazewright_model PROPERTIES AUTOMOC ON)

# Only its headers: the library is loaded when the first sound is played.
find_path(SDL2_HEADERS SDL.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(mazewright_model SYSTEM PRIVATE ${SDL2_HEADERS})

find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_HEADERS zstd.h REQUIRED)
add_library(mazewright_drawing STATIC)
mazewright_sources(mazewright_drawing drawing)
target_link_libraries(mazewright_drawing PUBLIC mazewright_model Qt6::Svg PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(mazewright_drawing SYSTEM PRIVATE ${ZSTD_HEADERS})
target_precompile_headers(mazewright_drawing PRIVATE <QCoreApplication> <QJsonObject> <QPainter>)

add_library(mazewright_widgets STATIC)
mazewright_sources(mazewright_widgets widgets)
target_link_libraries(mazewright_widgets PUBLIC mazewright_drawing Qt6::Widgets Qt6::PrintSupport)
target_precompile_headers(mazewright_widgets PRIVATE <QtWidgets>)
set_target_properties(mazewright_widgets PROPERTIES AUTOMOC ON)

# Only to ask an X server how it numbers its keys.
if(QT_FEATURE_xcb)
    find_package(X11 REQUIRED)
    target_link_libraries(mazewright_widgets PRIVATE X11::xcb)
    target_compile_definitions(mazewright_widgets PRIVATE MAZEWRIGHT_XCB)
endif()
