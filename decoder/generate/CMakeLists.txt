target_sources(unspool_decoder PRIVATE
    Cells.cpp
    Generator.cpp
    PacketBits.cpp
    PacketWriter.cpp
    PacketWriterValues.cpp
    Recipe.cpp
    Signal.cpp
    Solver.cpp
)
