target_sources(unspool_decoder PRIVATE
    CodeWriter.cpp PacketStart.cpp Patterns.cpp Plan.cpp ProgramCompiler.cpp ProgramCompilerValues.cpp StepWriter.cpp
    VariableUse.cpp)
