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
find_package(ZLIB REQUIRED)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # GCC takes every moved std::optional for uninitialised.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized> $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
endif()

if(WIN32)
    set(other_platform Posix)
    # M_PI, and a stack as deep as on Linux, for which the limits on nesting were set.
    add_compile_definitions(_USE_MATH_DEFINES)
    add_link_options(LINKER:--stack,8388608)
else()
    set(other_platform Windows)
endif()

# Gives a target every source file under the named folders, except those whose names end in another platform's.
function(mazewright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX "${other_platform}\\.cpp$")
        target_sources(${target} PRIVATE ${files})
        # With CMAKE_UNITY_BUILD, each folder is compiled as one file, which is far quicker from scratch.
        foreach(file IN LISTS files)
            cmake_path(GET file PARENT_PATH parent)
            file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${parent})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# The CLI starts faster when it loads no library that it does not call.
add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_CONTACT "The Mazewright developers")
set(CPACK_PACKAGE_DESCRIPTION "Edit mazes, program a bot to solve them, and mark the work of a class.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++")
include(CPack)
