# unspool_schema reads schemas; unspool_decoder does everything that needs a stream. Each folder lists its sources.

add_library(unspool_schema STATIC)
target_include_directories(unspool_schema PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(unspool_schema PRIVATE Qt6::Core)

add_library(unspool_decoder STATIC)
target_link_libraries(unspool_decoder PUBLIC unspool_schema Threads::Threads)

add_subdirectory(base)
add_subdirectory(schema)

add_subdirectory(plan)
add_subdirectory(engine)
add_subdirectory(index)
add_subdirectory(cpu)
add_subdirectory(cuda)
add_subdirectory(platform)
add_subdirectory(values)
add_subdirectory(query)
add_subdirectory(search)
add_subdirectory(export)
add_subdirectory(export/modules)
add_subdirectory(bench)
add_subdirectory(generate)
add_subdirectory(library)
