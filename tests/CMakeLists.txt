find_package(Qt6 REQUIRED COMPONENTS Test)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Wine shows the machine's own files as this drive.
    set(drive Z:)
endif()
set(test_paths MAZEWRIGHT_SOURCE="${drive}${PROJECT_SOURCE_DIR}" MAZEWRIGHT_BIN="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program holds every suite, which spares a link for each; ctest runs them apart.
add_executable(mazewright-tests)
mazewright_sources(mazewright-tests support core ui app scenarios)
target_link_libraries(mazewright-tests PRIVATE mazewright_widgets mazewright_resources Qt6::Test)
target_compile_definitions(mazewright-tests PRIVATE ${test_paths})
target_compile_options(mazewright-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
target_precompile_headers(mazewright-tests PRIVATE <QtWidgets> <QTest>)
set_target_properties(mazewright-tests PROPERTIES AUTOMOC ON)
add_dependencies(mazewright-tests mazewright mazewright-cli)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    add_test(NAME ${suite} COMMAND mazewright-tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
endforeach()

find_path(BOOST_GRAPH_FOLDER boost/graph/breadth_first_search.hpp)
if(BOOST_GRAPH_FOLDER)
    add_executable(mazewright-bench EXCLUDE_FROM_ALL)
    mazewright_sources(mazewright-bench bench)
    target_sources(mazewright-bench PRIVATE support/Desk.cpp support/ProgramHands.cpp support/Sandbox.cpp support/Slips.cpp support/Support.cpp)
    target_precompile_headers(mazewright-bench PRIVATE <QtWidgets> <QTest>)
    target_link_libraries(mazewright-bench PRIVATE mazewright_widgets mazewright_resources Qt6::Test)
    target_compile_definitions(mazewright-bench PRIVATE ${test_paths})
endif()

add_executable(mazewright-course EXCLUDE_FROM_ALL course/main.cpp)
target_link_libraries(mazewright-course PRIVATE mazewright_model mazewright_resources)
target_compile_definitions(mazewright-course PRIVATE ${test_paths})

if(MAZEWRIGHT_FUZZ)
    add_executable(mazewright-fuzz fuzz/Fuzz.cpp)
    target_link_libraries(mazewright-fuzz PRIVATE mazewright_drawing)
    target_link_options(mazewright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
