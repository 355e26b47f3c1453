# The writers that are loaded on demand. Each is an install component of its own name, in lib/unspool.

option(UNSPOOL_PARQUET "Build the Parquet module where Apache Arrow is found" ON)
option(UNSPOOL_HDF5 "Build the HDF5 module where libhdf5 is found" ON)

target_sources(unspool_decoder PRIVATE ModuleFormats.cpp)

# Whichever of the modules this build has.
add_custom_target(unspool-modules)

function(unspool_add_module name)
    add_library(unspool_${name} MODULE ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ModuleVersion.cpp"
        "${PROJECT_SOURCE_DIR}/decoder/tables/Table.cpp")
    set_target_properties(unspool_${name} PROPERTIES
        PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/unspool"
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON INSTALL_RPATH "$ORIGIN")
    target_include_directories(unspool_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(unspool_${name} PRIVATE UNSPOOL_VERSION="${PROJECT_VERSION}")
    target_link_libraries(unspool_${name} PRIVATE Threads::Threads)
    add_dependencies(unspool-modules unspool_${name})
    install(TARGETS unspool_${name} LIBRARY DESTINATION lib/unspool COMPONENT ${name} OPTIONAL)
endfunction()

# A program looks for lib/unspool beside its own folder, and the tests' is tests/bin.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
file(CREATE_LINK ../lib "${PROJECT_BINARY_DIR}/tests/lib" SYMBOLIC)

foreach(name hdf5 parquet)
    string(TOUPPER UNSPOOL_${name} option)
    if(${option})
        add_subdirectory(${name})
    endif()
    if(NOT TARGET unspool_${name})
        file(REMOVE "${PROJECT_BINARY_DIR}/lib/unspool/${name}.so")
    endif()
endforeach()
