target_sources(unspool_decoder PRIVATE
    ColumnCache.cpp ColumnWindow.cpp FieldNames.cpp Labels.cpp PacketSet.cpp Plots.cpp Quantity.cpp Queries.cpp
    QueryEngine.cpp Recipe.cpp Sorting.cpp Statistics.cpp Term.cpp)
add_subdirectory(language)

# Help with writing filters.
target_sources(unspool_decoder PRIVATE Completion.cpp DraftTokens.cpp ValueFilter.cpp)
