target_sources(unspool_decoder PRIVATE Benchmark.cpp BenchResult.cpp)
