# unspool_schema reads schemas; unspool_decoder does everything that needs a stream.

unspool_find_sources(schema_sources base expression schema)
add_library(unspool_schema STATIC ${schema_sources} platform/ChildProcess.cpp)
target_include_directories(unspool_schema PUBLIC "${PROJECT_SOURCE_DIR}")
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(unspool_schema PRIVATE Qt6::Core "${CSV_LIBRARY}")

find_package(PkgConfig REQUIRED)
pkg_check_modules(elfutils REQUIRED IMPORTED_TARGET libdw libelf)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
target_include_directories(unspool_schema SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
target_link_libraries(unspool_schema PRIVATE PkgConfig::elfutils)

unspool_find_sources(sources platform values plan columns index job tier cpu cuda engine source query search
    guess tables export generate bench)
list(FILTER sources EXCLUDE REGEX "^export/modules/|^tier/llvm/|/bitcode/|^platform/(ChildProcess|SharedFile)")
# Whatever needs CUDA lies in a folder named cuda. Only kernels are .cu files; the code that drives them is plain C++.
if(UNSPOOL_HAS_CUDA)
    list(FILTER sources EXCLUDE REGEX "/NoGpu\\.cpp$")
else()
    set(stand_ins ${sources})
    list(FILTER stand_ins INCLUDE REGEX "/NoGpu\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "(^|/)cuda/")
    list(APPEND sources ${stand_ins})
endif()
add_library(unspool_decoder STATIC ${sources})
target_link_libraries(unspool_decoder PUBLIC unspool_schema Threads::Threads PRIVATE $<$<BOOL:${UNSPOOL_HAS_CUDA}>:CUDA::cudart_static>)

pkg_check_modules(compressions REQUIRED IMPORTED_TARGET zlib libzstd liblzma liblz4)
find_package(BZip2 REQUIRED)
find_library(FEC_LIBRARY fec REQUIRED)
target_link_libraries(unspool_decoder PRIVATE PkgConfig::compressions BZip2::BZip2 "${FEC_LIBRARY}")

# KISS FFT's C++ header is enough, and works in doubles. Its plans share no state, so any thread may make one.
find_path(KISSFFT_INCLUDE_DIR kissfft/kissfft.hh REQUIRED)
target_include_directories(unspool_decoder SYSTEM PRIVATE "${KISSFFT_INCLUDE_DIR}")

# These only save time: each file still includes what it uses.
set(precompiled
    algorithm array atomic chrono cmath functional map memory mutex optional set span stop_token string
    unordered_map variant vector)
list(TRANSFORM precompiled REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
target_precompile_headers(unspool_schema PRIVATE ${precompiled})
target_precompile_headers(unspool_decoder PRIVATE ${precompiled})

# Highway's headers are enough. Its library spends milliseconds calibrating a timer whenever a program starts.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(unspool_decoder SYSTEM PRIVATE "${HIGHWAY_INCLUDE_DIR}")
# Their short loops gain from being unrolled and vectorised.
set_source_files_properties(columns/RowLists.cpp cpu/ExtractWithVectors.cpp query/cpu/HostProcessor.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>" SKIP_PRECOMPILE_HEADERS ON)

# Without optimisation, each guess in a test would take half a minute.
set(searching BitSync Checksums Columns Evidence Follow Hops Sample Starts Words)
list(TRANSFORM searching REPLACE ".+" "guess/\\0.cpp")
if(CMAKE_BUILD_TYPE STREQUAL None)
    set_source_files_properties(${searching} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

set_source_files_properties(platform/Module.cpp tier/GeneratedCode.cpp
    PROPERTIES COMPILE_DEFINITIONS UNSPOOL_VERSION="${PROJECT_VERSION}")

# unspool_share_decoder(PROGRAM), before its other libraries: in a release both programs use one copy of the decoder,
# which keeps the packages small. It is private, and has no stable interface.
if(NOT CMAKE_BUILD_TYPE STREQUAL None)
    file(CONFIGURE OUTPUT Shared.cpp CONTENT "")
    add_library(unspool_shared SHARED "${CMAKE_CURRENT_BINARY_DIR}/Shared.cpp")
    target_link_libraries(unspool_shared PRIVATE unspool_decoder unspool_schema)
    target_link_options(unspool_shared PRIVATE LINKER:-Bsymbolic-functions,--exclude-libs,libcudart_static.a,--no-undefined)
    set_target_properties(unspool_shared PROPERTIES OUTPUT_NAME unspool-decoder
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/unspool"
        LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,unspool_decoder,unspool_schema")
    install(TARGETS unspool_shared LIBRARY DESTINATION lib/unspool)
endif()
function(unspool_share_decoder program)
    if(TARGET unspool_shared)
        target_link_libraries(${program} PRIVATE unspool_shared)
        set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/unspool")
    endif()
endfunction()

add_subdirectory(export/modules)
add_subdirectory(library)

# The build type None is for short builds and the sanitizers, which could not see into generated code.
string(COMPARE NOTEQUAL "${CMAKE_BUILD_TYPE}" None by_default)
option(UNSPOOL_GENERATED "Build the generated tier where clang 19 and LLVM 19 are found" ${by_default})
if(UNSPOOL_GENERATED)
    add_subdirectory(tier/llvm)
endif()
option(UNSPOOL_BINDING "Build the Python package where Python's headers and nanobind are found" ${by_default})
if(UNSPOOL_BINDING)
    add_subdirectory(python)
endif()
if(NOT TARGET unspool_generated)
    file(REMOVE "${PROJECT_BINARY_DIR}/lib/unspool/generated.so")
endif()

# RapidJSON 1.1's empty stack adds to a null pointer, which clang's sanitizer stops at.
if(UNSPOOL_FUZZ)
    set_source_files_properties(schema/asterix/Json.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow
        SKIP_PRECOMPILE_HEADERS ON)
endif()
