target_sources(unspool_decoder PRIVATE
    ApidReport.cpp
    ExportFormat.cpp
    JsonKeys.cpp
    JsonLines.cpp
    JsonValue.cpp
    JsonWriter.cpp
)
