target_sources(unspool_schema PRIVATE
    Attributes.cpp
    ExpressionParser.cpp
    Keywords.cpp
    MemberReader.cpp
    NativeReader.cpp
    XmlTree.cpp
)
