target_sources(unspool_decoder PRIVATE Batch.cpp DecodeJob.cpp Decoder.cpp Timing.cpp)
