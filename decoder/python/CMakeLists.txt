# The Python package, laid out in the build's folder `python`. installer/wheels.py packs it.

find_program(Python_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
    find_package(nanobind 3.1 CONFIG QUIET HINTS "${UNSPOOL_CACHE}/nanobind/nanobind/cmake")
endif()
if(NOT nanobind_FOUND)
    message(NOTICE "Python 3.11's headers or nanobind were not found: this build has no Python package.")
    return()
endif()

# With its runtime in the package nanobind-backend, one module serves every Python from 3.11 on.
unspool_find_sources(sources .)
nanobind_add_module(unspool_python BACKEND_MODULE nanobind_backend STABLE_ABI_VERSION 3.11 NB_DOMAIN unspool
    NB_SUPPRESS_WARNINGS PROTECT_STACK ${sources})
target_link_libraries(unspool_python PRIVATE unspool_session)
target_compile_definitions(unspool_python PRIVATE UNSPOOL_VERSION="${PROJECT_VERSION}")
# PyTorch and the like must not see its CUDA runtime.
target_link_options(unspool_python PRIVATE LINKER:--exclude-libs,ALL)
set(package "${PROJECT_BINARY_DIR}/python/unspool")
set_target_properties(unspool_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}")

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unspool" unspool/*.py*)
file(MAKE_DIRECTORY "${package}")
foreach(file ${files} py.typed)
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/unspool/${file}" "${package}/${file}" SYMBOLIC)
endforeach()
