# unspool_find_sources(VARIABLE FOLDERS...) lists the sources in and below those folders, so that a new file needs no
# line in a CMakeLists.txt.
function(unspool_find_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE cpp)
    list(TRANSFORM ARGN APPEND "/*.cu" OUTPUT_VARIABLE cuda)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${cpp} ${cuda})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
