add_executable(mazewright main.cpp)
target_link_libraries(mazewright PRIVATE mazewright_widgets mazewright_resources)

add_executable(mazewright-cli)
mazewright_sources(mazewright-cli cli)
target_link_libraries(mazewright-cli PRIVATE mazewright_drawing mazewright_resources)
target_precompile_headers(mazewright-cli PRIVATE <QCommandLineParser> <QFutureWatcher> <QImage> <QJsonObject>)

foreach(program mazewright mazewright-cli)
    target_compile_definitions(${program} PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
endforeach()
install(TARGETS mazewright mazewright-cli)
