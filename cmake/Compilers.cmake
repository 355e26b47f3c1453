# Language standards, warnings, and whether this build has CUDA (UNSPOOL_HAS_CUDA).

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${UNSPOOL_WERROR})

# A fused multiply-add rounds once, so with it scaled values would differ between backends.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers;-ffp-contract=off>")
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--fmad=false;--expt-relaxed-constexpr;-Xcompiler=-ffp-contract=off>")

# When it optimises, g++ 12 raises these two falsely inside std::optional and std::string.
add_compile_options(
    "$<$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<NOT:$<CONFIG:None>>>:-Wno-maybe-uninitialized;-Wno-restrict>")

set(UNSPOOL_HAS_CUDA OFF)
if(UNSPOOL_CUDA AND NOT CMAKE_CUDA_COMPILER)
    # NVIDIA's installers leave nvcc off the PATH. Nothing is cached without one, so a later install is noticed.
    find_program(nvcc NAMES $ENV{CUDACXX} nvcc PATHS ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin NO_CACHE)
    if(nvcc)
        execute_process(COMMAND "${nvcc}" --version OUTPUT_VARIABLE nvcc_version ERROR_QUIET)
    endif()
    if(nvcc_version MATCHES "release ([0-9]+)" AND CMAKE_MATCH_1 GREATER_EQUAL 12)
        set(CMAKE_CUDA_COMPILER "${nvcc}" CACHE FILEPATH "The CUDA compiler")
    endif()
endif()
if(UNSPOOL_CUDA AND CMAKE_CUDA_COMPILER)
    include("${CMAKE_CURRENT_LIST_DIR}/GpuArchitectures.cmake")
    set(CMAKE_CUDA_STANDARD 20)
    set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
    enable_language(CUDA)
    # CMake knows nvcc's flag for C++20 only from 3.25.2 on, and Debian 12 has 3.25.1.
    set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
    set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
    find_package(CUDAToolkit REQUIRED)
    set(UNSPOOL_HAS_CUDA ON)
elseif(UNSPOOL_CUDA)
    message(NOTICE "nvcc of CUDA 12 or later was not found: this build decodes on the CPU only.")
endif()
