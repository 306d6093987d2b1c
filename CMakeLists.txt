cmake_minimum_required(VERSION 3.25)
project(tfwizard VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools Network Widgets)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(wizard)
add_subdirectory(app)

include(cmake/Install.cmake)

option(BUILD_TESTING "Build the tests, which need Linux" ${LINUX})
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
