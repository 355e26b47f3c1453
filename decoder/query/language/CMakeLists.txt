target_sources(unspool_decoder PRIVATE
    Calibration.cpp Comparisons.cpp Compiler.cpp Fields.cpp Fragment.cpp Reductions.cpp Spelling.cpp Syntax.cpp
    TextTests.cpp Tokens.cpp)
