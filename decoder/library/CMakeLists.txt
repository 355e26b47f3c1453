# libunspool: the decoder behind a small interface, which other programs get with find_package(Unspool).

include(CMakePackageConfigHelpers)

# What it shares with the Python package.
add_library(unspool_session STATIC CompiledSchema.cpp Session.cpp)
target_link_libraries(unspool_session PUBLIC unspool_decoder)

add_library(unspool_library SHARED Column.cpp Recording.cpp Rows.cpp Schema.cpp)
add_library(Unspool::Unspool ALIAS unspool_library)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
# Raise SOVERSION when a program built against the last release would break, as it does when a struct gains a member.
set_target_properties(unspool_library PROPERTIES
    OUTPUT_NAME unspool EXPORT_NAME Unspool VERSION 1.1 SOVERSION 1 CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib" LINK_DEPENDS "${exports}")
target_include_directories(unspool_library PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_features(unspool_library INTERFACE cxx_std_20)
target_link_libraries(unspool_library PRIVATE unspool_session)
# The pool's threads stay parked in its code, so it must never be unloaded.
target_link_options(unspool_library PRIVATE "LINKER:--version-script=${exports},-z,nodelete")

set(version "${CMAKE_CURRENT_BINARY_DIR}/UnspoolConfigVersion.cmake")
write_basic_package_version_file("${version}" COMPATIBILITY SameMajorVersion)
install(TARGETS unspool_library EXPORT Unspool LIBRARY DESTINATION lib OPTIONAL INCLUDES DESTINATION include)
install(EXPORT Unspool NAMESPACE Unspool:: FILE UnspoolConfig.cmake DESTINATION lib/cmake/Unspool)
install(FILES "${version}" DESTINATION lib/cmake/Unspool)
install(DIRECTORY unspool DESTINATION include)
