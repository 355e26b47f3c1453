add_library(unspool_window_fixture STATIC WindowFixture.cpp)
target_link_libraries(unspool_window_fixture PUBLIC unspool_window Qt6::Test)
unspool_reuse_precompiled_header(unspool_window_fixture)

foreach(name BrowseTest ByHandTest CarriersTest DefinitionsTest ExportDialogTest FilesTest GpuWindowTest HeavyPacketsTest LanguageTest
        ParametersTest SavedStateTest SchemaEditingTest SearchPanelTest)
    unspool_add_test(${name} ${name}.cpp LIBRARIES unspool_window_fixture)
    unspool_reuse_precompiled_header(${name})
endforeach()
target_compile_definitions(FilesTest PRIVATE UNSPOOL_PROGRAM="$<TARGET_FILE:unspool>")
add_dependencies(FilesTest unspool)
target_compile_definitions(ExportDialogTest PRIVATE UNSPOOL_CLI="$<TARGET_FILE:unspool-cli>")
add_dependencies(ExportDialogTest unspool-cli unspool-modules)
target_compile_definitions(CarriersTest PRIVATE
    UNSPOOL_PROGRAM="$<TARGET_FILE:unspool>" UNSPOOL_CLI="$<TARGET_FILE:unspool-cli>")
add_dependencies(CarriersTest unspool unspool-cli)
# A guess looks for the examples beside the program.
file(CREATE_LINK ../share "${PROJECT_BINARY_DIR}/tests/share" SYMBOLIC)
