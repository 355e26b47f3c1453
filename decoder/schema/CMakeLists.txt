target_sources(unspool_schema PRIVATE
    Expression.cpp
    Layout.cpp
    LayoutChecks.cpp
    Limits.cpp
    NameResolver.cpp
    Reporter.cpp
    SchemaLoader.cpp
    XmlText.cpp
)

add_subdirectory(native)
add_subdirectory(xtce)
