unspool_add_test(CliTest CliTest.cpp)
add_dependencies(CliTest unspool-cli)
unspool_add_test(QueryCliTest QueryCliTest.cpp)
add_dependencies(QueryCliTest unspool-cli)
