find_package(hwy REQUIRED)
target_link_libraries(unspool_decoder PRIVATE hwy::hwy)
target_sources(unspool_decoder PRIVATE
    ChunkWalker.cpp CpuBackend.cpp Dictionary.cpp ExtractPortably.cpp ExtractWithVectors.cpp RowLists.cpp)
