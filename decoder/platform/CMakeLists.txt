target_sources(unspool_decoder PRIVATE
    Console.cpp ControlGroup.cpp Descriptor.cpp FaultGuard.cpp Module.cpp OutputFile.cpp OutputFolder.cpp
    OutputPaths.cpp Scratch.cpp SharedWriter.cpp Stream.cpp System.cpp)
