cmake_minimum_required(VERSION 3.25)
project(Unspool VERSION 0.3.0 DESCRIPTION "An inspector for binary packet streams" LANGUAGES CXX)

option(UNSPOOL_CUDA "Build the CUDA backend where nvcc is found" ON)
option(UNSPOOL_ALL_GPUS "Build for every supported GPU, as packages need, and not just for this machine's" OFF)
option(UNSPOOL_WINDOW "Build the window as well as unspool-cli" ON)
option(UNSPOOL_TESTS "Build the tests and benchmarks" ON)
option(UNSPOOL_FUZZ "Build the libFuzzer targets, which need clang" OFF)
option(UNSPOOL_WERROR "Treat compiler warnings as errors" OFF)

# Where the scripts in installer/ keep what they fetch.
set(UNSPOOL_CACHE "$ENV{HOME}/.cache/unspool")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(UNSPOOL_CACHE "$ENV{XDG_CACHE_HOME}/unspool")
endif()

include(cmake/Compilers.cmake)
include(cmake/Sources.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
# Qt 6.4's moc cannot parse GCC's <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_subdirectory(decoder)
add_subdirectory(app/common)
add_subdirectory(app/cli)
add_subdirectory(translations)

if(UNSPOOL_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    add_subdirectory(widgets)
    add_subdirectory(app)
endif()

if(UNSPOOL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

add_subdirectory(installer)
