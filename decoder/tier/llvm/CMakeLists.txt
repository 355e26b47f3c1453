# The generated tier: the module that holds LLVM, and the rules as bitcode, which go into the programs themselves so
# that they can never be those of another build.

find_program(UNSPOOL_CLANG clang++-19)
find_program(UNSPOOL_LLVM_CONFIG llvm-config-19)
if(NOT UNSPOOL_CLANG OR NOT UNSPOOL_LLVM_CONFIG)
    message(NOTICE "clang 19 and LLVM 19 were not found: this build decodes from tables only.")
    return()
endif()

function(unspool_ask_llvm variable)
    execute_process(COMMAND "${UNSPOOL_LLVM_CONFIG}" ${ARGN} OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
    separate_arguments(answer UNIX_COMMAND "${answer}")
    set(${variable} ${answer} PARENT_SCOPE)
endfunction()
unspool_ask_llvm(headers --includedir)
unspool_ask_llvm(archives --link-static --libfiles bitreader nativecodegen nvptxcodegen orcjit passes)

unspool_add_module(generated Compile.cpp Load.cpp Specializer.cpp Start.cpp)
target_include_directories(unspool_generated SYSTEM PRIVATE ${headers})
target_link_libraries(unspool_generated PRIVATE ${archives} z zstd)
# Its symbols stay hidden from any other LLVM in the process, such as a graphics driver's.
target_link_options(unspool_generated PRIVATE
    LINKER:--exclude-libs,ALL,--gc-sections,--as-needed,--no-undefined,--wrap,__cxa_atexit)

# unspool_add_bitcode(MACRO SOURCE FLAGS...) compiles rules, and names the result to Bitcode.cpp. LLVM may
# not know pow(), since it would replace some powers by functions that round otherwise.
function(unspool_add_bitcode macro source)
    set(bitcode "${CMAKE_CURRENT_BINARY_DIR}/${macro}.bc")
    add_custom_command(OUTPUT "${bitcode}" DEPENDS "${source}" DEPFILE "${bitcode}.d" VERBATIM
        COMMAND "${UNSPOOL_CLANG}" -std=c++20 -O2 -DNDEBUG -DUNSPOOL_BITCODE -fPIC -fno-exceptions -ffp-contract=off
            -fno-math-errno -fno-builtin-pow
            -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -fno-asynchronous-unwind-tables
            "-I${PROJECT_SOURCE_DIR}" -emit-llvm -c -MD -MF "${bitcode}.d" -o "${bitcode}" ${ARGN} "${source}")
    add_custom_target(${macro} DEPENDS "${bitcode}")
    add_dependencies(unspool_decoder ${macro})
    set(embedder SOURCE ../Bitcode.cpp TARGET_DIRECTORY unspool_decoder)
    set_property(${embedder} APPEND PROPERTY COMPILE_DEFINITIONS "${macro}=\"${bitcode}\"")
    set_property(${embedder} APPEND PROPERTY OBJECT_DEPENDS "${bitcode}")
    set_property(${embedder} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endfunction()

unspool_add_bitcode(UNSPOOL_CPU_RULES "${PROJECT_SOURCE_DIR}/decoder/cpu/bitcode/Walk.cpp")
if(UNSPOOL_HAS_CUDA)
    # clang 19 cannot read the device headers of every CUDA Toolkit, so Intrinsics.cuh stands in for them.
    set(folder "${PROJECT_SOURCE_DIR}/decoder/cuda/bitcode")
    list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND "-idirafter" OUTPUT_VARIABLE toolkit)
    unspool_add_bitcode(UNSPOOL_GPU_RULES "${folder}/Walks.cu" --cuda-device-only --cuda-gpu-arch=sm_75
        --cuda-feature=+ptx80 -nocudainc -nocudalib -Wno-unknown-cuda-version ${toolkit} -include "${folder}/Intrinsics.cuh")
endif()
