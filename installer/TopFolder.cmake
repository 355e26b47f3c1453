# CPack reads this for each generator. Both archives have the same top folder, so that one unpacks over the other.

if(CPACK_GENERATOR STREQUAL "TGZ")
    set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
    set(CPACK_PACKAGING_INSTALL_PREFIX "/${CPACK_UNSPOOL_TOP_FOLDER}")
endif()
