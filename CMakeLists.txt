cmake_minimum_required(VERSION 3.22)
project(Mazewright VERSION 0.1.0 DESCRIPTION "Maze editor and programming game" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(MAZEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg PrintSupport LinguistTools)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
endif()

# Gives a target every source file under the named folders.
function(mazewright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

add_subdirectory(core)
