# What each release promised. A folder's files are as that version wrote or read them, and never change.

add_test(NAME ReleasedCommands COMMAND "${UNSPOOL_READERS_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/answers.py"
    $<TARGET_FILE:unspool-cli> "${CMAKE_CURRENT_SOURCE_DIR}/0.2.0")

# With 0.2.0's header the program stands for a binary that was built then; with today's, for its source.
foreach(name ReleasedBinary ReleasedSource)
    add_executable(${name} Program.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name} PRIVATE Unspool::Unspool)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/0.2.0")
endforeach()
target_include_directories(ReleasedBinary BEFORE PRIVATE 0.2.0)
