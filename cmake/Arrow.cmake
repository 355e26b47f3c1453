# Looks for Apache Arrow's Parquet library: the system's, else the one that installer/get-arrow has put in the cache.
# It gives the target Parquet::parquet_shared, and in the second case UNSPOOL_ARROW_FOLDER.

find_package(Parquet CONFIG QUIET)
if(TARGET Parquet::parquet_shared)
    return()
endif()

set(pin "${PROJECT_SOURCE_DIR}/installer/arrow-requirements.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${pin}")
file(READ "${pin}" pin)
string(REGEX MATCH "pyarrow==([0-9.]+)" pin "${pin}")
set(folder "${UNSPOOL_CACHE}/arrow-${CMAKE_MATCH_1}-${CMAKE_SYSTEM_PROCESSOR}")

file(GLOB arrow_library "${folder}/libarrow.so.*")
file(GLOB parquet_library "${folder}/libparquet.so.*")
if(arrow_library AND parquet_library)
    set(UNSPOOL_ARROW_FOLDER "${folder}")
    add_library(Arrow::arrow_shared SHARED IMPORTED)
    add_library(Parquet::parquet_shared SHARED IMPORTED)
    set_target_properties(Arrow::arrow_shared PROPERTIES
        IMPORTED_LOCATION "${arrow_library}" INTERFACE_INCLUDE_DIRECTORIES "${folder}/include")
    set_target_properties(Parquet::parquet_shared PROPERTIES
        IMPORTED_LOCATION "${parquet_library}" INTERFACE_LINK_LIBRARIES Arrow::arrow_shared)
endif()
