# Highway's headers are enough. Its library spends milliseconds calibrating a timer whenever a program starts.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(unspool_decoder SYSTEM PRIVATE "${HIGHWAY_INCLUDE_DIR}")
target_sources(unspool_decoder PRIVATE
    ChunkWalker.cpp Course.cpp CpuBackend.cpp Dictionary.cpp ExtractPortably.cpp ExtractWithVectors.cpp RowLists.cpp
    HostProcessor.cpp InParallel.cpp RadixSort.cpp)
# Their short loops gain from being unrolled and vectorised.
set_source_files_properties(ExtractWithVectors.cpp HostProcessor.cpp RowLists.cpp TARGET_DIRECTORY unspool_decoder
    PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")
