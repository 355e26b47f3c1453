unspool_add_test(SchemaTest SchemaTest.cpp LIBRARIES unspool_schema)
unspool_add_test(LayoutTest LayoutTest.cpp LIBRARIES unspool_schema)
