target_sources(unspool_schema PRIVATE Expression.cpp)
