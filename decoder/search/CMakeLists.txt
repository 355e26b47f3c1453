target_sources(unspool_decoder PRIVATE
    ChunkScanner.cpp CpuSearch.cpp Distances.cpp PatternList.cpp PatternSet.cpp Search.cpp SearchJob.cpp
    SiftWithVectors.cpp)
