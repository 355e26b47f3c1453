include("${PROJECT_SOURCE_DIR}/cmake/Arrow.cmake")
if(NOT TARGET Parquet::parquet_shared)
    message(NOTICE "Apache Arrow was not found: this build exports no Parquet. installer/get-arrow gets it.")
    return()
endif()

unspool_add_module(parquet ArrowTable.cpp ColumnFeeder.cpp ParquetPart.cpp ParquetWriter.cpp)
# Its loops fill arrays of levels, and gain from being vectorised.
set_source_files_properties(ColumnFeeder.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")
target_link_libraries(unspool_parquet PRIVATE Parquet::parquet_shared)

if(UNSPOOL_ARROW_FOLDER)
    # The wheel's libraries need only the C and C++ runtimes, and already look for one another in their own folder.
    install(FILES $<TARGET_FILE:Arrow::arrow_shared> $<TARGET_FILE:Parquet::parquet_shared>
        DESTINATION lib/unspool COMPONENT parquet)
    install(DIRECTORY "${UNSPOOL_ARROW_FOLDER}/licenses/"
        DESTINATION share/doc/unspool/licences/apache-arrow COMPONENT parquet)
else()
    set_target_properties(unspool_parquet PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
